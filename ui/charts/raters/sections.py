"""The sections about raters, in order."""

from collections.abc import Callable

from ui.charts.blocks import Block, Section
from ui.charts.raters import agreement, generalizability, graders, labels, machines
from ui.charts.raters.findings import RaterView
from ui.i18n.text import mark

Blocks = Callable[[RaterView], list[Block]]
BY_KEY: dict[str, tuple[str, Blocks]] = {
    "labels": (mark("Labels"), labels.blocks),
    "agreement": (mark("Agreement"), agreement.blocks),
    "generalizability": (mark("Generalizability"), generalizability.blocks),
    "raters": (mark("Rater effects"), graders.blocks),
    "machines": (mark("Machine judges"), machines.blocks),
}
_ABOUT = {
    "agreement": mark("How far raters give the same answers. Alpha and AC1 are 0 for chance and 1 for full agreement."),
    "generalizability": mark("Whether other raters would give the same result, and how many raters that takes."),
    "raters": mark("How each rater departs from the others. Severity is harshness."),
    "machines": mark("How programs that answered the same questions compare with people."),
}


def rater_section(key: str) -> Section:
    title, make = BY_KEY[key]
    return Section(
        key,
        title,
        lambda results: make(RaterView.of(results)),
        printed=lambda results: make(RaterView.of(results, codes=False)),
        about=_ABOUT.get(key, ""),
    )
