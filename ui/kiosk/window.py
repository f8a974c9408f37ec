"""The kiosk's window: the respondent's side and the staff's pages behind the PIN."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QGuiApplication, QKeyEvent, QKeySequence, QPalette, QShortcut
from PySide6.QtTextToSpeech import QTextToSpeech
from PySide6.QtWidgets import QStackedLayout, QWidget

from engine.analysis.progress import Progress
from engine.messages import Message, together
from engine.study.parts import has_own_results
from engine.study.pin import hash_pin
from engine.study.problems import InputError
from storage.errors import StorageError
from ui.application import STAFF_KEYS
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.kiosk.controller import Controller, Timing
from ui.kiosk.flows.enrolment import Enrolment
from ui.kiosk.flows.sitting_flow import SittingFlow
from ui.kiosk.lockdown import Lockdown
from ui.kiosk.media.speakers import SoundLost
from ui.kiosk.media.voice import system_voice
from ui.kiosk.readiness import kiosk_findings
from ui.kiosk.refitter import Refitter
from ui.kiosk.screen import Screen
from ui.kiosk.staff.enrolment_form import EnrolmentForm
from ui.kiosk.staff.last_result import LastResult
from ui.kiosk.staff.notices import StaffNotices
from ui.kiosk.staff.page import StaffPage, StaffPageData
from ui.kiosk.staff.pin_page import PinPage
from ui.operations.asking import Asking
from ui.theme import staff_style
from ui.widgets import current_palette

_LAST_PAGES = ("thanks", "declined", "taken_back", "ineligible")
_PIN_SECONDS, _STAFF_SECONDS = 30, 300  # untouched for this long, each page gives way to the respondent's side


class KioskWindow(QWidget):
    closed = Signal()

    def __init__(
        self,
        asking: Asking,
        timing: Timing | None = None,
        voice: Callable[[], QTextToSpeech | None] = system_voice,
        *,
        awake: bool = True,
        once: bool = False,
    ) -> None:
        super().__init__()
        self._asking, self._timing, self._system_voice = asking, timing or Timing(), voice
        self.failure: Message | None = None
        self.staff: StaffPage | None = None
        self._notices = StaffNotices(asking)
        self._return_to: Screen | None = None
        self._failed_on: Screen | None = None
        self._leaving = self._shut = self._presented = False
        self._awake, self._once = awake, once
        self._last_input = 0.0
        self._refitter, self._lockdown = Refitter(self, asking), Lockdown(self)
        self._refitter.fitted.connect(self._fitted)
        self._refitter.failed.connect(self._halt)
        self._pages = QStackedLayout(self)
        self.pin = PinPage(lambda: asking.definition.kiosk.pin, self._timing.clock)
        self.pin.setStyleSheet(staff_style(current_palette()))
        self.pin.opened.connect(self._open_staff_page)
        self.pin.cancelled.connect(self._back_to_respondent)
        self._pages.addWidget(self.pin)
        self.last_result = LastResult(asking)
        self.last_result.opened.connect(lambda: self._show_page(self.last_result))
        self.last_result.closed.connect(lambda: self._show_page(self.staff or self.controller.view))
        self._pages.addWidget(self.last_result)
        self.setPalette(QPalette(QColor(current_palette().card), QColor(current_palette().page)))
        self.setWindowTitle("Binquire")
        QShortcut(QKeySequence(STAFF_KEYS), self, self._call_staff)
        QShortcut(QKeySequence("Alt+F4"), self, self.close)  # the desktop never sees it while the keyboard is held
        self._poll_timer = QTimer(self, interval=self._timing.watch_ms)
        self._poll_timer.timeout.connect(self._check_staff_idle)
        self._poll_timer.timeout.connect(self._restore_full_screen)
        self._poll_timer.start()
        self._build()
        self._refitter.request()
        self._open_on(self.flow.opening)

    def present(self) -> None:
        self.setGeometry(self.screen().geometry())  # for when there is no window manager to do it
        self.showFullScreen()
        self.activateWindow()
        self._presented = True
        wants_code = self.flow.needs_staff() or has_own_results(self._definition)
        if self.controller.screen.name == "wait" and wants_code:  # staff have just started it
            self._call_staff()

    def admit_staff(self) -> None:
        """Whoever has just started the kiosk from the window needs no PIN to enter the first respondent."""
        if self._pages.currentWidget() is self.pin:
            self._open_staff_page()

    def begin(self) -> None:
        """Press Start for whoever has just made the study. Consent and the volume check still follow."""
        if self._pages.currentWidget() is self.controller.view and self.controller.screen.name == "welcome":
            self.controller.go(self.controller.screen.choices["middle"].act)
        self.admit_staff()

    def _build(self) -> None:
        self._definition, self._version = self._asking.definition, self._asking.edition.name
        self.flow = SittingFlow(self._asking, self._refitter.request, once=self._once)
        self.controller = Controller(self, self._asking, self.flow, self._system_voice(), self._timing)
        self.controller.staff_wanted.connect(self._call_staff)
        self.controller.changed.connect(self._screen_changed)
        self.controller.failed.connect(self._halt)
        self._pages.addWidget(self.controller.view)
        self._pages.setCurrentWidget(self.controller.view)
        roster = (row.code for row in self._asking.file.ledger.roster.listed)
        findings = kiosk_findings(self._definition, self.flow.languages, self.controller.voice, roster)
        self._notices.findings = list(findings)

    def _open_on(self, first: Callable[[], Screen]) -> None:
        self.controller.go(first)
        if self._notices.any_unseen_fault():
            self._return_to = self.controller.pause()
            self._open_staff_page()

    # Between sittings

    @property
    def progress(self) -> Progress | None:
        return self._refitter.progress

    @property
    def refitting(self) -> bool:
        return self._refitter.worker.busy

    def _fitted(self, up_to_date: bool) -> None:
        self.flow.fitted |= up_to_date
        self._notices.goal_reached = bool(self.progress and self.progress.done)
        if self.staff:
            self.staff.show_progress(self.progress)
        self._screen_changed()

    def _screen_changed(self) -> None:
        screen = self.controller.screen
        self.last_result.note_sitting()
        if self._pages.currentWidget() is not self.controller.view:
            return
        if screen.when_fitted and self.flow.fitted:
            QTimer.singleShot(0, self, self._go_on_once_fitted)
        elif screen.fresh and self._once and self.flow.anyone_finished:
            QTimer.singleShot(0, self, self._leave)
        elif screen.fresh and self._edited():
            QTimer.singleShot(0, self, self._follow_edit)
        elif screen.staff and (self.failure or self._notices.any_unseen()):
            button = self.controller.view.tools["staff"]
            button.configure(button.label, "warning" if self.failure else "flag", "notice")

    def _go_on_once_fitted(self) -> None:
        if act := self.controller.screen.when_fitted:
            self.controller.go(act)

    def _edited(self) -> bool:
        """Whether an edit or a merge has changed the study while the kiosk was open."""
        return self._asking.edition.name != self._version

    def _follow_edit(self) -> None:
        if self.controller.screen.fresh and self._edited():
            old, old_flow = self.controller, self.flow
            old.close()
            self._build()
            old.view.deleteLater()
            old.deleteLater()
            self.flow.enrolment, self.flow.fitted = old_flow.enrolment, old_flow.fitted
            self.flow.last_codes = old_flow.last_codes
            self.controller.go(self.flow.welcome)

    # When something cannot be stored or heard

    def _halt(self, error: Exception) -> None:
        if self.failure is None and not self._shut:
            if isinstance(error, InputError | StorageError | SoundLost):
                self.failure = together(error.problems)
            else:
                self.failure = Message("kiosk.own_fault", error=repr(error))
            QTimer.singleShot(0, self, lambda: self._show_halt(error))  # once the step that failed has unwound

    def _show_halt(self, error: Exception) -> None:
        self._failed_on = self._return_to or self.controller.pause()
        self._return_to = self.flow.halted(unheard=isinstance(error, SoundLost))
        self._back_to_respondent()

    # Staff

    def _call_staff(self) -> None:
        if self._pages.currentWidget() is not self.controller.view:
            return
        self._return_to = self.controller.pause()
        if self._asking.definition.kiosk.pin:
            self._show_page(self.pin)
            self.pin.ask()
        else:
            self._open_staff_page()

    def _open_staff_page(self) -> None:
        notices, counts = self._notices.read(), {}
        with suppress(StorageError):
            counts = self._asking.file.group_counts()
        behind = self._return_to or self.controller.screen
        between = behind.name in _LAST_PAGES or (behind.staff and not self.flow.under_way and behind.name != "unheard")
        busy = bool(self.failure) or not between
        stopped = [Message("kiosk.stopped", why=self.failure)] if self.failure else []
        test = [Message("kiosk.test")] if self._asking.file.test else []
        data = StaffPageData(
            self._asking.definition,
            self.progress,
            counts,
            [word(notice) for notice in (*stopped, *test, *notices)],
            None if busy else EnrolmentForm(self._asking, self.flow.enrolment, sorted(counts)),
            not busy and self.flow.needs_staff(),
            self._awake,
            tr("Try again") if self.failure else tr("Go back") if busy else tr("Hand over"),
            None if busy else self.flow.last_codes,
            None if busy else self.last_result.offer(),
        )
        self.staff = StaffPage(data, self._set_pin)
        self.staff.setStyleSheet(staff_style(current_palette()))
        self.staff.handed_back.connect(self._go_back if busy else self._hand_over)
        self.staff.closed.connect(self._enter_nobody)
        self.staff.left.connect(self._leave)
        self._pages.addWidget(self.staff)
        self._show_page(self.staff)
        awaited = behind.name == "wait" or (behind.name in _LAST_PAGES and self._definition.kiosk.enrol == "staff")
        by_code = self._asking.finder.has_roster or (awaited and has_own_results(self._definition))
        (self.staff.code if by_code and not busy else self.staff.main).setFocus()
        self._lockdown.release()  # staff need the volume keys

    def _set_pin(self, pin: str) -> str:
        try:
            self._asking.file.set_pin(hash_pin(pin, self._definition.title))
        except StorageError as error:
            return word(together(error.problems))
        self._lock()
        return tr("The PIN is set. Leaving now takes it.")

    def _enter_nobody(self) -> None:
        self._hand_over(self.flow.enrolment.used())

    def _hand_over(self, nobody: Enrolment | None = None) -> None:
        if self.staff and self.staff.form:
            self.flow.enrolment = nobody or self.staff.form.enrolment()
        resuming = self._return_to is not None and self._return_to.name in ("resume", "moment")
        self._back_to_respondent(None if resuming else self.flow.welcome)

    def _go_back(self) -> None:
        failed, self._failed_on, self.failure = self._failed_on, None, None

        def again() -> Screen:
            self._refitter.request()
            return self.flow.recovered(failed) if failed and failed.name else self.flow.opening()

        self._back_to_respondent(again if failed else None)

    def _back_to_respondent(self, act: Callable[[], Screen] | None = None) -> None:
        screen, self._return_to = self._return_to or self.controller.screen, None
        self._show_page(self.controller.view)
        if self.staff:
            self.controller.speakers.accept()
            self.staff.deleteLater()
            self.staff = None
        self._lock()
        self.controller.go(act or (lambda: screen))

    def _show_page(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self._last_input = self._timing.clock()
        if app := QGuiApplication.instance():
            (app.removeEventFilter if page is self.controller.view else app.installEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Only while a page for staff shows."""
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self._last_input = self._timing.clock()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._pages.currentWidget() is self.pin:
            self._back_to_respondent()

    def _check_staff_idle(self) -> None:
        page, waited = self._pages.currentWidget(), self._timing.clock() - self._last_input
        if page is not self.controller.view and waited > (_PIN_SECONDS if page is self.pin else _STAFF_SECONDS):
            self._back_to_respondent()

    # Leaving

    def _leave(self) -> None:
        self._leaving = True
        self.close()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            QTimer.singleShot(0, self, self._lock)

    @property
    def _locked(self) -> bool:
        return self.isVisible() and not (self.staff or self._leaving) and bool(self._asking.definition.kiosk.pin)

    def _lock(self) -> None:
        if self._locked:
            self._lockdown.engage()

    def _restore_full_screen(self) -> None:
        """Gestures and menus that no program can block may minimise the window, or take it out of full screen."""
        if self._presented and (self.isMinimized() or not self.isFullScreen()) and self._locked:
            self.present()

    def closeEvent(self, event: QCloseEvent) -> None:
        app = QGuiApplication.instance()
        shutting_down = isinstance(app, QGuiApplication) and app.isSavingSession()
        if self._asking.definition.kiosk.pin and not (self._leaving or self.staff or shutting_down):
            event.ignore()
            self._call_staff()
            return
        self.shut()
        self.closed.emit()

    def shut(self) -> None:
        """Let go of the study, the keyboard and the speakers."""
        self._leaving = self._shut = True
        self._refitter.worker.abandon()
        self._poll_timer.stop()
        self._show_page(self.controller.view)
        self.controller.close()
        self._lockdown.release()
