"""Handing the screen to the kiosk, and taking it back."""

from contextlib import ExitStack

from PySide6.QtWidgets import QApplication, QLineEdit

from ui.application import staff_keys
from ui.i18n.text import tr
from ui.staff import preferences
from ui.staff.actions.sharing import offer_a_copy, offer_copy_if_on_stick
from ui.staff.controller import Controller
from ui.staff.demos import is_demo
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.layouts import row
from ui.widgets import button, label


def start(controller: Controller, *, test: bool = False, new: bool = False) -> None:
    """A `new` study skips its welcome, and the PIN too for a single sitting that exposes nobody.

    A test is a single sitting as well, or real people could be stored as tests.
    """
    from engine.study.pin import hash_pin
    from storage.laptop import location
    from ui.kiosk.app import exec_kiosk
    from ui.kiosk.window import KioskWindow
    from ui.operations.asking import Asking

    path, title = controller.study.path, controller.study.definition.title
    if not test and location.synced_folder(path):
        why = tr("Answers would be uploaded, and could be lost. Use a copy in {folder}, and Sync to share them.")
        offer_a_copy(controller, tr("This study is in a synced folder"), why)
        return
    if not is_demo(path) and offer_copy_if_on_stick(controller):
        return
    first_only = new and _nothing_to_guard(controller)
    shown = KioskWindow.begin if new else KioskWindow.admit_staff
    pin = "" if test or first_only or is_demo(path) else _new_pin(controller)
    if pin is None:
        return

    def prepare(_: object) -> Asking:
        with ExitStack() as stack:
            asking = stack.enter_context(Asking(path, test=test))
            if pin:
                asking.file.set_pin(hash_pin(pin, title))
            stack.pop_all()
        return asking

    def run_kiosk(asking: Asking) -> None:
        controller.autosave_draft()
        controller.jobs.cancel(automatic_only=True)  # the kiosk needs the processor more
        with controller.jobs.paused(), asking:
            while dialog := QApplication.activeModalWidget():  # it would take the respondent's keys
                dialog.close()
            controller.window.hide()
            try:
                kiosk = exec_kiosk(asking, once=test or first_only, shown=shown)
            finally:
                controller.window.show()
        kiosk.deleteLater()
        controller.refresh()
        if kiosk.failure:
            controller.notify(kiosk.failure, tone="bad")
        elif test:
            controller.notify(tr("That was a test. Its answers stay out of the scores."))
        elif first_only:
            controller.notify(tr("Press Start for the next respondent. It asks for a PIN, to guard the answers."))
        elif kiosk.progress and kiosk.progress.done:
            controller.notify(tr("The study has reached its goal."))
        else:
            controller.notify()  # storage's warnings

    controller.run(tr("Starting the kiosk…"), prepare, run_kiosk, cancellable=False)


def way_back() -> str:
    return tr(
        "Start fills the screen with the kiosk, where people answer. To come back, press Staff ({keys}), then "
        "Leave the kiosk. During a question, Stop at the top makes Staff appear.",
        keys=staff_keys(),
    )


def _nothing_to_guard(controller: Controller) -> bool:
    """Whether a new study has no PIN, and its first respondent would find nobody else's answers behind the kiosk."""
    kiosk, path = controller.study.definition.kiosk, controller.study.path
    alone = all(other == path or is_demo(other) for other in preferences.recent())
    return alone and not kiosk.pin and kiosk.enrol != "staff"


def _new_pin(controller: Controller) -> str | None:
    """Empty where the study has one or staff want none, and None if they cancel. Scores lie behind the kiosk."""
    from engine.study.pin import is_pin
    from ui.kiosk.staff.pin_page import pin_field

    waived = f"no-pin/{controller.study.id}"
    if controller.draft.base["kiosk"]["pin"] or preferences.value(waived):
        return ""
    pin = pin_field(tr("Staff PIN"))
    pin.setEchoMode(QLineEdit.EchoMode.Normal)  # so that once is enough
    pin.setPlaceholderText(tr("4 to 12 digits"))

    def waive() -> None:
        preferences.set_value(waived, True)
        pin.clear()
        dialog.accept()

    why = tr("Without one, a respondent could leave the kiosk, and see or erase anyone's answers.")
    shared = label(tr("It is kept in the study, so choose the same one on every laptop."), "small")
    without = row(button(tr("Start without a PIN"), waive), None)
    back = label(way_back(), "small")
    dialog = Dialog(controller.window, tr("Choose a staff PIN"), why, tr("Start"), pin, shared, back, without)
    dialog.validate = lambda: "" if is_pin(pin.text()) else tr("Type 4 to 12 digits.")
    pin.setFocus()
    return pin.text() if dialog.confirmed() else None
