"""The import preview's words: what a column may hold, the encodings, and how a row is read."""

from collections.abc import Sequence

from engine.study.attributes import Attribute, OptionIds, written
from storage.tables.answer_table import TableAnswer
from storage.tables.mapping import ANSWERS_BY, ANSWERS_TO, ATTRIBUTE, LEVELS, NUMBER
from ui.i18n.text import tr


def _roles_of_options(attributes: Sequence[Attribute] | None) -> dict[str, str]:
    """`attributes` are the study's, and None where the table is to make one."""
    named = {f"{ATTRIBUTE}:{a.id}": tr("Attribute: {name}", name=a.id) for a in attributes or ()}
    own = {NUMBER: tr("Amounts"), LEVELS: tr("Levels", "a column's role")} if attributes is None else named
    return {"task": tr("Task", "a column's role"), "option": tr("Option's place"), **own} if own else {}


def roles(attributes: Sequence[Attribute] | None) -> dict[str, str]:
    return {
        "": tr("Automatic"),
        "ignore": tr("Leave out"),
        "respondent": tr("Respondent"),
        "question": tr("Question"),
        "stimulus": tr("What was rated"),
        "left": tr("Left"),
        "right": tr("Right"),
        "answer": tr("Answer"),
        "winner": tr("Winner"),
        "loser": tr("Loser"),
        **_roles_of_options(attributes),
        ANSWERS_TO: tr("Answers to this"),
        ANSWERS_BY: tr("Rater's answers"),
        "left-wins": tr("Wins of left"),
        "right-wins": tr("Wins of right"),
        "ties": tr("Ties"),
        "count": tr("How often"),
        "seconds": tr("Seconds"),
        "milliseconds": tr("Milliseconds"),
        "group": tr("Group"),
        "context": tr("Context"),
        "visit": tr("Visit", "a column's role"),
        "order": tr("Order"),
        "machine": tr("Machine"),
        "confidence": tr("Confidence"),
        "reason": tr("Reason"),
    }


def encodings() -> dict[str, str]:
    return {
        "cp1252": tr("Western European"),
        "cp1250": tr("Central European"),
        "cp1257": tr("Baltic"),
        "cp1251": tr("Cyrillic"),
        "cp1253": tr("Greek"),
        "cp1254": tr("Turkish"),
        "cp1255": tr("Hebrew"),
        "cp1256": tr("Arabic"),
        "cp874": tr("Thai"),
        "cp1258": tr("Vietnamese"),
        "big5hkscs": tr("Traditional Chinese"),
        "gb18030": tr("Simplified Chinese"),
        "cp932": tr("Japanese"),
        "cp949": tr("Korean"),
        "mac-roman": tr("Western European, from a Mac"),
    }


def _differences(attributes: Sequence[Attribute], left: str, right: str) -> list[str]:
    """Two options by the first attribute in which they differ; two stimuli as they are."""
    one, other = map(OptionIds(attributes).read, (left, right))
    differing = [each for each in zip(attributes, one or (), other or (), strict=False) if each[1] != each[2]]
    if not differing:
        return [left, right]
    attribute, *levels = differing[0]
    return [f"{attribute.text or attribute.id} {written(level)}" + "…" * bool(differing[1:]) for level in levels]


def read_as(answers: Sequence[TableAnswer], attributes: Sequence[Attribute] = ()) -> str:
    """A row's first answer, and how many it has."""
    answer, shown, code = answers[0].answer, answers[0].answer.presentation, answers[0].sitting.code
    value = {"yes": tr("Yes"), "no": tr("No"), "tie": tr("Tie"), "skip": tr("Skipped")}.get(answer.value, answer.value)
    sides = _differences(attributes, shown.left, shown.right)
    if shown.two_sided and not answer.missing:
        winner, loser = sides if answer.value == "left" else reversed(sides)
        said = tr("{winner} over {loser}", winner=winner, loser=loser)
    elif shown.two_sided:
        said = f"{', '.join(sides)} = {value}"
    else:
        said = f"{shown.stimulus or shown.question} = {value}"
    who = f"{code if len(code) < 15 else code[:13] + '…'}: " if code else ""
    return who + (tr("{first}, and {n:,} more", first=said, n=len(answers) - 1) if answers[1:] else said)
