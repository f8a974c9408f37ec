from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from tests.ui.kiosk.harness import Key, files, picture, study, texts
from tests.ui.kiosk.tour import MEDIA, TEXTS, grand_study, walk
from ui.kiosk.view.button import Button
from ui.kiosk.view.text_view import TextView
from ui.theme import DARK, LIGHT

LAPTOP, SCALED, PORTRAIT, NETBOOK = (1366, 768), (1280, 720), (768, 1366), (1024, 600)


def parts(k):
    view = k.view
    children = [*view.children(), *view.area.children()]
    return [part for part in children if isinstance(part, QAbstractButton | TextView | QLineEdit) and part.isVisible()]


def assert_whole(k):
    boxes = {part: QRect(part.mapTo(k.view, QPoint()), part.size()) for part in parts(k)}
    for part, box in boxes.items():
        where = (k.page, part.accessibleName()[:30])
        assert k.view.rect().contains(box), where
        assert QAccessible.queryAccessibleInterface(part).text(QAccessible.Text.Name), where
        if isinstance(part, Button):
            _, words, block = part.arranged()
            assert QRectF(part.rect()).contains(words) or not part.label, where
            assert not block.splits_word, where
            assert part.focusPolicy() & Qt.FocusPolicy.TabFocus, where
        elif isinstance(part, TextView):
            assert part.block.width <= part.width(), where
            assert part.block.step <= part.height(), where
            assert part.block.height <= part.height() + 1 or (part.more.isVisible() and part.more.height() >= 30), where
    assert not [(k.page, a, b) for a, b in combinations(boxes.values(), 2) if a.intersects(b)]
    buttons, stimuli = k.view.buttons, k.view.area.texts
    if buttons["left"].isVisible():
        assert buttons["left"].size() == buttons["right"].size()
        assert buttons["left"].arranged()[2].size == buttons["right"].arranged()[2].size
    if stimuli["right"].isVisible():
        assert stimuli["left"].size() == stimuli["right"].size()
        assert stimuli["left"].block.size == stimuli["right"].block.size


@pytest.mark.parametrize(
    ("language", "size", "text_size"),
    [("en", LAPTOP, 100), ("en", PORTRAIT, 200), ("zh-Hant", SCALED, 200), ("ar", SCALED, 200), ("ar", PORTRAIT, 100)],
)
def test_nothing_is_clipped_covered_or_nameless_on_any_screen(kiosk, language, size, text_size):
    k, seen = kiosk(grand_study(language, text_size), MEDIA, size=size), set()
    for page in walk(k):
        seen.add(page)
        assert_whole(k)
    assert len(seen) == 19


def test_the_end_of_a_long_text_can_be_reached_by_key_and_by_touch(kiosk):
    k = kiosk(study("text_size = 200", stimuli=texts(2, "word " * 300))).start()
    left, right = k.view.area.texts["left"], k.view.area.texts["right"]
    assert left.hidden_below > 0
    k.tap(left, *[left.more] * 12)
    assert (left.hidden_below, right.offset, k.values) == (0, 0, [])
    k.press(*[Key.Key_PageDown] * 12)
    assert right.hidden_below == 0


def test_text_doubles_and_the_page_darkens_at_a_tap(kiosk):
    k = kiosk().start()
    before = [k.view.heading.block.size, k.view.area.texts["left"].block.size]
    k.tap("text_size", "text_size", "text_size", "theme")
    assert [k.view.heading.block.size, k.view.area.texts["left"].block.size] == [2 * size for size in before]
    assert k.window.grab().toImage().pixelColor(2, 2) == QColor(DARK.page)


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_all_text_has_a_contrast_of_seven_to_one(palette):
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)
    pairs = [(ink, ground) for ink in (palette.ink, palette.muted) for ground in (palette.page, palette.card)]
    for tone in (palette.accent, palette.yes, palette.no, palette.notice):
        pairs += [(tone.strong, tone.tint), (tone.strong, palette.card), (palette.ink, tone.tint)]
    assert [pair for pair in pairs if contrast(*pair) < 7] == []


@pytest.mark.parametrize(("language", "size"), [("ar", NETBOOK), ("en", PORTRAIT)])
@pytest.mark.parametrize("lab", ["", "lab.switch = true"])
def test_a_caption_of_two_sentences_is_whole_and_leaves_the_buttons_their_size(kiosk, language, size, lab):
    caption = TEXTS[language][1] * 2
    stimuli = "".join(f'{files(name)}text = "{caption}"\n' for name in ("a.png", "b.png"))
    media = dict.fromkeys(("a.png", "b.png"), picture("red"))
    k = kiosk(study(lab, stimuli=stimuli, top=f'language = "{language}"'), media, size=size).start()
    assert_whole(k)
    assert not k.view.area.texts["left"].scrolls
    assert k.view.area.cards["left"].height() >= 60


def test_a_text_is_labelled_as_the_reference(kiosk):
    source = '[[stimulus]]\nid = "r"\nscored = false\ntext = "The source"\n'
    k = kiosk(study('lab.reference.all = "r"', stimuli=texts(2) + source)).start()
    assert k.view.area.texts["reference"].block.text == "Reference:\nThe source"
