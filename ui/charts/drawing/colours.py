"""The charts' colours. Series take Okabe and Ito's hues and a shape each, so colour never carries meaning alone."""

from dataclasses import dataclass

from ui import theme

SYMBOLS = ("o", "s", "t1", "d", "t", "star")


@dataclass(frozen=True)
class Colours:
    palette: theme.Palette
    grid: str
    band: str  # behind every other row
    series: tuple[str, ...]
    soft: str  # the first series' tint

    @property
    def main(self) -> str:
        return self.series[0]

    @property
    def second(self) -> str:
        return self.series[1]


LIGHT = Colours(
    theme.LIGHT, "#e1e4e8", "#f5f7f9", ("#0072b2", "#d55e00", "#009e73", "#b8608f", "#8f7400", "#333333"), "#a6d0ec"
)
DARK = Colours(
    theme.DARK, "#36414d", "#232d38", ("#56b4e9", "#f08a3c", "#2fc79b", "#e39ac2", "#f0e442", "#dddddd"), "#2a5a7c"
)
YELLOW = "#f0e442"
