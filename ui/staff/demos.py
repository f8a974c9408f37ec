"""The demo studies that ship with the product."""

from dataclasses import dataclass
from pathlib import Path

from resources import RESOURCES
from storage.laptop import home
from ui.i18n.text import tr


@dataclass(frozen=True)
class Demo:
    name: str
    title: str
    summary: str

    @property
    def source(self) -> Path:
        return RESOURCES / "demos" / self.name / "study.toml"

    def study(self) -> Path:
        """Its study on this laptop. It is made on first use and kept, so that answers add up."""
        from ui.operations.making import new_study
        from ui.operations.roster import import_roster

        path = home.folder("demos") / f"{self.name}.binquire"
        if not path.exists():
            new_study(path, self.source)
            if (roster := self.source.with_name("roster.csv")).exists():
                import_roster(path, roster)
        return path


def is_demo(path: Path) -> bool:
    return path.parent == home.folder("demos").absolute()


def demos() -> tuple[Demo, ...]:
    return (
        Demo("pictures", tr("Pictures"), tr("Which landscape feels calmer? In nine languages.")),
        Demo("tiredness", tr("Tiredness"), tr("People answer about themselves. Not a medical test.")),
        Demo("sounds", tr("Sounds"), tr("A listening test that finds the best of seven chimes.")),
        Demo("spoken", tr("Spoken prompts"), tr("Every screen speaks, in a synthetic voice.")),
        Demo("clinics", tr("Choosing a clinic"), tr("A choice experiment on price, wait and more.")),
        Demo("priorities", tr("What matters to you"), tr("One patient's own priorities, on one sheet.")),
        Demo("screening", tr("Screening"), tr("Above or below a line? Invented, and not a medical test.")),
        Demo("visit", tr("A sitting in parts"), tr("From a roster, through screening and arms, to fatigue.")),
    )
