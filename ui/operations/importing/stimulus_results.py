"""Putting a table of hard checks and measured results into a study, as a new version."""

from dataclasses import dataclass
from pathlib import Path

from engine.messages import Message
from engine.study.definition import revised
from storage.tables.stimulus_results import StimulusResults, read_stimulus_results
from ui.i18n.wording import english
from ui.operations.making import current_definition, edit_study


@dataclass(frozen=True)
class ResultsImported:
    read: StimulusResults
    changed: bool
    failing: list[str]

    def sentences(self) -> list[Message]:
        said = [Message("stimulus_results.new_version" if self.changed else "stimulus_results.unchanged")]
        for kind, results in (("formal", self.read.formal), ("structured", self.read.structured)):
            if names := list(dict.fromkeys(name for values in results.values() for name in values)):
                said.append(Message(f"stimulus_results.read.{kind}", n=len(results), names=names))
        lists = {"stimulus_results.failing": self.failing, "table.columns_left_out": self.read.ignored}
        return said + [Message(code, names=names) for code, names in lists.items() if names]


def import_stimulus_results(
    path: Path, table: Path, *, sheet: str | None = None, encoding: str | None = None
) -> ResultsImported:
    """An empty cell, or a stimulus with no row, keeps what the study has."""
    old = current_definition(path)
    read = read_stimulus_results(table, old, sheet, encoding)
    stimuli = tuple(
        s.model_copy(
            update={
                "formal": s.formal | read.formal.get(s.id, {}),
                "structured": s.structured | read.structured.get(s.id, {}),
            }
        )
        for s in old.stimuli
    )
    changed = stimuli != old.stimuli
    if changed:
        note = english(Message("stimulus_results.version_note", name=table.name))
        edit_study(path, revised(old, stimulus=stimuli), note=note)
    return ResultsImported(read, changed, [stimulus.id for stimulus in stimuli if not stimulus.passes])
