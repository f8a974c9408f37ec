"""Every question and every stored field, as a sheet for an ethics board."""

from engine.study.definition import Definition
from ui.charts.blocks import Block, Table, Text
from ui.charts.words import sentences
from ui.i18n.text import tr
from ui.report.document import Chapter, Document, stated_boundary
from ui.report.ethics import shown
from ui.report.ethics.stored import stored
from ui.report.methods.kinds import words_of
from ui.report.methods.protocol import allocation


def ethics(definition: Definition, product_version: str, on_roster: int = 0) -> Document:
    chapters = [
        Chapter(tr("The study"), _study(definition, on_roster)),
        Chapter(tr("What respondents are told"), shown.pages(definition)),
        Chapter(tr("Every background question"), shown.background(definition)),
        Chapter(tr("Every part"), shown.parts(definition)),
        Chapter(tr("Every question"), shown.questions(definition)),
        Chapter(tr("Every stimulus"), shown.stimuli(definition)),
        Chapter(tr("Every attribute"), shown.attributes(definition)),
        Chapter(tr("Every stored field"), stored(definition)),
    ]
    subtitle = tr("Questions and stored fields, for an ethics board")
    return Document(definition.title, subtitle, f"Binquire {product_version}", [c for c in chapters if c.blocks])


def _study(definition: Definition, on_roster: int) -> list[Block]:
    by_part = tr("See each part, below") * bool(definition.parts)
    rows = {
        tr("Respondents answer about"): by_part or tr(words_of(definition).subject),
        **stated_boundary(definition),
        tr("A sitting (one person's turn)"): by_part or shown.length(definition),
        tr("Languages"): ", ".join(dict.fromkeys([definition.language, *definition.languages])),
        tr("Groups"): ", ".join(g.label if g.kind == "group" else f"{g.kind}: {g.label}" for g in definition.groups),
        tr("Arms"): sentences(*allocation(definition)) if definition.arms else "",
        tr("Roster"): tr("{n:,} codes with their groups, stored before anyone comes", n=on_roster) * bool(on_roster),
        tr("Time of day"): tr("Stored for each sitting, by the laptop's own clock") * definition.stores_time,
    }
    rights = [
        tr(
            "In Binquire's kiosk a respondent may skip any question, undo their last answer and stop at any time. "
            "One who stops may have that sitting's answers erased at once. The list below is all that can be "
            "asked; each person may get only part of it, and some questions twice."
        ),
        tr("A background question can be skipped only where its entry says so.") * bool(definition.background),
    ]
    table = Table("", [tr("Topic"), tr("In this study")], [[name, text] for name, text in rows.items() if text])
    return [table, Text(sentences(*rights))]
