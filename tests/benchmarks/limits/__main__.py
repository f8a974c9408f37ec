import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.limits import files, kiosk, studies  # noqa: F401 (their cases list themselves)
from tests.benchmarks.limits.capped import CASES, FAILED

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    for name in sys.argv[1:] or CASES:
        print(name)
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            os.environ["BINQUIRE_HOME"] = str(Path(scratch, "home"))
            CASES[name]()
    sys.exit(bool(FAILED))
