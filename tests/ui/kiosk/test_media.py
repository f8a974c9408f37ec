from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QLocale, QPoint, QSize
from PySide6.QtGui import QColor, QImage
from PySide6.QtTextToSpeech import QTextToSpeech

from tests.ui.kiosk.harness import YESNO, Key, encoded, files, picture, study, texts, tone, until
from ui.kiosk.media.picture_cache import PictureCache
from ui.pictures import decode

# Half a second of plain red or blue, 64 by 48 in H.264, from ffmpeg's colour source.
VIDEOS = {name: (Path(__file__).parent / name).read_bytes() for name in ("red.mp4", "blue.mp4")}
COLOURS = {"red.png": "#ff0000", "blue.png": "#0000ff"}


def sounds(seconds=0.15):
    return {"a.wav": tone(seconds, 300), "b.wav": tone(seconds, 500)}


def pictures():
    return {name: picture(colour) for name, colour in COLOURS.items()}


def colour_at(k, widget, offset=(0, 0)):
    return k.window.grab().toImage().pixelColor(k.point(widget) + QPoint(*offset))


def test_each_picture_is_on_the_side_that_is_stored(kiosk):
    k = kiosk(study(stimuli=files(*COLOURS)), pictures()).start()
    shown, cards = k.asking.sitting.pending, k.view.area.cards
    assert cards["left"].x() < cards["right"].x()
    assert colour_at(k, cards["left"]).name() == COLOURS[f"{shown.left}.png"]
    assert colour_at(k, cards["right"]).name() == COLOURS[f"{shown.right}.png"]
    assert not any("red" in card.accessibleName() or "blue" in card.accessibleName() for card in cards.values())
    k.tap(cards["right"])
    assert k.values == ["right"]


def test_exact_pixels_are_unscaled_on_neutral_grey(kiosk):
    noise = np.random.default_rng(0).integers(0, 256, (41, 61, 4), dtype=np.uint8) | np.uint8([0, 0, 0, 255])
    image = QImage(noise.tobytes(), 61, 41, QImage.Format.Format_RGB32).copy()
    k = kiosk(study("lab.exact_pixels = true", question=YESNO, stimuli=files("a.png")), {"a.png": encoded(image)})
    shot = k.start().view.area.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(shot.constBits(), np.uint8).reshape(shot.height(), shot.width(), 4)
    rows, columns = np.nonzero((pixels[..., :3] != 128).any(axis=2))
    assert np.array_equal(pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1], noise)


def test_staff_hear_of_a_picture_too_large_to_show_pixel_for_pixel(kiosk):
    definition = study("lab.exact_pixels = true", question=YESNO, stimuli=files("a.png"))
    k = kiosk(definition, {"a.png": picture("red", 900, 900)}).start()
    k.window.close()
    assert k.asking.file.events("cropped") == [{"file": "a.png"}]


def test_a_reference_stands_above_the_pair_and_is_no_answer(kiosk):
    stimuli = files(*COLOURS, "green.png") + "scored = false\n"
    k = kiosk(study('lab.reference.all = "green"', stimuli=stimuli), pictures() | {"green.png": picture("#00ff00")})
    cards = k.start().view.area.cards
    assert colour_at(k, cards["reference"]).name() == "#00ff00"
    assert cards["reference"].geometry().bottom() < cards["left"].y()
    k.tap(cards["reference"])
    assert k.values == []


def test_switched_pictures_share_one_place_and_both_must_be_seen(kiosk):
    k = kiosk(study("lab.switch = true", stimuli=files(*COLOURS)), pictures()).start()
    shown, area = k.asking.sitting.pending, k.view.area
    assert colour_at(k, area.viewer).name() == COLOURS[f"{shown.left}.png"]
    k.press(Key.Key_Left)  # no vote yet: it brings up the one not seen
    k.press(Key.Key_Left, after=0.1)
    assert colour_at(k, area.viewer).name() == COLOURS[f"{shown.right}.png"]
    k.press(Key.Key_1)
    assert colour_at(k, area.viewer).name() == COLOURS[f"{shown.left}.png"]
    k.press(Key.Key_Right)
    assert (k.values, k.ignored()) == (["right"], ["unplayed", "double"])


