"""Advice on a question's wording. It reads words, not meaning, so it only ever advises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.messages import Message
from engine.study.definition import Definition, Question
from engine.study.parts import part_definitions
from engine.study.protocol import Background
from engine.study.wording.patterns import CHINESE, ENGLISH, Patterns

RULES = {rule: Message(f"wording.{rule}") for rule in ENGLISH.examples}
# These may ask for a number, and a background question may name its options.
_RULES_OF = {"background": ("leading", "time", "long"), "rating": ("leading", "time", "one_thing", "long")}
_QUOTED = r'"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』|《[^》]*》'
_HAN, _KANA = "[\u4e00-\u9fff]", "[\u3040-\u30ff]"


@dataclass(frozen=True)
class Advice:
    rule: str
    text: str
    start: int
    end: int
    example: str  # a question without this fault, in the text's language
    mended: str  # the whole text without it, where swapping words is enough; else empty

    @property
    def words(self) -> str:
        return self.text[self.start : self.end]


@dataclass(frozen=True)
class Wording:
    """One question in one language. `advice` is None where that language is not checked."""

    question: str
    language: str
    advice: tuple[Advice, ...] | None


def check_wording(definition: Definition) -> Iterator[Wording]:
    # An attention check is odd on purpose, and grades and categories are never put to anyone.
    scored = {q.id for part in part_definitions(definition).values() for q in part.scored_questions}
    asked: list[tuple[Background | Question, str, str]] = [
        (q, "background", "background") for q in definition.background
    ]
    asked += [(q, q.kind, "questions") for q in definition.questions if q.id in scored or q.kind == "rating"]
    for question, kind, table in asked:
        if question.retired:
            continue
        about_oneself = not definition.kind_for(question.id).shows_stimuli
        texts = {tag: getattr(language, table).get(question.id, "") for tag, language in definition.languages.items()}
        texts[definition.language] = texts.get(definition.language) or question.text
        for tag, text in texts.items():
            if text:
                yield Wording(question.id, tag, advise(text, kind, tag, about_oneself=about_oneself))


def advise(text: str, kind: str, language: str, *, about_oneself: bool = False) -> tuple[Advice, ...] | None:
    patterns = _patterns_for(text, language)
    if patterns is None:
        return None
    open_text = _masked(text, f"{_QUOTED}|{patterns.harmless}")
    bounded = re.search(patterns.period, text, re.IGNORECASE) is not None
    found: list[Advice] = []
    for pattern in patterns.patterns:
        applies = pattern.rule in _RULES_OF[kind] if kind in _RULES_OF else kind in pattern.kinds
        if not applies or (pattern.unless_bounded and bounded):
            continue
        if pattern.about_oneself and (
            not about_oneself or kind == "background" or any(other.rule == pattern.rule for other in found)
        ):
            continue
        for match in re.finditer(pattern.regex, text if pattern.whole else open_text, re.IGNORECASE | re.DOTALL):
            start, end = match.span("at" if "at" in match.re.groupindex else 0)
            if pattern.rule == "long" or not any(start < other.end and other.start < end for other in found):
                mended = "" if pattern.instead is None else _swapped(text, start, end, pattern.instead)
                found.append(Advice(pattern.rule, text, start, end, patterns.examples[pattern.rule], mended))
    return tuple(sorted(found, key=lambda advice: advice.start))


def _patterns_for(text: str, language: str) -> Patterns | None:
    """The script counts too, since authors who write in Chinese often leave the language at its default."""
    base = re.split("[-_]", language.lower())[0]
    if re.search(_HAN, re.sub(_QUOTED, "", text)) and not re.search(_KANA, text):
        return CHINESE if base in ("zh", "en", "yue", "cmn") else None
    return ENGLISH if base in ("en", "zh") else None


def _masked(text: str, pattern: str) -> str:
    return re.sub(pattern, lambda match: "_" * len(match[0]), text, flags=re.IGNORECASE)


def _swapped(text: str, start: int, end: int, instead: str) -> str:
    before, after = text[:start], text[end:]
    if not instead:
        commas = " ,\uff0c"
        before, after = before.rstrip(commas), after.lstrip(commas)
        instead = " " if before and after[:1].isalnum() and after[:1].isascii() else ""
    swapped = before + instead + after
    return swapped[:1].upper() + swapped[1:] if text[:1].isupper() else swapped
