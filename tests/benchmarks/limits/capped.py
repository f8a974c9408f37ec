"""Running a command under the caps, and the list of cases."""

import os
import resource
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

MEMORY, SECONDS = 4 * 2**30, 1200
COMMAND = [sys.executable, str(Path(__file__).resolve().parents[3] / "main.py")]
if os.environ.get("BRIEF"):
    COMMAND[1] = str(Path(__file__).resolve().parents[1] / "brief.py")
CASES, FAILED = {}, []


def scaled(count):
    return max(round(count * float(os.environ.get("SHARE", 1))), 2)


def case(work):
    CASES[work.__name__] = work


def _cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def _resident(pid):
    """Bytes, with its descendants'."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    except OSError:  # it has just ended
        return 0
    return own + sum(map(_resident, children.split()))


def _peak(pid, ended):
    most = 0
    while not ended.wait(0.2):
        most = max(most, _resident(pid))
    return most


def run(*arguments, expect=0, talk=None, program=COMMAND):
    with tempfile.TemporaryFile("w+") as said, ThreadPoolExecutor(1) as watcher:
        child = subprocess.Popen(
            [*program, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=said, preexec_fn=_cap
        )
        peak = watcher.submit(_peak, child.pid, ended := threading.Event())
        try:
            if talk:
                talk(child)
            child.stdin.close()
            _, status, used = os.wait4(child.pid, 0)
        finally:
            ended.set()
        child.returncode, memory = os.waitstatus_to_exitcode(status), max(peak.result(), used.ru_maxrss * 1024)
        said.seek(0)
        holds = child.returncode == expect and memory <= MEMORY
        outcome = {0: "done", 2: "refused"}[expect] if holds else "FAILED"
        print(f"  {arguments[0]}: {outcome} in {used.ru_utime + used.ru_stime:.1f} s, {memory / 2**20:,.0f} MB")
        if child.returncode:
            print("   ", said.read()[-300:].strip())
        if not holds:
            FAILED.append(arguments)
