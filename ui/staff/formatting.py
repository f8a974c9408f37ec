"""Counts, messages and errors as the window words them, and lists as users type them."""

from collections.abc import Sequence

from engine.messages import Text
from engine.study.problems import InputError
from storage.errors import StorageError
from ui.i18n.text import tr
from ui.i18n.wording import word


def worded(messages: Sequence[Text], most: int) -> list[str]:
    more = [tr("…and {n} more.", n=len(messages) - most)] if len(messages) > most else []
    return [*map(word, messages[:most]), *more]


def error_texts(error: BaseException) -> Sequence[Text]:
    return error.problems if isinstance(error, InputError | StorageError) else str(error).splitlines()


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def answers(count: int) -> str:
    return tr("1 answer") if count == 1 else tr("{n:,} answers", n=count)


def respondents(count: int) -> str:
    return tr("1 respondent") if count == 1 else tr("{n:,} respondents", n=count)


def answers_from(answered: int, people: int) -> str:
    return tr("{answers} from {respondents}", answers=answers(answered), respondents=respondents(people))
