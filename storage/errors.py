"""What can go wrong with a study file."""

from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError


class StorageError(Exception):
    """The disk would not do what was asked. What was stored before is untouched."""

    def __init__(self, problem: Message) -> None:
        self.problems = (problem,)
        super().__init__(problem)

    def __str__(self) -> str:
        """For a traceback. The default would format the message, which raises."""
        return repr(self.problems)


class BrokenConstraint(StorageError):
    """A record breaks the file's rules, as when its parent is gone."""


class _Unopenable(InputError):
    code: str

    def __init__(self, path: Path) -> None:
        self.path = path
        super().__init__([Message(self.code, path=path)])


class NoSuchStudy(_Unopenable):
    code = "file.missing"


class NotAStudy(_Unopenable):
    code = "file.not_a_study"


class Altered(_Unopenable):
    code = "file.altered"


class Damaged(_Unopenable):
    code = "file.damaged"


class PassphraseNeeded(InputError):
    """Ask for the passphrase, hand it to `storage.cipher.remember` and try again."""

    def __init__(self, path: Path, *, wrong: bool, salt: bytes = b"", changed: bool = False) -> None:
        self.path, self.salt, self.changed = path, salt, changed
        code = "passphrase.changed" if changed else "passphrase.wrong" if wrong else "passphrase.needed"
        self.wrong = wrong
        super().__init__([Message("passphrase.ask", path=path, cause=Message(code))])


class OlderPassphrase(InputError):
    """The target of a merge must first take the source's passphrase, as it does when it is next opened."""

    def __init__(self, target: Path, source: Path) -> None:
        self.source = source
        super().__init__([Message("passphrase.older", path=target, source=source)])


def unwritable(path: Path, error: OSError) -> StorageError:
    if isinstance(error, FileNotFoundError) and not path.parent.is_dir():
        return StorageError(Message("disk.no_folder", path=path, folder=path.parent))
    return StorageError(Message("disk.unwritable", path=path, reason=error.strerror or str(error)))


def problems_of(error: InputError | StorageError | OSError) -> tuple[Message, ...]:
    return (Message("disk.system_error", reason=str(error)),) if isinstance(error, OSError) else error.problems
