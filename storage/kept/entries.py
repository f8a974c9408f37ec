"""One kept value: a pickle, in pieces, in a SQLCipher file. Only what was written under the same key is ever read."""

import copyreg
import io
import pickle
import zlib
from pathlib import Path
from typing import Any

from storage.cipher import Key
from storage.errors import Damaged
from storage.file.connection import StudyFile

MOST_BYTES = 500_000_000
PROTOCOL = 5
_PLAIN = {
    "builtins": ("slice", "range", "dict", "list", "set", "tuple", "int", "float"),
    "collections": ("Counter", "defaultdict"),
    "re": ("_compile",),
    "numpy": ("dtype", "ndarray", "broadcast_to"),
    "numpy._core.multiarray": ("_reconstruct", "scalar"),
    "numpy._core.numeric": ("_frombuffer",),
}


class _Reader(pickle.Unpickler):
    """Makes only arrays, containers and the engine's own types, none of which can reach a file or a process."""

    def find_class(self, module: str, name: str) -> Any:
        if name in _PLAIN.get(module, ()):
            return super().find_class(module, name)
        if module.startswith("engine.") and name.isidentifier():
            found = super().find_class(module, name)
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not kept.")


class _Pieces:
    def __init__(self, file: StudyFile) -> None:
        self._file, self._size = file, 0

    def write(self, piece: Any) -> None:
        content = pickle.PickleBuffer(piece).raw()
        self._size += len(content)
        if self._size > MOST_BYTES:
            raise pickle.PicklingError("Too large to keep.")
        self._file.run("INSERT INTO piece VALUES (?, ?)", zlib.crc32(content), content)


def connect(path: Path, key: Key) -> StudyFile:
    """Nothing is journalled or flushed: what a kill or a power cut tears is made again."""
    with StudyFile(path, key, wait=0).closed_on_failure() as file:
        for pragma in ("cipher_page_size = 65536", "journal_mode = OFF", "synchronous = OFF"):
            file.run(f"PRAGMA {pragma}")
    return file


def write(file: StudyFile, digest: bytes, value: object) -> None:
    import numpy as np  # reading may need none

    def reduced(array: np.ndarray) -> Any:
        """A broadcast array stays one: written out in full it is larger, and its sums differ in their last digit."""
        once = array[*(slice(None if stride else 1) for stride in array.strides), ...]
        return (np.broadcast_to, (once, array.shape)) if once.size < array.size else array.__reduce_ex__(PROTOCOL)

    with file.writing():
        file.run("CREATE TABLE made_from AS SELECT ? AS digest", digest)
        file.run("CREATE TABLE piece (crc, content)")
        writer = pickle.Pickler(_Pieces(file), PROTOCOL)
        writer.dispatch_table = {**copyreg.dispatch_table, np.ndarray: reduced}
        writer.dump(value)


def made_from(file: StudyFile) -> bytes:
    return bytes(file.value("SELECT digest FROM made_from"))


def read(file: StudyFile) -> Any:
    pieces = file.rows("SELECT crc, content FROM piece ORDER BY rowid")
    if any(crc != zlib.crc32(content) for crc, content in pieces):  # SQLCipher lets a page of zeros pass
        raise Damaged(file.path)
    whole = io.BytesIO(b"".join(content for _, content in pieces))
    del pieces
    return _Reader(whole).load()
