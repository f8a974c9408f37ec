"""A sitting's course, and its time of day, as events. A course is written whole at each change, and the last stands."""

from functools import cache

from pydantic import TypeAdapter, ValidationError

from engine.study.records import NO_COURSE, Course

COURSE, CLOCK = "course", "clock"


def read_course(detail: dict[str, object]) -> Course:
    try:
        return _adapter().validate_python(detail)
    except ValidationError:  # only in a file that was tampered with
        return NO_COURSE


@cache
def _adapter() -> TypeAdapter[Course]:
    return TypeAdapter(Course)
