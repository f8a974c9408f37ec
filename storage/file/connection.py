"""One open study file: the only place where a study's SQLite connection is made, and its errors given codes.

SQLite's locks belong to the process, and closing any handle on a file drops them all. So SQLCipher opens every study,
locked or not, and nothing else in the process opens one.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import sqlcipher3
from sqlite_utils import Database

from engine.messages import Message
from engine.study.problems import InputError
from storage import cipher
from storage.disk import meant
from storage.errors import Altered, BrokenConstraint, Damaged, NoSuchStudy, NotAStudy, PassphraseNeeded, StorageError
from storage.file import schema

Row = tuple[Any, ...]
WAIT_SECONDS = 30.0
_UNREADABLE = (sqlcipher3.SQLITE_CORRUPT, sqlcipher3.SQLITE_NOTADB)
_CAUSES = {
    sqlcipher3.SQLITE_FULL: "sqlite.full",
    sqlcipher3.SQLITE_READONLY: "sqlite.read_only",
    sqlcipher3.SQLITE_CANTOPEN: "sqlite.out_of_reach",
    sqlcipher3.SQLITE_BUSY: "sqlite.busy",
    sqlcipher3.SQLITE_IOERR: "sqlite.disk_failed",
    sqlcipher3.SQLITE_CONSTRAINT: "sqlite.constraint",
}


@dataclass
class Batch:
    """Records that one writer numbers in a row."""

    id: str = field(default_factory=schema.new_id)
    last: int = 0


class StudyFile:
    def __init__(self, path: Path, key: cipher.Key | None, wait: float = WAIT_SECONDS) -> None:
        """Connect, checking nothing. Everything but recovery uses `open` or `create`."""
        self.path, self.key, self.id = path, key, ""
        self.batch = Batch()
        with self._translated_errors():
            # SQLite takes no host in an address, so a Windows share goes in as part of the path.
            uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
            self._sql = sqlcipher3.connect(
                f"{uri}?mode=rw", uri=True, timeout=wait, isolation_level=None, check_same_thread=False
            )
            if key:
                self._sql.execute(f'PRAGMA key = "{key.literal}"')
                self._sql.execute("PRAGMA cipher_log_level = NONE")

    @classmethod
    def open(cls, path: Path, wait: float = WAIT_SECONDS) -> Self:
        """Open a study of this or an older format, writing nothing to it."""
        if not path.is_file():
            raise NotAStudy(path) if path.exists() else NoSuchStudy(path)
        with cls.unlock(path, wait).closed_on_failure() as file:
            file._identify()
        return file

    @classmethod
    def checked(cls, path: Path, *, contents: bool = True) -> Self:
        with cls.open(path).closed_on_failure() as file:
            file.check(contents=contents)
        return file

    @classmethod
    def unlock(cls, path: Path, wait: float = WAIT_SECONDS) -> Self:
        """Connect with whatever key the file needs."""
        if file := cls._try(path, None, wait):
            return file
        salt = salt_of(path)
        if not salt.startswith(cipher.MARK):
            raise NotAStudy(path)
        for key in (keys := cipher.keys_for(salt)):
            if file := cls._try(path, key, wait):
                return file
        raise Damaged(path) if path.stat().st_size < 4096 else PassphraseNeeded(path, wrong=bool(keys), salt=salt)

    @classmethod
    def _try(cls, path: Path, key: cipher.Key | None, wait: float) -> Self | None:
        file = cls(path, key, wait)
        try:
            file._sql.execute("PRAGMA schema_version").fetchall()
        except UnicodeDecodeError:
            pass
        except sqlcipher3.Error as error:
            if error.sqlite_errorcode == sqlcipher3.SQLITE_NOTADB:
                file.close()
                return None
            if error.sqlite_errorcode == sqlcipher3.SQLITE_BUSY:  # the key is still in doubt
                with file, file._translated_errors():
                    raise
            # Any other error comes again, in words, at the first use.
        return file

    @classmethod
    def create(cls, draft: Path, study: str, key: cipher.Key | None) -> Self:
        """Lay out an empty file."""
        with cls(draft, key).closed_on_failure() as file:
            file._configure()
            with file.writing():
                file.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                file.migrate()
                file.run("INSERT INTO study VALUES (?)", study)
        file.id = study
        return file

    def _configure(self) -> None:
        for pragma in (
            "trusted_schema = OFF", "cell_size_check = ON", "foreign_keys = ON", "synchronous = EXTRA",
            "fullfsync = ON", "secure_delete = ON", "cache_size = -16384",
        ):  # fmt: skip
            self.run(f"PRAGMA {pragma}")

    def _identify(self) -> None:
        if self.value("PRAGMA application_id") != schema.APPLICATION_ID or self.format < 1:
            raise NotAStudy(self.path)
        if self.format > schema.latest_format():
            raise InputError([Message("file.newer_format", path=self.path)])
        self._configure()
        found, expected = set(self.rows("SELECT type, sql FROM sqlite_master")), schema.layout(self.format)
        # Someone's own views, tables and indexes are never run or read. A trigger would be.
        if not expected <= found or any(kind == "trigger" for kind, _ in found - expected):
            raise Altered(self.path)
        self.id = self.value("SELECT id FROM study")
        if not (isinstance(self.id, str) and self.id.isascii() and self.id.isalnum()):  # it names a backup folder
            raise Damaged(self.path)

    @property
    def format(self) -> int:
        return int(self.value("PRAGMA user_version"))

    def migrate(self) -> None:
        with self.writing(), self._translated_errors():
            schema.MIGRATIONS.apply(Database(self._sql, execute_plugins=False, recursive_triggers=False))
            self.run(f"PRAGMA user_version = {schema.latest_format()}")

    def check(self, *, contents: bool = True) -> None:
        """Check every page and, at ten times the cost, every index, record and media file."""
        with self.reading():
            sound = self.value(f"PRAGMA {'integrity' if contents else 'quick'}_check(1)") == "ok"
            if not sound or (contents and not self._contents_are_sound()):
                raise Damaged(self.path)

    def _contents_are_sound(self) -> bool:
        for table in schema.LOG:
            for chunk in self.chunks(f"SELECT crc, {', '.join(self.columns(table))} FROM {table}"):
                if any(row[0] != schema.checksum(row[1:]) for row in chunk):
                    return False
        return all(self._media_hash(number) == name for number, name in self.rows("SELECT rowid, hash FROM media"))

    def _media_hash(self, number: int) -> str:
        """In pieces, since one video may not fit in memory."""
        found = hashlib.sha256()
        with (
            self._translated_errors(),
            closing(self._sql.open_blob("media", "content", number, readonly=True)) as content,
        ):
            while piece := content.read(2**20):
                found.update(piece)
        return found.hexdigest()

    def export(self, empty: Path, key: cipher.Key) -> None:
        """Copy everything into an empty file, under another key."""
        self.run("ATTACH ? AS copy KEY ?", str(empty.absolute()), key.literal)
        try:
            with self.reading():
                self.rows("SELECT sqlcipher_export('copy')")
                for pragma in ("application_id", "user_version"):
                    self.run(f"PRAGMA copy.{pragma} = {self.value(f'PRAGMA {pragma}')}")
        finally:
            self.run("DETACH copy")

    def prove_writable(self) -> None:
        """Fail now rather than at the first respondent's first answer. The file is left as it was."""
        self.run("BEGIN IMMEDIATE")
        try:
            self.run("INSERT INTO chore VALUES ('trial')")
        finally:
            if self._sql.in_transaction:
                self.run("ROLLBACK")

    @contextmanager
    def closed_on_failure(self) -> Iterator[Self]:
        try:
            yield self
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._sql.close()

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # SQLite's own message quotes a garbled schema
            raise Damaged(self.path) from error
        except sqlcipher3.Error as error:
            code = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF
            undecodable = not code and isinstance(error, sqlcipher3.OperationalError)  # the driver's own, of a text
            if code in _UNREADABLE or undecodable:
                raise Damaged(self.path) from error
            cause = Message(_CAUSES.get(code, "sqlite.other"), reason=str(error))
            kind = BrokenConstraint if code == sqlcipher3.SQLITE_CONSTRAINT else StorageError
            raise kind(Message("sqlite.failed", path=meant(self.path), cause=cause)) from error

    def run(self, sql: str, *values: object) -> int:
        """The number of rows changed."""
        with self._translated_errors():
            return int(self._sql.execute(sql, values).rowcount)

    def rows(self, sql: str, *values: object) -> list[Row]:
        with self._translated_errors():
            return list(self._sql.execute(sql, values))

    def value(self, sql: str, *values: object) -> Any:
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def chunks(self, sql: str, *values: object) -> Iterator[list[Row]]:
        with self._translated_errors():
            cursor = self._sql.execute(sql, values)
            while chunk := cursor.fetchmany(500):
                yield chunk

    def columns(self, table: str) -> list[str]:
        """The columns that make up a record, its id first."""
        return [row[1] for row in self.rows(f"PRAGMA table_info({table})") if row[1] not in schema.BOOKKEEPING]

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self._sql.in_transaction:
            yield
            return
        self.run(begin)
        try:
            yield
            self.run("COMMIT")
        except BaseException:
            if self._sql.in_transaction:
                self.run("ROLLBACK")
            raise

    def reading(self) -> AbstractContextManager[None]:
        """See one state of the file throughout."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[None]:
        """All or nothing, and on disk at the end of the outermost block."""
        return self._transaction("BEGIN IMMEDIATE")

    def insert(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        with self._translated_errors():
            self._sql.executemany(sql, rows)

    def add(self, table: str, **fields: object) -> str:
        """Append one record under a new id, and return the id."""
        record = schema.new_id()
        self.append(table, [{"id": record, **fields}])
        return record

    def append(self, table: str, records: Sequence[Mapping[str, object]], batch: Batch | None = None) -> None:
        """Append records to a batch, by default this connection's, which no other file or process ever extends."""
        if not records:
            return
        batch = batch or self.batch
        with self.writing():
            number = self.value("SELECT n FROM batch WHERE id = ? AND whole = ?", batch.id, batch.last)
            if number is None:  # the first write, or the first after one that failed
                batch.id, batch.last = schema.new_id(), 0
                number = self.value("INSERT INTO batch (id, whole, last) VALUES (?, 0, 0) RETURNING n", batch.id)
            columns = self.columns(table)
            contents = ([record.get(column) for column in columns] for record in records)
            rows = [(number, seq, schema.checksum(row), *row) for seq, row in enumerate(contents, batch.last + 1)]
            self.insert(table, ("batch", "seq", "crc", *columns), rows)
            batch.last += len(rows)
            self.run("UPDATE batch SET whole = ?1, last = ?1 WHERE n = ?2", batch.last, number)

    def counts(self) -> list[int]:
        return [self.count(table) for table in ("media", *schema.LOG)]

    def count(self, table: str) -> int:
        return int(self.value(f"SELECT count(*) FROM {table}"))


def salt_of(path: Path) -> bytes:
    """A file's first 16 bytes, which SQLCipher reads through its own handle."""
    with StudyFile(path, None) as file:
        file.run(f"PRAGMA key = \"x'{bytes(32).hex()}'\"")
        return bytes.fromhex(file.value("PRAGMA cipher_salt"))
