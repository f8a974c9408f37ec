"""Edits that are not yet a version, kept on this laptop under the study's own passphrase."""

import atexit
import hashlib
import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.messages import Message
from engine.study.problems import InputError
from storage.cipher import Key
from storage.disk import replace, staged
from storage.errors import Damaged, StorageError, unwritable
from storage.file.connection import StudyFile
from storage.laptop import home
from storage.notices import notify

_TABLES = ("draft (id INTEGER PRIMARY KEY, content TEXT NOT NULL)", "recording (name TEXT PRIMARY KEY, sound BLOB)")


def _place(study: str) -> Path:
    return home.folder("drafts") / study  # by id, so that the draft follows a file that is moved


def _recordings(study: str) -> Path:
    return home.folder() / "recordings" / study


def _opened(path: Path, key: Key | None) -> StudyFile:
    """A draft keeps its key when an older copy of the study is edited."""
    if path.stat().st_size:
        with suppress(InputError):
            return StudyFile.unlock(path)
    return StudyFile(path, key)


def _lay_out(file: StudyFile) -> None:
    for table in _TABLES:
        file.run(f"CREATE TABLE IF NOT EXISTS {table}")


def keep_draft(study: str, key: Key | None, content: dict[str, Any]) -> None:
    path = _place(study)
    try:
        path.touch(mode=0o600)
    except OSError as error:
        raise unwritable(path, error) from error
    with _opened(path, key) as file, file.writing():
        _lay_out(file)
        file.run("INSERT OR REPLACE INTO draft VALUES (1, ?)", json.dumps(content))
        for sound in _recordings(study).glob("*.wav"):
            if not file.value("SELECT 1 FROM recording WHERE name = ?", sound.name):
                file.run("INSERT INTO recording VALUES (?, ?)", sound.name, sound.read_bytes())


def kept_draft(study: str, key: Key | None) -> dict[str, Any] | None:
    path = _place(study)
    if not path.exists():
        return None
    try:
        with _opened(path, key) as file:
            _lay_out(file)
            for (sound,) in file.rows("SELECT sound FROM recording"):
                with suppress(StorageError):  # saving says that it is missing
                    keep_recording(study, sound)
            content: dict[str, Any] | None = json.loads(file.value("SELECT content FROM draft") or "null")
            return content
    except (Damaged, ValueError):
        notify(Message("draft.set_aside", path=replace(path, path.with_suffix(".damaged"))))
        return None


def relock_draft(study: str, key: Key | None) -> None:
    if key is None:
        return
    _place(study).with_suffix(".damaged").unlink(missing_ok=True)  # it cannot be locked
    if _place(study).exists():
        with suppress(InputError), StudyFile.unlock(_place(study)) as file:
            if file.key != key:
                with staged(file.path, overwrite=True) as draft:
                    file.export(draft, key)
                    file.close()


def keep_recording(study: str, sound: bytes) -> Path:
    """A prompt that the author recorded, as a plain file while the study is open. The draft keeps it from then on."""
    path = home.folder("recordings", study) / f"{hashlib.sha256(sound).hexdigest()[:16]}.wav"
    atexit.register(shutil.rmtree, path.parent, ignore_errors=True)
    try:
        path.touch(mode=0o600)
        path.write_bytes(sound)
    except OSError as error:
        raise unwritable(path, error) from error
    return path


def drop_recordings(study: str) -> None:
    shutil.rmtree(_recordings(study), ignore_errors=True)


def drop_draft(study: str) -> None:
    _place(study).unlink(missing_ok=True)
