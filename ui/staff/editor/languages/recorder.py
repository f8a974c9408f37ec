"""Recording the selected text with the microphone, in place, so that a whole list is quick to get through."""

import math
from collections.abc import Callable

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from engine.messages import Message
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.microphone import Microphone
from ui.staff.widgets.controls import set_properties, set_status
from ui.staff.widgets.layouts import row, set_layout
from ui.widgets import bar, button, label

_RANGE = 60  # dB of the meter


class Recorder(QWidget):
    def __init__(self, keep: Callable[[bytes], object]) -> None:
        """`keep` gets each good take, as a WAV file."""
        super().__init__()
        self.setProperty("role", "clear")
        self.microphone, self._again = Microphone(self), False
        self._button, self._meter = button(tr("Record"), self._toggle), bar(0, tr("Level of the microphone"))
        self._button.setAccessibleName("")
        self._button.setMinimumWidth(124)
        self._meter.setFixedWidth(110)
        self.said = label("", "small")
        set_layout(self, row(self._button, self._meter, self.said, spacing=10, wide=self.said))
        self.microphone.started.connect(lambda: self._show(tr("Opening the microphone…")))
        self.microphone.heard.connect(self._show_level)
        self.microphone.failed.connect(self._failed)
        self.microphone.recorded.connect(keep)
        self.microphone.recorded.connect(lambda _: self._show(tr("Recorded. Press Play to listen.")))
        self._show("")

    def offer(self, *, again: bool) -> None:
        """For another text, or after an edit. A take under way is dropped, or it would go to the wrong text."""
        self.microphone.cancel()
        self._again = again
        self._show("")

    def _toggle(self) -> None:
        if self.microphone.is_on:
            self.microphone.stop()
        else:
            self.microphone.start()

    def _failed(self, why: Message) -> None:
        self._show(word(why), "bad")

    def _show(self, text: str, role: str = "small") -> None:
        on = self.microphone.is_on
        self._button.setText(tr("Stop") if on else tr("Record again") if self._again else tr("Record"))
        set_properties(self._button, role="danger" if on else "")
        self._meter.setValue(0)
        self._meter.setVisible(on)
        set_status(self.said, role, [text])

    def _show_level(self, peak: float) -> None:
        """Only now is it time to speak, since a device may take seconds to wake."""
        self.said.setText(tr("Say it now, then press Stop."))
        self._meter.setValue(round(100 * max(1 + 20 * math.log10(min(max(peak, 1e-6), 1)) / _RANGE, 0)))

    def hideEvent(self, event: QHideEvent) -> None:
        self.offer(again=self._again)
