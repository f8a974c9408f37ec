"""The sound output in use. When it goes, Qt plays on as if it had not, so only the list of outputs tells."""

from PySide6.QtMultimedia import QMediaDevices

from engine.messages import Message

_DUMMY_OUTPUT = b"auto_null"  # what PulseAudio and PipeWire list when there is no output


class SoundLost(Exception):
    def __init__(self, name: str) -> None:
        self.problems = (Message("kiosk.sound_lost", name=name),)
        super().__init__(name)


def outputs() -> dict[bytes, str]:
    """Names by id, the default first."""
    devices = sorted(QMediaDevices.audioOutputs(), key=lambda device: not device.isDefault())
    return {name: device.description() for device in devices if (name := bytes(device.id().data())) != _DUMMY_OUTPUT}


class Speakers:
    def __init__(self) -> None:
        self._used: tuple[bytes, str] | None = None
        self.accept()

    def accept(self) -> None:
        """Go on with the default output, if there is one. Staff were told at the start if there never was."""
        self._used = next(iter(outputs().items()), self._used)

    def check(self) -> None:
        """Falling back from headphones to the laptop's own speakers spoils a listening test as silence does."""
        if self._used and self._used[0] not in outputs():
            raise SoundLost(self._used[1])
        self.accept()
