"""The kiosk under random keys, taps, touches, waits, resizes and restarts. STRESS_SEEDS=FROM:TO tries other seeds."""

from functools import cache
from random import Random

import pytest
import tomlkit
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from tests.engine.adaptive.test_options import ATTRIBUTES
from tests.fieldwork import sql, write
from tests.protocols import AGE, TIRED, clinic, with_control
from tests.stress.generated import seeds
from tests.ui.kiosk.harness import PAIR, YESNO, Key, Kiosk, files, make_unchecked_study, picture, study, tone, until
from tests.ui.kiosk.test_lesson import anchored
from tests.ui.kiosk.test_protocol import WARD
from ui.application import application
from ui.operations.roster import import_roster

KEYS = [
    *[Key.Key_Left, Key.Key_Right, Key.Key_Return] * 5, Key.Key_Down, Key.Key_Up, Key.Key_Backspace, Key.Key_Backspace,
    Key.Key_Escape, Key.Key_Tab, Key.Key_Space, Key.Key_0, Key.Key_1, Key.Key_2, Key.Key_A, Key.Key_PageDown,
]  # fmt: skip
MEDIA = {"a.png": picture("red"), "b.png": picture("blue"), "c.wav": tone(0.02), "d.wav": b"RIFF....WAVE, and no more"}
SOUNDS = {f"t{n}.wav": tone(0.02, 300 + 100 * n) for n in range(4)}
OPTIONS, PERSONAL = tomlkit.dumps({"attribute": ATTRIBUTES}), '[goal]\nkind = "personal"\n'
STATEMENTS = [each | {"id": f"{each['id']}s", "kind": "statement"} for each in TIRED]
ANSWERED = (
    "SELECT value, kind, left_side, right_side FROM answer JOIN presentation ON presentation.id = presentation "
    "WHERE answer.id = ?"
)
ROSTER, ON_A_ROSTER = [f"P{n}" for n in range(12)], tomlkit.dumps(with_control(background=[WARD]))
STUDIES = [
    study('consent = "May we?"\nreasons = true\nrest_every = 2', question=PAIR + YESNO, most=8),
    study(
        stimuli=files(*MEDIA),
        more='[[practice]]\nquestion = "nicer"\nleft = "a"\nright = "b"\n[languages.ar.questions]\nnicer = "أيهما؟"\n',
    ),
    study('enrol = "staff"', question=YESNO, stimuli="", top='measures = "respondents"'),
    study('pin = "2580"', most=30),
    tomlkit.dumps(with_control(kiosk={"reasons": True, "rest_every": 2}, practice=[{"question": "t0"}])),
    study(stimuli=OPTIONS, most=8),
    study('lab = { must_play = true, switch = true, volume_check = "t0.wav" }', stimuli=files(*SOUNDS)),
    study('pin = "2580"\nenrol = "staff"', most=6, more=PERSONAL),
    tomlkit.dumps(clinic(background=[WARD, AGE], kiosk={"consent": "May we?", "keys": {"yes": "a", "no": "0"}})),
    study("text_size = 200", stimuli=OPTIONS, most=6, top='language = "ar"', more=PERSONAL),
    anchored() + '[goal]\nkind = "labels"\n',
    study(
        question=tomlkit.dumps({"question": [q | {"slope": 1.5, "threshold": 0.0} for q in (*TIRED, *STATEMENTS)]}),
        stimuli="",
        top='measures = "respondents"',
        more='[goal]\nkind = "cutoff"\ncutoff = 0.5\n',
    ),
    ON_A_ROSTER,
    study(question=PAIR + YESNO, most=8, top='language = "ar"'),
]


@cache
def finger():
    return QTest.createTouchDevice()


def anywhere(random, window):
    """Mostly on a control."""
    if (controls := [w for w in window.findChildren(QAbstractButton) if w.isVisible()]) and random.random() < 0.7:
        control = random.choice(controls)
        return control.mapTo(window, control.rect().center())
    return QPoint(random.randrange(1, window.width()), random.randrange(1, window.height()))


def key(random, kiosk):
    """Like each event that may answer, it gives the keys or the points that were pressed."""
    kiosk.press(pressed := random.choice(KEYS), after=0)
    return [pressed]


def mouse(random, kiosk):
    act = random.choice([*[QTest.mouseClick] * 5, QTest.mouseDClick, QTest.mousePress, QTest.mouseRelease])
    button = random.choice([*[Qt.MouseButton.LeftButton] * 3, Qt.MouseButton.RightButton])
    act(kiosk.window.windowHandle(), button, pos=(place := anywhere(random, kiosk.window)))
    return [place]


