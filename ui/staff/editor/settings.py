"""The pages before and after the questions, and the kiosk's settings."""

from PySide6.QtCore import QEvent, QObject

from engine.study.pin import hash_pin, is_pin
from storage.media import SOUNDS
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Key, as_list, bind_key
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.section import Section
from ui.staff.language_names import every_language
from ui.staff.widgets.dialog import get_text
from ui.staff.widgets.file_dialogs import media_filter
from ui.widgets import button, label


class Consent(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form, usual = self.form, tr("Leave empty for the kiosk's own words")
        self._page = "consent" if self.draft.at(("kiosk", "consent")) else "welcome"
        title, welcome = form.line_edit("title"), form.text_edit("kiosk.welcome", 72, empty=usual)
        hint = tr("What you ask, what you keep, and that they may stop at any time. Leave empty for no consent page.")
        self._consent = form.text_edit("kiosk.consent", 140, empty=hint)
        form.add(tr("Title"), title)
        form.add(tr("Welcome"), welcome)
        form.add(tr("Consent"), self._consent)
        form.add(tr("Thanks"), form.text_edit("kiosk.thanks", 72, empty=usual))
        language = form.combo_box("language", every_language(self.draft.at(("language",))))
        language.setFixedWidth(200)
        form.add(tr("Written in"), language)
        for field in (title, welcome, self._consent):
            field.installEventFilter(self)
        self.stack(form)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._page = "consent" if watched is self._consent else "welcome"
            self.current_changed.emit()
        return False

    def preview_item(self) -> PreviewItem:
        return PreviewItem(self._page)


class Kiosk(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form, pin = self.form, label("", "small")
        drop = button(tr("Remove"), lambda: self.draft.put(("kiosk", "pin"), ""))
        form.add(tr("Staff PIN"), pin, button(tr("Set a PIN…"), self._set_pin), drop)
        words = {True: tr("Leaving the kiosk takes the PIN."), False: tr("Anyone can leave the kiosk.")}
        form.on_refresh(lambda: pin.setText(words[bool(self.draft.at(("kiosk", "pin")))]))
        form.on_refresh(lambda: drop.setEnabled(bool(self.draft.at(("kiosk", "pin")))))
        enrol = {"anyone": tr("Anyone who walks up"), "staff": tr("Only when staff hand over")}
        form.add(tr("Who may start"), form.combo_box("kiosk.enrol", enrol))
        form.add(tr("Appearance"), form.combo_box("kiosk.theme", {"light": tr("Light"), "dark": tr("Dark")}))
        form.add_number(tr("Text size"), "kiosk.text_size", tr("From 100 to 200 per cent."))
        form.add("", form.check_box("kiosk.reasons", tr("Ask for an optional reason after each answer")))
        form.fold(tr("Pauses and waiting"), self._timing)
        form.fold(tr("Keys, for switches and button boxes"), self._keys)
        self.stack(form)

    def _timing(self) -> None:
        for key, (name, hint) in {
            "rest_every": (tr("Rest after"), tr("This many questions; 0 for no rest.")),
            "idle_seconds": (tr("Idle seconds"), tr("Before it asks “Are you still there?”")),
            "still_there_seconds": (tr("Then wait, in seconds"), tr("Before the sitting counts as a dropout.")),
            "double_tap_seconds": (tr("Double tap, in seconds"), tr("A second tap this soon is ignored.")),
        }.items():
            self.form.add_number(name, f"kiosk.{key}", hint)

    def _keys(self) -> None:
        for key, name in {
            "left": tr("Left"), "right": tr("Right"), "yes": tr("Yes"), "no": tr("No"), "skip": tr("Skip"),
            "undo": tr("Undo"), "next": tr("Next"), "stop": tr("Stop"), "listen": tr("Listen"),
            "play_left": tr("Play the left"), "play_right": tr("Play the right"),
            "play_reference": tr("Play the reference"), "more": tr("Read on"), "back": tr("Read back"),
        }.items():  # fmt: skip
            self.form.add(name, self.form.line_edit(f"kiosk.keys.{key}", as_list))

    def _set_pin(self) -> None:
        """It shows as it is typed, since a slip would shut staff in the kiosk."""
        rule = tr("Type 4 to 12 digits.")
        if pin := get_text(self, tr("Staff PIN"), rule, tr("Set it"), validate=lambda pin: "" if is_pin(pin) else rule):
            self.draft.put(("kiosk", "pin"), hash_pin(pin, self.draft.at(("title",))))


class Lab(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form = self.form
        form.add_file_row(tr("Volume check"), "kiosk.lab.volume_check", media_filter(*SOUNDS))
        form.add_number(tr("Counts as played"), "kiosk.lab.enough_seconds", tr("After this many seconds."))
        boxes: dict[Key, str] = {
            "kiosk.lab.autoplay": tr("Play each in turn, without a press"),
            bind_key(self.draft, "kiosk.lab.equal_loudness").optional(): tr("Play sounds equally loud"),
            "kiosk.lab.must_play": tr("Both must be played before an answer"),
            "kiosk.lab.switch": tr("Switch between A and B in one place"),
            "kiosk.lab.exact_pixels": tr("Show pictures pixel for pixel, on grey"),
        }
        for key, text in boxes.items():
            form.add("", form.check_box(key, text))
        self.stack(form)
