"""The report's two tables for analysis, made from an export's: a row for each answer, and one for each person."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import count
from pathlib import Path

from engine.analysis.factors import natural_order, visit_order
from engine.analysis.posterior import Posterior
from engine.study.definition import Definition
from storage.export.codebook import meaning
from storage.export.labelled import MOST_CODES, Column
from storage.export.sheet import read_csv

Cells = Mapping[str, Sequence[str]]  # by column

_SHOWN = ("stimulus", "left", "right", "chosen")
_LEADING = ("respondent", "question", "question_text", *(n + end for n in _SHOWN for end in ("", "_text")), "answer")
# What is neither a text nor a number is a category, which Stata and SPSS get as a labelled number.
_TEXTS = {"respondent", "question", *_SHOWN, "reason", "date", "laptop_time", "device", "version"}
_TEXTS |= {"respondent_id", "sitting_id", "answer_id"}
_NUMBERS = {"answer_number", "seconds", "order", "confidence", "sittings", "score", "sd", "above"}
_ORDERS = {
    "answer": ("yes", "no", "left", "right", "skip", "tie"),
    "sides_real": ("true", "false"),
    "order_real": ("true", "false"),
}


def tidy_tables(export: Path, definition: Definition, posterior: Posterior) -> dict[str, list[Column]]:
    """By name, without the columns that hold nothing. Without an answer there is no table."""
    answers, found = _columns(export / "answers.csv"), _columns(export / "respondents.csv")
    if not answers:
        return {}
    tables = {"answers": _answers(answers, definition), "people": _people(answers, found, posterior)}
    numbers = _NUMBERS | found.keys()
    return {name: _described(name, cells, numbers, definition) for name, cells in tables.items()}


def _columns(path: Path) -> Cells:
    header, *rows = read_csv(path)
    return dict(zip(header, zip(*rows, strict=True), strict=True)) if rows else {}


def _wording(definition: Definition, name: str) -> str:
    """Of a stimulus or an option."""
    if stimulus := definition.stimulus_by_id.get(name):
        return stimulus.text or stimulus.file or name
    levels = zip(definition.attributes, definition.option_ids.read(name) or (), strict=False)
    return "; ".join(f"{attribute.text or attribute.id}: {attribute.label(level)}" for attribute, level in levels)


def _answers(cells: Cells, definition: Definition) -> Cells:
    asked = {question.id: question.text for question in definition.questions}

    @cache
    def wording(kind: str, name: str) -> str:
        return name and (asked.get(name, "") if kind == "statements" else _wording(definition, name))

    sides = zip(cells["answer"], cells["left"], cells["right"], strict=True)
    cells = {**cells, "chosen": [{"left": left, "right": right}.get(said, "") for said, left, right in sides]}
    added = {f"{name}_text": list(map(wording, cells["kind"], cells[name])) for name in _SHOWN}
    added["question_text"] = [asked.get(name, "") for name in cells["question"]]
    added["answer_number"] = list(map(_number, cells["kind"], cells["answer"]))
    cells = {**cells, **added}
    return {name: cells[name] for name in (*_LEADING, "answer_number", *cells)}


@cache
def _number(kind: str, answer: str) -> str:
    if kind in ("grade", "rating"):
        return answer if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", answer) else ""
    return {"yes": "1", "left": "1", "no": "0", "right": "0"}.get(answer, "")


def _people(answers: Cells, found: Cells, posterior: Posterior) -> Cells:
    """Everyone in the answers, so that no row is lost in a join."""
    last = {person: row for row, person in enumerate(answers["respondent_id"])}
    rows = sorted(last.values(), key=lambda row: natural_order(answers["respondent"][row]))
    own = ("respondent", "respondent_id", "machine", *(name for name in answers if name.partition(":")[0] == "group"))
    people = {name: [answers[name][row] for row in rows] for name in own}
    sittings = Counter(person for person, _ in set(zip(answers["respondent_id"], answers["sitting_id"], strict=True)))
    people["sittings"] = [str(sittings[person]) for person in people["respondent_id"]]
    by_code = _own_scores(posterior)
    by_code |= {name: dict(zip(found["id"], cells, strict=True)) for name, cells in found.items() if name != "id"}
    return people | {name: [cells.get(code, "") for code in people["respondent"]] for name, cells in by_code.items()}


def _own_scores(posterior: Posterior) -> dict[str, dict[str, str]]:
    """By column, then by code. A column names the visit only where there are several."""
    scores = sorted((s for s in posterior.theta if s.visit is not None), key=lambda s: visit_order(s.visit or ""))
    several, columns = len({score.visit for score in scores}) > 1, dict[str, dict[str, str]]()
    for score in scores:
        for name, figure in (("score", score.mean), ("sd", score.sd), ("above", score.above)):
            column = columns.setdefault(f"{name}:{score.dimension}" + f"|{score.visit}" * several, {})
            column[score.target] = "" if figure is None else str(figure)
    return columns


def _described(table: str, cells: Cells, numbers: set[str], definition: Definition) -> list[Column]:
    shown = [cell for name in _SHOWN for cell in set(cells.get(f"{name}_text", ()))]
    wordings = _codes(shown, [_wording(definition, stimulus.id) for stimulus in definition.stimuli])
    orders = {**_ORDERS, "question_text": [question.text for question in definition.questions]}
    orders |= {f"group:{question.id}": question.options for question in definition.background}
    labels = {f"group:{question.id}": question.text for question in definition.background}

    def column(name: str) -> Column:
        kind, _, detail = name.partition(":")
        label = labels.get(name) or f"{detail}: " * bool(detail) + meaning(f"{table}.csv", name)
        if name in _TEXTS or kind in numbers:
            return Column(name, label, cells[name], numeric=name not in _TEXTS)
        alike = name.removesuffix("_text") in _SHOWN  # so that a stimulus has one number on either side
        return Column(name, label, cells[name], codes=wordings if alike else _codes(cells[name], orders.get(name, ())))

    return [column(name) for name in cells if any(cells[name])]


def _codes(cells: Iterable[str], first: Sequence[str]) -> dict[str, int]:
    """A whole number stands for itself, and the other texts follow. With too many there are none."""
    texts = dict.fromkeys(filter(None, [*first, *sorted(set(cells), key=natural_order)]))
    codes = {text: int(text) for text in texts if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text)}
    codes |= zip([text for text in texts if text not in codes], count(max([0, *codes.values()]) + 1), strict=False)
    return dict(sorted(codes.items(), key=lambda pair: pair[1])) if len(codes) <= MOST_CODES else {}
