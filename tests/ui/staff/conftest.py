import shutil

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from tests.fieldwork import posterior_of
from tests.ui.kiosk.conftest import _application  # noqa: F401
from tests.ui.kiosk.harness import make_study, study, texts
from tests.ui.staff.harness import Clock, User
from ui.i18n.language import set_language
from ui.kiosk.controller import Timing
from ui.operations.importing import import_table
from ui.staff.jobs import Cancelled


@pytest.fixture
def estimates():
    """For a test that looks at Today's estimate of how far the study has got. It takes a full fit after each change."""


def _no_estimate(*_):
    raise Cancelled


@pytest.fixture
def users(_application, request, tmp_path_factory, monkeypatch):  # noqa: F811
    """Opens a window, for someone whose home folder is new. `users.revealed` is what other programs were to open."""
    home, opened, palette = tmp_path_factory.mktemp("person"), [], QApplication.palette()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))

    def open_window(**options):
        opened.append(User(**options))
        return opened[-1]

    open_window.home, open_window.revealed = home, []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not open_window.revealed.append(url.toLocalFile()))
    monkeypatch.setattr("ui.kiosk.window.Timing", lambda: Timing(Clock.now, confirm_ms=0))
    if "estimates" not in request.fixturenames:
        monkeypatch.setattr("ui.operations.status.progress_by_part", _no_estimate)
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
def fitted_once(tmp_path_factory, laptop):
    """Gives the study that `build` makes in a folder, with its backups and kept fit, as it was when it was first made.

    Both go by the file's place, so each test finds a fresh copy in that same place.
    """

    def copy_of(build):
        root, home = tmp_path_factory.getbasetemp() / build.__name__, laptop("first")
        folder, first = root / "in use", root / "as made"
        shutil.rmtree(folder, ignore_errors=True)
        if first.exists():
            shutil.copytree(first / "study", folder)
            shutil.copytree(first / "laptop", home, dirs_exist_ok=True)
        else:
            folder.mkdir(parents=True)
            posterior_of(build(folder))
            shutil.copytree(folder, first / "study")
            shutil.copytree(home, first / "laptop")
        return folder / "study.binquire"

    return copy_of


def nine_answers(folder):
    path = make_study(folder, study(stimuli=texts(3)))
    rows = [f"{who},s{a},s{b}" for who in ("ann", "bo", "cy") for a, b in ((0, 1), (1, 2), (0, 2))]
    path.with_name("given.csv").write_text("\n".join(["respondent,winner,loser", *rows]))
    import_table(path, path.with_name("given.csv"))
    return path


@pytest.fixture
def answered(fitted_once):
    """A study like `path`, with three answers from each of ann, bo and cy."""
    return fitted_once(nine_answers)
