import pytest

from resources import RESOURCES
from tests.ui.kiosk.harness import Key, until
from ui.kiosk.controller import spoken_lines
from ui.kiosk.readiness import glyph_problems, kiosk_findings
from ui.operations.making import new_study


@pytest.mark.slow
@pytest.mark.parametrize("name", ["pictures", "tiredness", "sounds", "spoken", "clinics", "priorities", "screening"])
def test_each_demo_can_be_answered_to_its_end(kiosk, tmp_path, name):
    new_study(tmp_path / "demo.binquire", RESOURCES / "demos" / name / "study.toml")
    k, unspoken = kiosk(tmp_path / "demo.binquire"), set()
    assert list(glyph_problems(k.window.flow.languages)) == []
    while k.page != "thanks":
        until(lambda: k.controller.playback.ready)
        k.press(Key.Key_Down if k.controller.screen.asks else Key.Key_Return)
        unspoken |= {
            line.text for line, _ in spoken_lines(k.controller.screen, False) if line.text and not line.recording
        }
    assert k.values
    assert k.asking.file.events("media_fault") == []
    assert (not unspoken) == (name == "spoken")
    findings = kiosk_findings(k.asking.definition, k.window.flow.languages, k.controller.voice)
    assert [finding for finding in findings if not finding.spoils] == []
