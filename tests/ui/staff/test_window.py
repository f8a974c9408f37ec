"""Work in the background, desktop habits, and the window's words."""

import threading

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QPlainTextEdit, QTabBar, QWidget

from tests.ui.kiosk.harness import make_study, study, until
from ui.operations.respondents import set_excluded
from ui.staff.widgets.status_bars import JobBar
from ui.theme import DARK


def endless(ended):
    def work(on_progress):
        try:
            while not threading.Event().wait(0.005):
                on_progress(0.5)
        finally:
            ended.append(threading.current_thread())

    return work


def test_the_window_works_on_during_a_job_that_shows_its_progress_and_can_be_cancelled(user, path):
    ended, strip = [], user.window.findChild(JobBar)
    user.drop(path)
    place = user.find("All studies", QAbstractButton).pos()
    height = user.window.view.height()
    user.controller.run("Toiling…", endless(ended), ended.append)
    until(lambda: strip.isVisible() and strip.bar.value() == 500, 5)
    assert user.find("All studies", QAbstractButton).pos() == place and user.window.view.height() == height
    user.press("Data")
    assert user.window.view.place == "data"
    user.click("Cancel")
    assert ended != [threading.main_thread()] and len(ended) == 1
    assert "Cancelled" in user.said


def test_work_that_cannot_begin_yet_is_not_dropped_in_silence_but_a_double_click_is(user):
    ended = []
    for _ in range(2):
        user.controller.run("Toiling…", endless(ended), ended.append)
    assert (len(user.controller.jobs.running), user.said) == (1, "")
    until(user.window.findChild(JobBar).isVisible, 5)
    user.controller.run("Toiling…", ended.append, ended.append)
    assert "not begun" in user.said and not ended


def test_closing_asks_about_a_job_and_lets_it_undo_itself_first(user):
    ended = []
    user.controller.run("Toiling…", endless(ended), ended.append)
    user.window.closed.connect(lambda: ended.append("closed"))
    user.expect(user.answering("Cancel"), user.answering("Stop it and quit"))
    assert not user.window.close() and not ended and not user.controller.jobs.running[0].cancelled
    user.window.close()
    until(lambda: "closed" in ended, 5)
    assert ended.index("closed") == 1


def test_a_fault_of_our_own_is_shown_and_logged_without_its_message(user, laptop):
    user.controller.run("Toiling…", lambda _: int("".join(["an ", "answer"])), print)
    user.wait()
    assert "fault of its own" in user.said
    assert "an answer" not in (laptop("first") / "faults.log").read_text()


def test_size_appearance_and_language_are_remembered_and_edits_stay(users, path):
    user = users(size=(780, 640))
    user.drop(path)
    user.keys(Qt.Key.Key_2)
    user.type("Wording", "Which is softer?")
    user.menu("Dark")
    user.menu("繁體中文 (model-translated)")
    assert user.field("題目").toPlainText() == "Which is softer?"
    assert user.window.grab().toImage().pixelColor(QPoint(175, 300)).name() == DARK.page
    user.click("所有研究")
    user.wait()
    user.window.resize(780, 640)
    user.leave()
    later = users(size=None)
    assert later.window.size() == QSize(780, 640)
    assert "試用範例" in later.texts()


def test_every_page_fits_a_small_laptop_names_its_controls_and_shows_markup_as_text(users, tmp_path):
    """The size is 1366 by 768 at 125%, less a title bar."""
    user = users(size=(1093, 570))
    user.drop(make_study(tmp_path, study().replace('"Test"', '"<b>=1+1</b> & co"')))
    assert user.page.title.text() == "<b>=1+1</b> & co"

    def look():
        assert user.window.size() == QSize(1093, 570)
        shown = [widget for widget in user.window.findChildren(QWidget) if widget.isVisible()]
        for label in (widget for widget in shown if isinstance(widget, QLabel) and widget.text()):
            assert label.textFormat() == Qt.TextFormat.PlainText
        for field in (widget for widget in shown if isinstance(widget, QLineEdit | QPlainTextEdit | QComboBox)):
            assert field.accessibleName(), user.texts()
        for press in (widget for widget in shown if isinstance(widget, QAbstractButton) and widget.isEnabled()):
            assert press.accessibleName() or press.text() or isinstance(press.parent(), QTabBar)

    for page in ("Today", "Respondents", "Data", "Editor"):
        user.click(page)
        look()
    for _ in user.sections():
        look()
    user.menu("New study")
    user.more()
    look()


def test_an_operations_message_comes_in_chinese_with_the_users_own_text_unchanged(user, answered):
    user.drop(answered)
    user.menu("繁體中文 (model-translated)")
    user.menu("依代碼退出…", user.typing("{0} nobody", "尋找"))
    assert (
        user.said == f"{answered}: 沒有人使用代碼或退出代碼「{{0}} nobody」。 若是在另一台筆電上作答，請先同步或合併。"
    )


def test_the_chinese_window_leaves_alone_users_text_that_reads_like_one_of_its_own_sentences(user, answered):
    ours = "If they answered on another laptop, sync or merge first."
    command = "run `binquire restore`"
    set_excluded(answered, "ann", f"excluded: {ours}")
    user.drop(answered)
    user.menu("繁體中文 (model-translated)")
    user.menu("依代碼退出…", user.typing(f"{ours} {command}", "尋找"))
    assert f"「{ours} {command}」" in user.said and user.said.endswith("若是在另一台筆電上作答，請先同步或合併。")
    user.click("受訪者")
    assert user.page.table.model().index(0, 6).data() == f"已排除：excluded: {ours}"
