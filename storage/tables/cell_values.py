"""What kind each question of a table is, where no definition says, and what each cell then means."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from engine.messages import Message
from engine.study.problems import InputError
from engine.study.records import MISSING, PresentationKind
from storage.spellings import bare
from storage.tables.words import ANSWERS, BLANKS, number, truth, word

Key = TypeVar("Key")


class Unreadable(InputError):
    """A fault of a cell or a row. Whoever catches it knows where."""

    def __init__(self, problem: Message) -> None:
        super().__init__([problem])
        self.problem = problem


def infer_kinds(cells: Mapping[Key, Counter[str]]) -> dict[Key, PresentationKind]:
    """From the answers that each question without sides got."""
    words: dict[Key, Counter[str]] = {question: Counter() for question in cells}
    for question, counts in cells.items():
        for cell, count in counts.items():
            if (spelt := word(cell)) not in BLANKS and ANSWERS.get(spelt) not in MISSING:
                words[question][spelt] += count
    kinds = {question: _kind(counts) for question, counts in words.items()}
    # Beside graded questions, one that happened to get only 0 and 1 is graded too.
    binary = {question for question, counts in words.items() if set(counts) <= {"0", "1"}}
    if sum(kind == "grade" for kind in kinds.values()) >= len(binary):
        kinds |= dict.fromkeys(binary, "grade")
    return kinds


def _kind(words: Counter[str]) -> PresentationKind:
    yes_or_no = {spelt for spelt in words if ANSWERS.get(spelt) in ("yes", "no")}
    if yes_or_no == set(words):
        return "yesno"
    if 2 * sum(count for spelt, count in words.items() if number(spelt) is not None) > words.total():
        return "grade"
    # Mostly yes and no: the rest are slips, which must be reported rather than become categories.
    return "yesno" if 2 * sum(words[spelt] for spelt in yes_or_no) > words.total() else "category"


def single_value(kind: str, cell: str) -> str:
    """The answer to a question without sides."""
    spelt = word(cell)
    answer = ANSWERS.get(spelt, "")
    if spelt in BLANKS:
        return "skip"
    if answer in MISSING and (kind != "category" or spelt == answer):
        return answer
    if kind == "category":
        return cell if number(cell) is None else spelt
    if kind == "grade":
        if number(cell) is None:
            raise Unreadable(Message("cell.no_grade", cell=cell))
        return spelt
    if answer not in ("yes", "no"):
        raise Unreadable(Message("cell.no_yes_or_no", cell=cell))
    return answer


def pair_value(cell: str, left: str, right: str, *, letters: bool) -> str:
    """A side, a tie, a skip or the chosen one's id. With `letters`, A and B are the sides."""
    spelt = word(cell)
    if spelt in ("left", "right", "tie", "skip"):
        return spelt
    for form in (str, str.casefold, bare):
        if (form(cell) == form(left)) != (form(cell) == form(right)):
            return "left" if form(cell) == form(left) else "right"
    if spelt in BLANKS:
        return "skip"
    if letters and spelt in ("a", "b"):
        return "left" if spelt == "a" else "right"
    if ANSWERS.get(spelt) not in ("left", "right", *MISSING):
        raise Unreadable(Message("cell.no_side", cell=cell))
    return ANSWERS[spelt]


def label(cell: str) -> str:
    return "" if cell.casefold() in BLANKS else cell


def machine_version(cell: str, otherwise: str | None) -> str | None:
    """A cell holds the version, or just says yes or no. None stands for a person."""
    if not label(cell) or cell.casefold() in ("no", "false", "0", "human", "person"):
        return otherwise
    return otherwise or "" if cell.casefold() in ("yes", "true", "machine") else cell


def confidence(cell: str) -> float | None:
    if not label(cell):
        return None
    value, whole = number(cell.removesuffix("%").strip()), 100 if cell.endswith("%") else 1
    if value is None or not 0 <= value <= whole:
        raise Unreadable(Message("cell.no_confidence", cell=cell))
    return value / whole


def seconds(cell: str, unit: str) -> float | None:
    """`unit` is "seconds" or "milliseconds"."""
    if not label(cell):
        return None
    if (value := number(cell)) is None or value < 0:
        raise Unreadable(Message("cell.no_time", cell=cell, unit=unit))
    return value if unit == "seconds" else value / 1000


def count(cell: str) -> int:
    if not label(cell):
        return 0
    value = {True: 1.0, False: 0.0, None: number(cell)}[truth(cell)]
    if value is None or not value.is_integer() or value < 0:
        raise Unreadable(Message("cell.no_count", cell=cell))
    return int(value)


def order(cell: str) -> int | None:
    if not label(cell):
        return None
    if (value := number(cell)) is None or not value.is_integer() or abs(value) > 1e15:
        raise Unreadable(Message("cell.no_order", cell=cell))
    return int(value)