def touch(random, kiosk):
    """One finger or two, which may slide before they lift."""
    handle = kiosk.window.windowHandle()
    places = [anywhere(random, kiosk.window) for _ in range(random.choice([1, 1, 2]))]
    for step in ("press", "move", "release"):
        fingers = QTest.touchEvent(handle, finger(), False)
        for number, place in enumerate(places):
            getattr(fingers, step)(number, place + QPoint(random.choice([0, 3, 200]) * (step != "press"), 0), handle)
        fingers.commit()
    return places


def lose_focus(random, kiosk):
    """To another window, while a key is down."""
    other = QWidget()
    QTest.keyPress(kiosk.window.windowHandle(), pressed := random.choice(KEYS))
    for window in (other, kiosk.window) if kiosk.window.isVisible() else ():
        window.show()
        window.activateWindow()
        kiosk.settle()
    other.close()
    return [pressed]


def hold(random, kiosk):
    if kiosk.window.focusWidget():
        kiosk.repeat(random.choice(KEYS))


EVENTS = {
    key: 58,
    mouse: 18,
    touch: 10,
    hold: 3,
    lose_focus: 2,
    lambda random, kiosk: kiosk.window.resize(random.randrange(500, 1400), random.randrange(400, 900)): 2,
    lambda _, kiosk: QTest.keySequence(kiosk.window.windowHandle(), "Ctrl+Shift+S"): 2,
    lambda random, kiosk: kiosk.wait(random.choice([1, 40, 400])): 4,
    lambda _, kiosk: kiosk.window.close(): 0.3,
}


def go_on(random, kiosk):
    """As someone does who wants to get through, and staff who know the way."""
    window, screen = kiosk.window, kiosk.controller.screen
    if kiosk.page == "staff" and not window.staff.isVisible():  # the last result
        kiosk.wait(400)
    elif kiosk.page == "staff":
        if form := window.staff.form:
            if kiosk.asking.finder.has_roster:
                form.code.setText(random.choice(ROSTER))
            for box in (form.came_before, *form.answers.values()):
                box.setCurrentIndex(1)
        window.staff.main.click()
    elif kiosk.page == "pin":
        window.pin.ask()
        kiosk.type("2580")
        kiosk.press(Key.Key_Return, after=300)  # past the wait that wrong tries bring
    elif kiosk.page == "wait":
        kiosk.tap("staff")
    elif kiosk.page != "moment":
        until(lambda: (not kiosk.controller.playback.playing and kiosk.controller.playback.ready) or screen.fault, 20)
        kiosk.wait(0)
        if kiosk.controller.screen is screen:
            button = kiosk.view.places["grid:1" if screen.grid else screen.default or "left"]
            place = kiosk.point(button)
            kiosk.tap(button)
            return [place]
    return []


class Seen:
    """A question as it is drawn: what stands in each half of the window, and what a key or a point would answer."""

    def __init__(self, kiosk):
        view, self.words, self.middle = kiosk.view, kiosk.window.flow.words, kiosk.window.width() / 2
        self.definition, self.grid = kiosk.asking.definition, [b.label for b in view.grid.places.values()]
        self.stimuli, self.buttons, self.focused = {}, [], None

        def box(widget):
            return QRect(widget.mapTo(kiosk.window, QPoint()), widget.size())

        for slot, shown in kiosk.controller.screen.stimuli.items():
            text = view.area.texts[slot]
            side = slot if shown.levels else self.half(box(view.area.cards[slot] if shown.file else text).center())
            self.stimuli[side] = [level.phrase.text for level in shown.levels] or shown.file or text.text()
        named = {self.words(word).text: word for word in ("yes", "no", "skip")} | {
            self.words("rather_not").text: "skip"
        }
        for button in view.places.values():
            value = named.get(button.label) or (button.label if self.grid else self.half(box(button).center()))
            self.buttons.append((box(button), value))
            self.focused = value if button.hasFocus() else self.focused
        self.buttons.sort(key=lambda each: each[0].left())

    def half(self, point):
        return "left" if point.x() < self.middle else "right"

    def meant(self, pressed):
        if isinstance(pressed, QPoint):
            beside = self.focused if self.grid else self.half(pressed)  # the switch that takes, or a stimulus
            return next((value for box, value in self.buttons if box.contains(pressed)), beside)
        digits = dict(zip((Key.Key_1, Key.Key_2), self.grid, strict=False))
        sides = {
            Key.Key_Left: self.buttons[0][1],
            Key.Key_Right: self.buttons[-1][1],
            Key.Key_A: "yes",
            Key.Key_0: "no",
        }
        return ((digits if self.grid else sides) | {Key.Key_Down: "skip"}).get(pressed, self.focused)

    def drawn(self, kind, name):
        if kind == "statements":
            return self.words.question(name).text
        if option := self.definition.option_ids.read(name):
            return [self.words.level(*each).text for each in zip(self.definition.attributes, option, strict=True)]
        return self.words.file(name) or self.words.stimulus(name).text