def test_sounds_play_in_turn_and_each_play_is_logged(kiosk):
    k = kiosk(study(stimuli=files("a.wav", "b.wav")), sounds()).start()
    until(lambda: len(k.asking.file.events("play")) == 2)
    plays, shown = k.asking.file.events("play"), k.asking.sitting.pending
    assert [(play["file"], play["to_end"]) for play in plays] == [(f"{name}.wav", True) for name in shown.stimuli]
    k.tap("listen")
    until(lambda: len(k.asking.file.events("play")) == 4)


def test_a_lab_can_require_both_to_be_played(kiosk):
    k = kiosk(study("lab = {must_play = true, autoplay = false}", stimuli=files("a.wav", "b.wav")), sounds()).start()
    for side in ("left", "right"):
        k.press(Key.Key_Left)
        assert (k.values, k.view.buttons["left"].waiting) == ([], True)
        k.tap(k.view.area.cards[side])
        until(lambda: k.controller.playback.playing is None)
    k.press(Key.Key_Left)
    assert (k.values, k.ignored()) == (["left"], ["unplayed", "unplayed"])


@pytest.mark.parametrize(
    ("own", "said"), [("", "Play it before you answer."), ('[languages.en]\nwords.play_first = "Hear."\n', "Hear.")]
)
def test_one_sound_is_asked_for_in_the_singular_or_the_studys_own_words(kiosk, own, said):
    lab = "lab = {must_play = true, autoplay = false}"
    k = kiosk(study(lab, question=YESNO, stimuli=files("a.wav", "b.wav"), more=own), sounds()).start()
    assert [phrase.text for phrase in k.controller.screen.body] == [said]


def test_switching_sounds_keeps_the_position(kiosk):
    k = kiosk(study("lab = {switch = true, autoplay = false}", stimuli=files("a.wav", "b.wav")), sounds(20)).start()
    players = k.controller.playback.players
    k.press(Key.Key_1)
    until(lambda: players["left"].position() > 300)
    k.press(Key.Key_2)
    assert players["right"].position() > 300
    assert (players["left"].isPlaying(), players["right"].isPlaying()) == (False, True)


def test_a_volume_check_comes_before_the_questions(kiosk):
    k = kiosk(study('lab.volume_check = "a.wav"'), sounds()).start()
    assert k.page == "volume"
    until(lambda: k.controller.screen.played)
    k.press(Key.Key_Return)
    assert k.page == "question"


def test_videos_show_their_frames(kiosk):
    k = kiosk(study("lab.must_play = true", stimuli=files(*VIDEOS)), VIDEOS).start()
    until(lambda: len(k.controller.screen.played) == 2)
    for side, name in zip(("left", "right"), k.asking.sitting.pending.stimuli, strict=True):
        seen = colour_at(k, k.view.area.cards[side], (120, 0))
        assert ("red" if seen.red() > 200 else "blue" if seen.blue() > 200 else seen.name()) == name
    k.press(Key.Key_Right)
    assert k.values == ["right"]


@pytest.mark.parametrize("names", [("a.wav", "b.wav"), tuple(COLOURS)])
def test_media_that_fail_give_a_missing_answer_and_a_notice_never_a_vote(kiosk, monkeypatch, names):
    monkeypatch.setattr("ui.operations.asking.file.read_media", lambda *_: b"RIFF rot")
    k = kiosk(study(stimuli=files(*names), most=1), sounds() | pictures()).start()
    until(lambda: k.page == "fault")
    k.settle()
    k.press(Key.Key_Left)
    assert k.values == ["skip"]
    k.press(Key.Key_Return)
    assert k.view.tools["staff"].tone == "notice"
    k.tap("staff")
    assert any("did not play" in text for text in k.labels())


@pytest.mark.parametrize("left", [{}, {b"built-in": "Speakers"}])
def test_no_vote_is_taken_once_the_sound_output_has_gone(kiosk, monkeypatch, left):
    plugged = {b"usb": "Headphones", **left}
    monkeypatch.setattr("ui.kiosk.media.speakers.outputs", lambda: plugged)
    k = kiosk(study(stimuli=files("a.wav", "b.wav")), sounds()).start()
    until(lambda: len(k.controller.screen.played) == 2)
    asked = k.asking.sitting.pending
    del plugged[b"usb"]
    k.press(Key.Key_Left)
    assert (k.page, k.values) == ("halt", [])
    k.tap("staff")
    assert any("“Headphones” has gone" in text for text in k.labels())
    plugged[b"other"] = "Spare headphones"
    k.press(Key.Key_Return)
    until(lambda: len(k.controller.screen.played) == 2)
    assert k.asking.sitting.pending == asked
    k.press(Key.Key_Left)
    assert k.values == ["left"]


