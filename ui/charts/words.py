"""The charts' words in the window's language, and how figures are written."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Protocol

from engine.analysis.comparisons.contrasts import OVERALL
from engine.messages import Message
from engine.study.records import Answer
from ui.i18n.text import mark, tr
from ui.i18n.wording import word

MINUS, DASH = "\u2212", "\u2013"
NOTHING = DASH
LONGEST_NAME, MOST_NAMED = 60, 40


_COUNTS = {
    "answer": (mark("{n} answer"), mark("{n} answers")),
    "respondent": (mark("{n} respondent"), mark("{n} respondents")),
    "stimulus": (mark("{n} stimulus"), mark("{n} stimuli")),
    "choice between statements": (
        mark("{n} choice between two statements"),
        mark("{n} choices between two statements"),
    ),
    "pair": (mark("{n} pair"), mark("{n} pairs")),
    "anchor": (mark("{n} anchor"), mark("{n} anchors")),
    "attribute": (mark("{n} attribute"), mark("{n} attributes")),
    "laptop": (mark("{n} laptop"), mark("{n} laptops")),
    "gold answer": (mark("{n} gold answer"), mark("{n} gold answers")),
    "label": (mark("{n} label"), mark("{n} labels")),
    "machine judge": (mark("{n} machine judge"), mark("{n} machine judges")),
    "question": (mark("{n} question"), mark("{n} questions")),
    "rater": (mark("{n} rater"), mark("{n} raters")),
    "sitting": (mark("{n} sitting"), mark("{n} sittings")),
    "skip": (mark("{n} skip"), mark("{n} skips")),
    "tie": (mark("{n} tie"), mark("{n} ties")),
    "withdrawal": (mark("{n} withdrawal"), mark("{n} withdrawals")),
}
VERDICTS = {
    "better": mark("better"),
    "higher": mark("higher"),
    "lower": mark("lower"),
    "equivalent": mark("equivalent"),
    "divided": mark("divided"),
    "uncertain": mark("uncertain"),
    "alike": mark("alike"),
    "differs": mark("differs"),
}
SCREENS = mark("This screens; it does not diagnose.")
_FACTORS = {
    "condition": mark("condition"),
    "context": mark("context"),
    "visit": mark("visit"),
    "group": mark("group"),
    "arm": mark("arm"),
}
_UNITS = {"calibrated": mark("calibrated scale"), "log-odds": mark("log-odds"), "standard": mark("standard deviations")}


class Interval(Protocol):
    @property
    def mean(self) -> float: ...
    @property
    def lower(self) -> float: ...
    @property
    def upper(self) -> float: ...


def count(n: int, noun: str) -> str:
    return tr(_COUNTS[noun][bool(n != 1)], n=f"{n:,}")


def between_statements(answers: Sequence[Answer]) -> str:
    """Empty if there are none. They count towards a score, but are no signs."""
    n = sum(answer.presentation.kind == "statements" for answer in answers)
    return count(n, "choice between statements") * bool(n)


def factor_name(factor: str) -> str:
    kind = factor.removeprefix("group:")
    return tr(_FACTORS[kind]) if kind in _FACTORS else kind


def sentence(message: Message, names: Mapping[str, Mapping[str, str]] = MappingProxyType({})) -> str:
    """A message of the posterior, with its factors named as the charts name them. `names` is by key, then by id."""

    def renamed(value: Any, key: str = "") -> Any:
        if isinstance(value, Message):
            return Message(value.code, **{name: renamed(own, name) for name, own in value.values.items()})
        if isinstance(value, tuple):
            return tuple(renamed(item, key) for item in value)
        if key in ("factor", "factors"):
            return factor_name(value)
        return names[key].get(value, value) if key in names else value

    return word(renamed(message))


def unit_name(unit: str) -> str:
    return tr(_UNITS[unit])


def number(value: float | None, places: int = 2) -> str:
    if value is None:
        return NOTHING
    return f"{round(value, places) + 0.0:,.{places}f}".replace("-", MINUS)


def percent(value: float | None) -> str:
    """Never rounded to none or all when it is neither."""
    if value is None:
        return NOTHING
    return "<1%" if 0 < value < 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:.0%}"


def chance(value: float) -> str:
    """Never certain, and rounded towards a half, so that one just short of a confidence does not seem to meet it."""
    likelier = max(value, 1 - value)
    likelier = 0.999 if likelier >= 0.995 else rounded_down(likelier)
    return percent(likelier if value > 0.5 else 1 - likelier)


def rounded_down(chance: float) -> float:
    """To two places, so that one just short of a goal does not seem to meet it."""
    return int(100 * chance + 1e-9) / 100


def bracketed(value: str, lower: str, upper: str) -> str:
    return f"{value}  [{lower}, {upper}]"


def interval(found: Interval) -> str:
    return bracketed(number(found.mean), number(found.lower), number(found.upper))


def percent_interval(found: Interval) -> str:
    return bracketed(percent(found.mean), percent(found.lower), percent(found.upper))


def in_words(mean: float | None, lower: float | None = None, upper: float | None = None) -> str:
    """A figure within a sentence, where no column's title says what its interval is."""
    if lower is None or upper is None:
        return number(mean)
    return tr("{mean} (95% interval {lower} to {upper})", mean=number(mean), lower=number(lower), upper=number(upper))


def sentences(*said: str) -> str:
    """A Chinese full stop brings its own space."""
    return "".join(each + " " * (not each.endswith("\u3002")) for each in said if each).rstrip()


def about(name: str, finding: str) -> str:
    """A finding, after the question or the part that it is about."""
    if not name or name.endswith(("?", "\uff1f")):
        return sentences(name, finding)
    return tr("{name}: {finding}", name=name, finding=finding)


def visit_name(visit: str) -> str:
    return tr("visit {n}", n=visit) if visit.isdigit() else quoted(visit)


def span(lower: int, upper: int) -> str:
    return str(lower) if lower == upper else f"{lower}{DASH}{upper}"


def quoted(name: str) -> str:
    """A long one keeps its end, where a level stands after its attribute."""
    half = LONGEST_NAME // 2
    return tr("“{name}”", name=name if len(name) <= LONGEST_NAME else f"{name[:half]}…{name[-half:]}")


def series(parts: Sequence[str], most: int = 5) -> str:
    """Such as "a, b and c"."""
    if len(parts) > most:
        parts = [*parts[: most - 1], tr("{n} others", n=f"{len(parts) - most + 1:,}")]
    if len(parts) < 2:
        return "".join(parts)
    return tr("{most} and {last}", most=tr(", ").join(parts[:-1]), last=parts[-1])


def named(names: Iterable[str]) -> str:
    return series([quoted(name) for name in names], MOST_NAMED)


def verdict_name(verdict: str, probability: float | None) -> str:
    """One without a probability was withheld by a model check."""
    return tr("withheld") if probability is None else tr(VERDICTS[verdict])


def titled(title: str, *details: str) -> str:
    return " · ".join(filter(None, [title, *details]))


def label_name(label: str, factor: str = "") -> str:
    if factor == "visit" and label.isdigit():
        return visit_name(label)
    return tr("overall") if label == OVERALL else label
