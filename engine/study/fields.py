"""What every table of a definition shares."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_serializer

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Count = Annotated[int, Field(ge=1, le=10**9)]


class Table(BaseModel):
    """Frozen, and strict about keys so that a misspelt one cannot pass unnoticed."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, serialize_by_alias=True)


TableT = TypeVar("TableT", bound=Table)


class Overrides(Table):
    """A table of which only the keys that were given count, and are stored."""

    @model_serializer
    def given(self) -> dict[str, Any]:
        return {key: value for key, value in self if key in self.model_fields_set}

    def over(self, usual: TableT) -> TableT:
        return usual.model_copy(update=self.given())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Overrides) and self.given() == other.given()

    def __hash__(self) -> int:
        return hash(tuple(self.given().items()))


def is_empty(value: object) -> bool:
    """For `exclude_if`: a key is stored only when set, so that studies without it stay as they are."""
    return not value
