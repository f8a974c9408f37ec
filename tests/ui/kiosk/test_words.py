from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QRawFont

from engine.study.definition import Definition
from engine.study.kiosk_words import PROTOCOL_WORDS, WORDS
from resources import RESOURCES
from tests.ui.kiosk.tour import MEDIA, grand_study, walk
from ui.fonts import missing_glyphs
from ui.kiosk.controller import spoken_lines
from ui.kiosk.media.speech import spoken_words
from ui.kiosk.words import SHIPPED, Words

TRANSLATED = [tag for tag in SHIPPED if tag != "en"]


def words(tag, **keys):
    question = {"id": "q", "kind": "yesno", "text": "Tired?"}
    return Words(Definition.model_validate({"title": "T", "question": [question], **keys}), tag)


@pytest.mark.parametrize("tag", TRANSLATED)
def test_every_word_is_translated_compiled_and_marked_as_a_models(tag):
    source = ElementTree.parse(RESOURCES / "translations" / f"{tag}.ts")
    assert "Model-translated" in source.findtext("extra-po-header-last_translator")
    messages = {message.findtext("comment"): message for message in source.iter("message")}
    assert {key: message.findtext("source") for key, message in messages.items()} == WORDS
    for key, message in messages.items():
        forms = [form.replace("{n}", "7") for form in message.find("translation").itertext()]
        assert words(tag)(key, 7).text in forms
        assert ("7" in words(tag)(key, 7).text) == ("{n}" in WORDS[key])


def test_the_shipped_fonts_alone_draw_every_shipped_language():
    fonts = [QRawFont(str(path), 12) for path in (RESOURCES / "fonts").glob("*Regular*")]
    characters = {character for tag in SHIPPED for text in words(tag).everything() for character in text}
    assert [c for c in characters if not any(font.supportsCharacter(ord(c)) for font in fonts)] == []


def test_only_what_no_font_has_is_missing():
    assert missing_glyphs(["Tea\n茶 شاي\u200f चाय", "\U0003ff00"], "en") == "\U0003ff00"


def test_plurals_follow_the_language():
    assert [words("en")("duration", n).text for n in (1, 3)] == [
        "It takes about a minute.",
        "It takes about 3 minutes.",
    ]
    assert [words("ar")("duration", n).text.split()[-1] for n in (2, 3, 11)] == ["دقيقتين.", "دقائق.", "دقيقة."]


@pytest.mark.parametrize(("tag", "start"), [("zh-TW", "開始"), ("zh_HK", "開始"), ("zh", "开始"), ("pt-BR", "Começar")])
def test_a_regional_tag_finds_its_language(tag, start):
    assert words(tag)("start").text == start


def test_a_study_overrides_words_and_adds_a_language():
    languages = {"es": {"words": {"yes": "Claro"}}, "he": {"words": {"yes": "כן"}, "questions": {"q": "עייף?"}}}
    spanish, hebrew = words("es", languages=languages), words("he", languages=languages)
    assert (spanish("yes").text, spanish("start").text, spanish.untranslated()) == ("Claro", "Empezar", [])
    assert (hebrew("yes").text, hebrew.question("q").text, hebrew.rtl, hebrew.name) == ("כן", "עייף?", True, "עברית")
    assert len(hebrew.untranslated()) == len(WORDS.keys() - {"same", *PROTOCOL_WORDS}) - 1  # it shows none of those


def test_a_welcome_is_never_shown_in_another_language():
    assert words("en", kiosk={"welcome": "Hello"}).written("welcome").text == "Hello"
    assert words("fr", kiosk={"welcome": "Hello"}).written("welcome").text.startswith("Nous allons")


def test_the_list_for_recording_holds_every_word_that_the_kiosk_speaks(kiosk):
    k, said = kiosk(grand_study("en", 100), MEDIA), set()
    for _ in walk(k):
        said |= {phrase.text for phrase, _ in spoken_lines(replace(k.controller.screen, code=()), False)}
    script = {WORDS[key] for key in spoken_words(k.asking.definition)}
    assert len(said & script) > 40
    assert said & set(WORDS.values()) - script == set()
