"""The readiness check: whether a study can go into the field on this laptop, with its fonts, voices and speakers."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize
from PySide6.QtMultimedia import QMediaPlayer

from engine.messages import Message, Text
from engine.study.attributes import written
from engine.study.definition import BINARY_KINDS, Definition
from engine.study.kiosk import Language
from ui import sticks
from ui.application import application
from ui.fonts import missing_glyphs
from ui.i18n.language import name_of_language
from ui.kiosk.media import speakers
from ui.kiosk.media.speech import code_characters, spoken_words
from ui.kiosk.media.voice import Voice, system_voice
from ui.kiosk.screen import medium, plays
from ui.kiosk.words import Words, offered
from ui.operations.checking import Finding, disk_findings, media_findings, question_findings, safeguard_findings
from ui.operations.overview import Overview, overview
from ui.operations.progress import OnProgress
from ui.pictures import decode
from ui.player import NO_BACKEND

_MOST_CHARACTERS = 6  # that one message lists


def check_readiness(path: Path, on_progress: OnProgress) -> list[Finding]:
    """The whole check at once, for the command. It opens no window, so it needs no display."""
    study = overview(path)
    application(display="unused")
    return [*stored_findings(study, on_progress), *laptop_findings(study)]


def stored_findings(study: Overview, on_progress: OnProgress) -> list[Finding]:
    """The slow half of the check. A worker thread may run it."""
    return [
        *question_findings(study.definition),
        *_translation_findings(study.definition),
        *disk_findings(study.path),
        *safeguard_findings(study),
        *media_findings(study, on_progress, lambda content: not decode(content, QSize(64, 64)).isNull()),
    ]


def laptop_findings(study: Overview) -> list[Finding]:
    """The half that must run on the main thread."""
    definition, owner = study.definition, QObject()
    languages = {tag: Words(definition, tag) for tag in offered(definition)}
    voice = Voice(owner, study.media, system_voice() if definition.kiosk.speak else None)
    stick = [Finding("disk", Message("readiness.on_a_stick"), spoils=True)] if sticks.on_a_stick(study.path) else []
    return [*stick, *kiosk_findings(definition, languages, voice, (person.code for person in study.roster))]


def kiosk_findings(
    definition: Definition, languages: Mapping[str, Words], voice: Voice, roster: Iterable[str] = ()
) -> Iterator[Finding]:
    """What this laptop cannot show or say. The kiosk checks this much whenever it opens."""
    characters = code_characters(roster)
    yield from (Finding("glyphs", problem, spoils=True) for problem in glyph_problems(languages))
    sounds = definition.kiosk.speak or any(medium(stimulus.file) == "sound" for stimulus in definition.stimuli)
    if (sounds or definition.kiosk.lab.volume_check) and not speakers.outputs():
        yield Finding("sound", Message("readiness.no_speakers"), spoils=True)
    if any(map(plays, definition.files())) and not QMediaPlayer().isAvailable():
        yield Finding("sound", NO_BACKEND, spoils=True)
    for tag, words in languages.items():
        if n := len(words.untranslated()):
            yield Finding("translations", Message("readiness.words_untranslated", language=words.name, tag=tag, n=n))
        if (
            definition.kiosk.speak
            and not voice.locale_for(tag)
            and (parts := _unrecorded(definition, words, characters))
        ):
            yield Finding("sound", Message("readiness.unspoken", language=words.name, parts=parts))


def glyph_problems(languages: Mapping[str, Words]) -> Iterator[Message]:
    for tag, words in languages.items():
        if missing := missing_glyphs(words.everything(), tag):
            characters: Text = ", ".join(f"U+{ord(character):04X}" for character in missing[:_MOST_CHARACTERS])
            if len(missing) > _MOST_CHARACTERS:
                characters = Message("readiness.and_more", characters=characters)
            text = next(text for text in words.everything() if missing[0] in text)
            yield Message("readiness.no_glyphs", characters=characters, tag=tag, text=text[:60])


def _translation_findings(definition: Definition) -> Iterator[Finding]:
    """A missing question or consent text never gets this far: the definition is refused."""
    originals = {"title": definition.title, "welcome": definition.kiosk.welcome, "thanks": definition.kiosk.thanks}
    for tag, language in definition.languages.items():
        if tag == definition.language:
            continue
        message = partial(Message, tag=tag, language=name_of_language(tag))
        if keys := [key for key, text in originals.items() if text and not getattr(language, key)]:
            yield Finding("translations", message("readiness.texts_missing", keys=keys))
        if names := [s.id for s in definition.stimuli if s.text and not s.retired and s.id not in language.stimuli]:
            yield Finding("translations", message("readiness.stimuli_untranslated", names=names))
        if names := list(_untranslated_rows(definition, language)):
            yield Finding("translations", message("readiness.attributes_untranslated", names=names))


def _untranslated_rows(definition: Definition, language: Language) -> Iterator[str]:
    """The original texts. Numbers and signs need no translation."""
    for attribute in definition.attributes:
        texts = {name: attribute.texts.get(written(v), v) for v in attribute.levels for name in [attribute.level_id(v)]}
        missing = [
            "" if attribute.id in language.attributes else attribute.text or attribute.id,
            "" if attribute.id in language.units else attribute.unit.replace("{n}", ""),
            *(text for name, text in texts.items() if isinstance(text, str) and name not in language.levels),
        ]
        yield from (text for text in missing if any(map(str.isalpha, text)))


def _unrecorded(definition: Definition, words: Words, characters: str) -> list[Message]:
    asked = [q for q in definition.questions if q.kind in (*BINARY_KINDS, "rating") and not q.retired]
    parts = {
        "unspoken.consent": [words.written("consent")],
        "unspoken.questions": [words.question(q.id) for q in asked],
        "unspoken.stimuli": [words.stimulus(s.id) for s in definition.stimuli if not s.retired],
        "unspoken.attributes": words.rows(),
        "unspoken.protocol": words.protocol(),
        "unspoken.words": [words.written("title"), *map(words, spoken_words(definition))],
        "unspoken.code": words.spelt(characters),
    }
    counts = {code: sum(bool(p.text) and not p.recording for p in phrases) for code, phrases in parts.items()}
    return [Message(code, n=count) for code, count in counts.items() if count]
