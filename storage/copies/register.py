"""What this laptop must never forget about a study, whichever copy is opened: withdrawals, and the newest passphrase.

The register is a study file that holds only those records, locked with that passphrase. It also keeps the keys that
the laptop used before, so that the newest passphrase opens older copies too.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from engine.study.problems import InputError
from storage import cipher
from storage.copies import places
from storage.copies.writing import relock
from storage.disk import remove_journal, staged
from storage.errors import Altered, Damaged, NotAStudy, PassphraseNeeded, StorageError
from storage.file import erasure, passphrases, schema
from storage.file.connection import StudyFile
from storage.laptop import home
from storage.laptop.lock import in_turn

Records = dict[str, list[dict[str, object]]]  # by table
_KEPT = {"withdrawal": "TRUE", "link": "TRUE", "event": passphrases.CHANGES}


@dataclass(frozen=True)
class Register:
    withdrawals: Records  # the marks, and the links through which they reach further
    changes: Records  # of passphrase
    key: cipher.Key | None
    rank: passphrases.Rank
    owed: tuple[str, ...]  # names for news that the backups have not yet had

    def erase_in(self, file: StudyFile) -> int:
        """Give a copy the withdrawals that it lacks. Returns the number of answers that went."""
        if not self.has_news_for(file):
            return 0
        with file.writing():
            _add(file, self.withdrawals)
            return erasure.erase(file)

    def has_news_for(self, file: StudyFile) -> bool:
        return any(_lacking(file, self.withdrawals).values())

    def outranks(self, file: StudyFile) -> bool:
        return self.key != file.key and self.rank > passphrases.rank(file)

    def relock(self, file: StudyFile) -> None:
        """Close a copy that the register outranks, and lock it with the newest passphrase."""
        assert self.key is not None
        with file.writing():
            _add(file, self.changes)
        relock(file, self.key)


def learn_from(file: StudyFile) -> Register:
    """Add to the register what this copy knows."""
    records, rank = _records(file), passphrases.rank(file)
    with in_turn(f"register-{file.id}"):
        with _opened(file) as register:
            _learn(register, records)
            if not (file.key and rank > passphrases.rank(register)):
                return _read(register)
            _relock(register, file.key)
        with _opened(file) as register:
            return _read(register)


def consult(file: StudyFile) -> Register:
    """Learn from the copy if the laptop's folder can be written. A full disk must not keep a study from being read."""
    with suppress(StorageError):
        return learn_from(file)
    with suppress(StorageError):
        if _path(file.id).exists():
            with _checked(file) as register:
                return replace(_read(register), owed=())
    return replace(_read(file), owed=())


def change_passphrase(file: StudyFile, key: cipher.Key) -> None:
    """The study and its backups follow when it is next opened for writing."""
    with in_turn(f"register-{file.id}"), _opened(file) as register:
        passphrases.record_change(register, key)
        _relock(register, key)


def settle(file: StudyFile, owed: tuple[str, ...]) -> None:
    with in_turn(f"register-{file.id}"), _opened(file) as register, register.writing():
        for name in owed:
            register.run("DELETE FROM chore WHERE name = ?", name)


def recall_keys(study: str) -> None:
    """Make the study's earlier keys known, if its newest passphrase has been given."""
    with in_turn(f"register-{study}"), suppress(InputError), StudyFile.open(_path(study)) as register:
        _recall_keys(register)


def _path(study: str) -> Path:
    return home.folder("registers") / study


@contextmanager
def _opened(file: StudyFile) -> Iterator[StudyFile]:
    try:
        register = _checked(file) if _path(file.id).exists() else _made(file)
    except (Altered, Damaged, NotAStudy):
        register = _made(file)
    with register:
        if register.format < schema.latest_format():
            register.migrate()
        _recall_keys(register)
        yield register


def _checked(file: StudyFile) -> StudyFile:
    try:
        return StudyFile.checked(_path(file.id))
    except PassphraseNeeded as error:
        if file.key and error.salt == file.key.salt:
            raise Damaged(error.path) from None
        raise PassphraseNeeded(file.path, wrong=error.wrong, changed=True) from None


def _made(file: StudyFile) -> StudyFile:
    """The backups hold every withdrawal that a lost register did, and those from before there was one."""
    with staged(_path(file.id), overwrite=True) as draft:
        with StudyFile.create(draft, file.id, file.key) as register, register.writing():
            register.run("CREATE TABLE earlier_key (salt BLOB PRIMARY KEY, derived BLOB NOT NULL) STRICT")
            for path in places.all_backups(file.id):
                with suppress(InputError), StudyFile.open(path) as backup:
                    _learn(register, _records(backup))
        remove_journal(_path(file.id))
    return StudyFile.open(_path(file.id))


def _recall_keys(register: StudyFile) -> None:
    for salt, secret in register.rows("SELECT salt, derived FROM earlier_key"):
        cipher.remember_key(cipher.Key(salt, secret))


def _learn(register: StudyFile, records: Records) -> None:
    if any(_lacking(register, records).values()):
        with register.writing():
            before = _read(register).withdrawals
            _add(register, records)
            if _read(register).withdrawals != before:
                _owe(register)


def _relock(register: StudyFile, key: cipher.Key) -> None:
    with register.writing():
        _owe(register)
        if old := register.key:
            register.run("INSERT INTO earlier_key VALUES (?, ?) ON CONFLICT DO NOTHING", old.salt, old.secret)
    relock(register, key)


def _owe(register: StudyFile) -> None:
    register.run("INSERT INTO chore VALUES (?)", schema.new_id())


def _read(register: StudyFile) -> Register:
    records, gone = _records(register), erasure.Marks.of(register).respondents
    links = [link for link in records["link"] if link["respondent"] in gone]
    return Register(
        {"withdrawal": records["withdrawal"], "link": links},
        {"event": records["event"]},
        register.key,
        passphrases.rank(register),
        tuple(name for (name,) in register.rows("SELECT name FROM chore")),
    )


def _records(file: StudyFile) -> Records:
    """A record that fails its checksum is left out, since a garbled mark could erase someone else."""
    records: Records = {}
    with file.reading():
        for table, condition in _KEPT.items():
            columns = file.columns(table)
            rows = file.rows(f"SELECT crc, {', '.join(columns)} FROM {table} WHERE {condition}")
            records[table] = [dict(zip(columns, row, strict=True)) for crc, *row in rows if schema.checksum(row) == crc]
    return records


def _lacking(file: StudyFile, records: Records) -> Records:
    held = {table: {name for (name,) in file.rows(f"SELECT id FROM {table} WHERE {_KEPT[table]}")} for table in records}
    return {table: [row for row in rows if row["id"] not in held[table]] for table, rows in records.items()}


def _add(file: StudyFile, records: Records) -> None:
    for table, rows in _lacking(file, records).items():
        file.append(table, rows)
