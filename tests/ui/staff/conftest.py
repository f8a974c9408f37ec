import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from tests.ui.kiosk.conftest import _application  # noqa: F401
from tests.ui.kiosk.harness import make_study, study, texts
from tests.ui.staff.harness import User
from ui.i18n.language import set_language
from ui.operations.importing import import_table


@pytest.fixture
def users(_application, tmp_path_factory, monkeypatch):  # noqa: F811
    """Opens a window, for someone whose home folder is new. `users.revealed` is what other programs were to open."""
    home, opened, palette = tmp_path_factory.mktemp("person"), [], QApplication.palette()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))

    def open_window(**options):
        opened.append(User(**options))
        return opened[-1]

    open_window.home, open_window.revealed = home, []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not open_window.revealed.append(url.toLocalFile()))
    yield open_window
    for each in opened:
        each.leave()
    set_language("en")
    QApplication.setPalette(palette)


@pytest.fixture
def user(users):
    return users()


@pytest.fixture
def path(tmp_path):
    """A study of three texts and one question."""
    return make_study(tmp_path, study(stimuli=texts(3)))


@pytest.fixture
def answered(path):
    """The same, with three answers from each of ann, bo and cy."""
    rows = [f"{who},s{a},s{b}" for who in ("ann", "bo", "cy") for a, b in ((0, 1), (1, 2), (0, 2))]
    path.with_name("given.csv").write_text("\n".join(["respondent,winner,loser", *rows]))
    import_table(path, path.with_name("given.csv"))
    return path