def test_an_authors_text_is_never_markup(kiosk):
    markup = "<h1>R&D</h1> &amp; <img src='x'>"
    k = kiosk(study(stimuli=texts(2, markup), more='[languages.en.words]\nskip = "<b>Q&A</b>"\n')).start()
    assert k.view.area.texts["left"].block.text.startswith(markup)
    assert k.view.buttons["middle"].arranged()[2].text == "<b>Q&A</b>"


def test_a_screen_speaks_its_recordings_and_the_system_says_the_rest(kiosk):
    system, said = QTextToSpeech("mock"), []
    system.setRate(1)
    system.sayingWord.connect(lambda word, *_: said.append(word))
    words = '[languages.en]\nrecordings.questions.nice = "a.wav"\nwords.how_yesno = "Choose"\nwords.skip = "Pass"\n'
    k = kiosk(study(question=YESNO, stimuli=texts(1, "Tea"), more=words), sounds(), voice=system).start()
    assert not k.controller.voice.speaking
    k.tap("listen")
    until(lambda: not k.controller.voice.speaking)
    assert said == ["Tea", "0", "Choose", "Yes", "Pass", "No"]
    k.press(Key.Key_Left)
    assert k.controller.voice.speaking  # having asked once, they need not ask again


def test_speaking_points_at_each_choice_in_turn(kiosk):
    recordings = '[languages.en.recordings.words]\nagree = "a.wav"\ndecline = "b.wav"\n'
    k, pointed = kiosk(study('speak = true\nconsent = "Agree?"', more=recordings), sounds()), []
    k.controller.voice.pointing.connect(lambda _: pointed.extend(p for p, t in k.view.buttons.items() if t.pointed_at))
    k.start()
    until(lambda: not k.controller.voice.speaking)
    assert pointed == ["left", "right"]


def test_no_voice_reads_a_language_that_it_does_not_speak(kiosk):
    k = kiosk(study(top='language = "sw"'), voice=QTextToSpeech("mock"))
    assert k.controller.voice.locale_for("en").language() == QLocale.Language.English
    assert not k.view.tools["listen"].isVisible()


def test_a_photo_is_turned_upright_and_scaled_to_the_screen():
    image = QImage(400, 200, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"  # turned a quarter
    jpeg = encoded(image, "JPEG")
    turned = jpeg[:2] + b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif + jpeg[2:]
    assert decode(turned, QSize(300, 100)).size() == QSize(50, 100)


def test_pictures_are_preloaded_within_their_budget(qapp):
    read = []
    cache = PictureCache(qapp, lambda name: read.append(name) or picture("red", 10, 10), None, budget=2000)
    cache.preload(map(str, range(20)))
    until(lambda: not cache.loading)
    assert (cache.get("0").width(), read) == (10, ["0", "1", "2", "3", "4"])
    assert all(cache.get(str(name)).width() == 10 and cache.bytes_held <= 2000 for name in range(20))
    cache.close()


@pytest.mark.parametrize("kind", ["png", "jpeg", "bmp", "webp", "tiff"])
def test_each_type_of_picture_decodes(qapp, kind):
    image = QImage(8, 6, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    assert decode(encoded(image, kind), None).pixelColor(7, 5).name() == "#ffffff"


def test_someone_who_cannot_hear_the_volume_check_is_sent_to_staff_and_then_hears_it_again(kiosk):
    k = kiosk(study('lab.volume_check = "a.wav"\nconsent = "Agree?"'), sounds()).start()
    k.press(Key.Key_Return, Key.Key_Right)
    assert (k.page, k.asking.sitting) == ("unheard", None)
    k.tap("staff")
    k.tap(k.named("Go back"), "middle")
    assert k.page == "volume"
    k.press(Key.Key_Left)
    assert (k.page, len(k.asking.file.events("consent"))) == ("question", 1)


@pytest.mark.parametrize(("language", "left"), [("en", "a.wav"), ("ar", "b.wav")])
def test_the_letters_of_two_sounds_are_spoken_from_their_recordings(kiosk, language, left):
    letters = f'[languages.{language}.recordings.words]\nfirst = "a.wav"\nsecond = "b.wav"\n'
    k = kiosk(study(stimuli=files("a.wav", "b.wav"), top=f'language = "{language}"', more=letters), sounds()).start()
    phrase = k.controller.screen.choices["left"].phrase
    assert (phrase.text, phrase.recording) == (k.controller.screen.stimuli["left"].label, left)
