"""The kiosk's current colours, sizes and direction of writing."""

from dataclasses import dataclass

from ui.theme import DARK, LIGHT, Palette

MIN_TEXT_SIZE = 18  # pixels at 100%; a longer text scrolls rather than shrink below it


@dataclass(frozen=True)
class Theme:
    dark: bool = False
    text_size: int = 100
    language: str = "en"
    rtl: bool = False
    unit: float = 1  # the window's size against 1366 by 768

    @property
    def colours(self) -> Palette:
        return DARK if self.dark else LIGHT

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def text_px(self, size: float) -> int:
        return round(size * self.unit * self.text_size / 100)
