"""A study's texts, files and recordings in one language, with the kiosk's own words behind them."""

from functools import cache

from PySide6.QtCore import QLocale, Qt, QTranslator

from engine.study.attributes import Attribute, Level, written
from engine.study.definition import Definition
from engine.study.kiosk import Language
from engine.study.kiosk_words import PROTOCOL_WORDS, WORDS
from engine.study.protocol import Part
from resources import RESOURCES
from ui.kiosk.numbers import amount
from ui.kiosk.screen import SIDES, Phrase

SHIPPED = {
    "en": "English",
    "zh-Hant": "繁體中文",
    "zh-Hans": "简体中文",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "ar": "العربية",
    "hi": "हिन्दी",
    "sw": "Kiswahili",
}
_NEARLY = {"play_it": "play_first", "erase": "take_back"}


def shipped_languages() -> dict[str, str]:
    """For a researcher, who may not read the language and will look for its English name."""
    english = {tag: QLocale.languageToString(QLocale(tag).language()) for tag in SHIPPED}
    return {tag: name if name == english[tag] else f"{english[tag]} · {name}" for tag, name in SHIPPED.items()}


def offered(definition: Definition) -> list[str]:
    return list(dict.fromkeys([definition.language, *definition.languages]))


def _shipped(tag: str) -> str | None:
    base = tag.replace("_", "-").split("-")[0].lower()
    if base == "zh":
        return "zh-Hant" if QLocale(tag).script() == QLocale.Script.TraditionalHanScript else "zh-Hans"
    return base if base in SHIPPED else None


@cache
def _translator(shipped: str) -> QTranslator:
    translator = QTranslator()
    if not translator.load(str(RESOURCES / "translations" / f"{shipped}.qm")):
        raise FileNotFoundError(f"The kiosk's words in {shipped} are missing. Install Binquire again.")
    return translator


class Words:
    def __init__(self, definition: Definition, tag: str) -> None:
        self.tag = tag
        self._definition = definition
        self._own = definition.languages.get(tag, Language())
        self._shipped = _shipped(tag)
        self.name = self._own.name or SHIPPED.get(self._shipped or "") or QLocale(tag).nativeLanguageName() or tag
        by_locale = QLocale(tag).textDirection() == Qt.LayoutDirection.RightToLeft
        self.rtl = by_locale if self._own.right_to_left is None else self._own.right_to_left
        self.sides = SIDES[::-1] if self.rtl else SIDES  # in reading order

    def __call__(self, key: str, n: int = -1) -> Phrase:
        """One of the kiosk's own words, with `n` in place of {n}."""
        key = self._in_place_of(key)
        # Qt finds nothing when a count is given for a message that has no plural forms.
        count = n if key == "duration" else -1
        translated = _translator(self._shipped or "en").translate("kiosk", WORDS[key], key, count)
        text = self._own.words.get(key) or translated or WORDS[key]
        return Phrase(text.replace("{n}", str(n)), self._own.recordings.words.get(key, ""))

    def _in_place_of(self, key: str) -> str:
        """A word that is nearly right, in the study's own language and voice, beats one in English or unspoken."""
        own = {*self._own.words, *self._own.recordings.words}
        return _NEARLY[key] if _NEARLY.get(key) in own and key not in own else key

    def written(self, key: str) -> Phrase:
        """The study's title, welcome, consent or thanks."""
        original = self._definition.title if key == "title" else getattr(self._definition.kiosk, key)
        # The kiosk's welcome in their own language serves people better than the study's in another.
        usable = key not in WORDS or self.tag == self._definition.language
        text = getattr(self._own, key) or (original if usable else "")
        return Phrase(text, self._own.recordings.words.get(key, "")) if text or key not in WORDS else self(key)

    def question(self, name: str) -> Phrase:
        text = self._own.questions.get(name) or self._definition.question_by_id[name].text
        return Phrase(text, self._own.recordings.questions.get(name, ""))

    def stimulus(self, name: str) -> Phrase:
        text = self._own.stimuli.get(name) or self._definition.stimulus_by_id[name].text
        return Phrase(text, self._own.recordings.stimuli.get(name, ""))

    def background(self, name: str) -> Phrase:
        text = self._own.background.get(name) or self._definition.background_by_id[name].text
        return Phrase(text, self._own.recordings.background.get(name, ""))

    def label(self, text: str) -> Phrase:
        """A background option, or an end of a rating."""
        return Phrase(self._own.labels.get(text, text), self._own.recordings.labels.get(text, ""))

    def intro(self, part: Part) -> Phrase:
        return Phrase(self._own.intros.get(part.id, part.intro), self._own.recordings.intros.get(part.id, ""))

    def protocol(self) -> list[Phrase]:
        """Every background question, option, end of a rating and introduction that a respondent can meet."""
        definition = self._definition
        asked = [q for q in definition.background if q.answered_by == "respondent" and not q.retired]
        ends = (end for question in definition.questions if not question.retired for end in question.ends)
        return [
            *(self.background(question.id) for question in asked),
            *map(self.label, dict.fromkeys([*(option for question in asked for option in question.options), *ends])),
            *(self.intro(part) for part in definition.parts if not part.retired),
        ]

    def attribute(self, attribute: Attribute) -> Phrase:
        text = self._own.attributes.get(attribute.id) or attribute.text or attribute.id
        return Phrase(text, self._own.recordings.attributes.get(attribute.id, ""))

    def level(self, attribute: Attribute, level: Level) -> Phrase:
        name = attribute.level_id(level)
        text = self._own.levels.get(name, attribute.texts.get(written(level)))
        if text is None:
            unit = self._own.units.get(attribute.id, attribute.unit)
            text = amount(float(level), attribute.amounts, unit, self.tag) if attribute.amounts else str(level)
        return Phrase(text, self._own.recordings.levels.get(name, ""))

    def rows(self) -> list[Phrase]:
        """Every heading and level that an option can show."""
        attributes = self._definition.attributes
        return [*map(self.attribute, attributes), *(self.level(a, level) for a in attributes for level in a.levels)]

    def file(self, name: str) -> str:
        """Of a stimulus, or of a level."""
        if name in self._definition.level_by_id:
            attribute, level = self._definition.level_by_id[name]
            return self._own.files.get(name) or attribute.files.get(written(level), "")
        return self._own.files.get(name) or self._definition.stimulus_by_id[name].file

    def spelt(self, code: str) -> tuple[Phrase, ...]:
        recorded = self._own.recordings.characters
        return tuple(Phrase(each, recorded.get(each) or recorded.get(each.upper(), "")) for each in code)

    def untranslated(self) -> list[str]:
        """The kiosk's words that will appear in English."""
        unused = ("same",) * (not self._definition.attributes) + PROTOCOL_WORDS * (not self._definition.has_protocol)
        used = [key for key in WORDS if key not in unused]
        return [] if self._shipped else [key for key in used if self._in_place_of(key) not in self._own.words]

    def everything(self) -> list[str]:
        """Each text that a respondent could see."""
        phrases = [
            *(self(key, 10) for key in WORDS),
            *(self.written(key) for key in ("title", "welcome", "consent", "thanks")),
            *(self.question(question.id) for question in self._definition.questions if not question.retired),
            *(self.stimulus(stimulus.id) for stimulus in self._definition.stimuli if not stimulus.retired),
            *self.rows(),
            *self.protocol(),
        ]
        return [self.name, *(phrase.text for phrase in phrases)]
