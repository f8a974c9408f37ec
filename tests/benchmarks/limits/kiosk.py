"""The kiosk's own limits."""

import os
import sys
from pathlib import Path

from PIL import Image

from engine.adaptive import live
from storage.pictures import MOST_PIXELS
from tests.benchmarks.limits.capped import SECONDS, case, run, scaled
from tests.benchmarks.limits.steps import answer, ask, define

KIOSK = [sys.executable, "-c", f"""
import sys
sys.path.insert(0, {str(Path(__file__).resolve().parents[3])!r})
from tests.benchmarks.limits.kiosk import at_the_kiosk
at_the_kiosk(*sys.argv[2:])
"""]  # fmt: skip


def at_the_kiosk(study, answers):
    """In the capped process: the real window, until so many questions have been answered or passed over."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tests.ui.kiosk.harness import Key, Kiosk, until
    from ui.application import application

    application()
    kiosk = Kiosk(Path(study), size=(1920, 1080), fitted=False)
    until(lambda: kiosk.window.progress is not None and not kiosk.controller.pictures.loading, SECONDS)
    file = kiosk.asking.file

    def answered():
        kiosk.press(Key.Key_Left if kiosk.controller.screen.asks else Key.Key_Return)
        file.update()
        return sum(len(s.held) for s in file.ledger.sittings.values() if not s.imported) >= int(answers)

    until(answered, SECONDS)
    until(lambda: not kiosk.window.refitting, SECONDS)
    kiosk.close()


def kiosk(answers):
    run("kiosk", "study.binquire", str(answers), program=KIOSK)


@case
def kiosk_stimuli():
    define(stimuli := scaled(live.MOST_STIMULI))
    answer(2 * stimuli, stimuli)
    ask()
    kiosk(scaled(100))


@case
def kiosk_photos():
    """More photos than the kiosk holds decoded, and the largest picture among them."""
    Path("pictures").mkdir()
    Image.new("RGB", (int(scaled(MOST_PIXELS) ** 0.5),) * 2).save("pictures/s0.jpg")
    Image.new("RGB", (4000, 3000), "teal").save("photo.jpg", comment="####")
    for n in range(1, scaled(400)):
        Path(f"pictures/s{n}.jpg").write_bytes(Path("photo.jpg").read_bytes().replace(b"####", b"%4d" % n, 1))
    run("new", "study.binquire", "--from", "pictures", "--question", "Which?")
    kiosk(scaled(200))
