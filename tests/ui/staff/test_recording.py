"""Against a stand-in for the device, since the machines that run the tests have no microphone."""

import io
import wave

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QObject, Qt
from PySide6.QtMultimedia import QAudioFormat
from PySide6.QtWidgets import QPushButton

from tests.engine.study.test_speech import GIVEN, take
from tests.ui.staff.test_editor import editing
from ui import microphone
from ui.operations.overview import overview

Format = QAudioFormat.SampleFormat


def stereo(kind=Format.Int16):
    form = QAudioFormat()
    form.setSampleRate(GIVEN)
    form.setChannelCount(2)
    form.setSampleFormat(kind)
    return form


class Device(QObject):
    """Both the device and its source. Only its right channel is wired."""

    present, opens = True, True

    def isNull(self):
        return not self.present

    def start(self):
        self.stream = QBuffer(self)
        return self.stream if self.opens else None

    def hear(self, sound):
        self.stream.setData((np.column_stack([0 * sound, sound]) * 32767).astype("i2").tobytes())
        self.stream.open(QIODevice.OpenModeFlag.ReadOnly)
        self.stream.readyRead.emit()

    format = preferredFormat = staticmethod(stereo)
    stop = deleteLater = staticmethod(lambda: None)


@pytest.fixture
def device(user, path, monkeypatch):
    made = Device()
    monkeypatch.setattr(microphone, "QAudioSource", lambda *_: made)
    monkeypatch.setattr(microphone, "QMediaDevices", type("Devices", (), {"defaultAudioInput": lambda: made}))
    editing(user, path).tab("What to ask", "Reading aloud")
    return made


def record(user, device, sound, button="Record"):
    user.click(button)
    device.hear(sound)
    user.click("Stop")


def test_the_last_good_take_is_saved_trimmed_and_leaves_no_file_behind(user, path, device, laptop):
    record(user, device, take()[: 3 * GIVEN - 9000])
    record(user, device, take(), "Record again")
    assert user.find("Play", QPushButton).isEnabled()
    record(user, device, take(loud=0), "Record again")
    assert "No speech was heard" in user.texts()
    user.click("Save")
    study = overview(path)
    (file,) = study.definition.languages["en"].recordings.questions.values()
    with wave.open(io.BytesIO(study.media(file))) as stored:
        assert stored.getnframes() / stored.getframerate() == pytest.approx(1.6, abs=0.06)
    user.controller.close()
    assert not list(laptop("first").rglob("*.wav"))


def test_a_take_never_goes_to_another_text(user, device):
    user.click("Record")
    device.hear(take())
    user.pick(user.page.section.table, 1)
    assert not user.page.section.recorder.microphone.is_on
    assert not user.controller.draft.unsaved


def test_each_failure_says_its_remedy(user, device, monkeypatch):
    device.opens = False
    user.click("Record")
    assert "Close other programs" in user.texts()
    device.present = False
    user.click("Record")
    assert "Plug one in" in user.texts()
    monkeypatch.setattr(QCoreApplication.instance(), "checkPermission", lambda _: Qt.PermissionStatus.Denied)
    user.click("Record")
    assert "may not use the microphone" in user.texts()


@pytest.mark.parametrize(
    ("kind", "values"),
    [(Format.UInt8, np.uint8([128, 192, 128, 64])), (Format.Int32, np.int32([0, 2**30, 0, -(2**30)])),
     (Format.Float, np.float32([0, 0.5, 0, -0.5]))],
)  # fmt: skip
def test_every_sample_format_gives_the_same_sound(kind, values):
    assert microphone.samples_of(values.tobytes(), stereo(kind)).tolist() == [0.5, -0.5]