class Watched:
    """Holds each event against the file."""

    def __init__(self, path, random):
        self.path, self.random, self.answered = path, random, []
        self.open()

    def open(self):
        self.kiosk = Kiosk(self.path, size=(800, 600), confirm_ms=self.random.choice([0, 5]))
        self.release_buttons()  # a new process starts with none down, but Qt here remembers the old window's

    def release_buttons(self):
        for button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            QTest.mouseRelease(self.kiosk.window.windowHandle(), button, pos=QPoint(1, 1))

    def stored(self):
        """A skip of a broken clip, and what staff answer, have no seconds."""
        return dict(sql(self.path, "SELECT id, seconds FROM answer"))

    def restart(self):
        """As after a kill: whoever was answering is asked the same question."""
        sitting, before = self.kiosk.asking.sitting, self.stored()
        pending, values = sitting and sitting.pending, self.kiosk.values
        self.kiosk.close()
        self.open()
        assert self.stored() == before
        if pending and self.random.random() < 0.7:
            while self.kiosk.page != "resume":
                self.do(go_on)
            self.do(go_on)
            assert (self.kiosk.asking.sitting.pending, self.kiosk.values) == (pending, values)

    def do(self, event):
        kiosk, before = self.kiosk, self.stored()
        screen, page, own = kiosk.controller.screen, kiosk.page, kiosk.asking.sitting
        kiosk.now += 3 if event is go_on else self.random.choice([0, 0.1, 1, 3, 3, 3])
        [(undone,)] = sql(self.path, "SELECT count(*) FROM undo")
        seen = Seen(kiosk) if page == "question" else None
        pressed = event(self.random, kiosk)
        kiosk.settle()
        until(lambda: kiosk.page != "moment" or not kiosk.window.refitting or not kiosk.window.isVisible())
        assert kiosk.window.failure is None
        after = self.stored()
        if before.keys() - after.keys():
            assert (page, kiosk.controller.screen.name) == ("keep", "taken_back")
            assert set(own.answer_ids) <= before.keys() - after.keys()
        if given := [name for name in after.keys() - before.keys() if after[name] is not None]:
            assert (len(given), page, screen in self.answered, event is hold) == (1, "question", False, False)
            self.answered.append(screen)
            [(value, kind, left, right)] = sql(self.path, ANSWERED, given[0])
            assert value in map(seen.meant, pressed)
            if left:
                assert seen.stimuli == {"left": seen.drawn(kind, left), "right": seen.drawn(kind, right)}
        if kiosk.controller.screen is not screen and page == kiosk.page == "question" and screen not in self.answered:
            assert sql(self.path, "SELECT count(*) FROM undo")[0][0] > undone, "It went on with no answer stored."
        if held := kiosk.values:
            standing = "SELECT value FROM answer WHERE id NOT IN (SELECT answer FROM undo) ORDER BY n"
            assert [value for (value,) in sql(self.path, standing)][-len(held) :] == held


@pytest.fixture
def watched(tmp_path, qtbot, seed):
    application()
    path = make_unchecked_study(tmp_path, definition := STUDIES[seed % len(STUDIES)], MEDIA | SOUNDS)
    if definition is ON_A_ROSTER:
        import_roster(path, write(tmp_path / "roster.csv", "\n".join(["code", *ROSTER])), visits=2)
    yield (found := Watched(path, Random(seed)))
    found.kiosk.close()


@pytest.mark.slow
@seeds(len(STUDIES))
def test_random_input_loses_and_doubles_no_answer_and_leaves_a_way_on(watched):
    random = watched.random
    for step in range(200):
        if step == 100 or not watched.kiosk.window.isVisible():
            watched.restart()
        knows_the_way = random.random() < (0.4 if watched.kiosk.page in ("staff", "pin", "wait") else 0.15)
        watched.do(go_on if knows_the_way else random.choices(list(EVENTS), EVENTS.values())[0])
    assert watched.answered, "The random input never got as far as an answer."
    if not watched.kiosk.window.isVisible():
        watched.restart()
    watched.release_buttons()
    for _ in range(150):
        if watched.kiosk.page == "thanks":
            return
        watched.do(go_on)
    pytest.fail(f"No way on from {watched.kiosk.page}.")
