"""An error that carries messages can be sent to another process, and named in a traceback."""

import pickle
import traceback
from pathlib import Path

import pytest

from engine.messages import Message
from engine.study.problems import InputError
from storage import errors
from storage.imports.comparing import Ambiguous
from storage.tables.cell_values import Unreadable
from ui.i18n.wording import english
from ui.operations.making import Reworded
from ui.operations.restoring import NoBackupHere

PATH, PROBLEM = Path("study.binquire"), Message("did_you_mean", name="nicer")
ERRORS = [
    InputError([PROBLEM]),
    *(kind(PROBLEM) for kind in (errors.StorageError, errors.BrokenConstraint, Ambiguous, Unreadable)),
    *(kind(PATH) for kind in (errors.NoSuchStudy, errors.NotAStudy, errors.Altered, errors.Damaged)),
    errors.PassphraseNeeded(PATH, wrong=True, salt=b"salt"),
    errors.OlderPassphrase(PATH, Path("copy.binquire")),
    Reworded(["nicer"]),
    NoBackupHere(PATH, []),
]
every_error = pytest.mark.parametrize("error", ERRORS, ids=lambda error: type(error).__name__)


@every_error
def test_it_survives_pickling(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.args, vars(copy)) == (type(error), error.args, vars(error))
    assert list(map(english, copy.problems)) == list(map(english, error.problems))


@every_error
def test_a_traceback_gives_its_code(error):
    assert error.problems[0].code in "".join(traceback.format_exception(error))
