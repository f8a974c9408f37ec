"""What SQL can tell of the log without a ledger."""

from engine.study.records import Presentation
from storage.file.connection import StudyFile
from storage.file.ledger import PRESENTED

ANSWERS = "answer a JOIN presentation p ON p.id = a.presentation JOIN sitting s ON s.id = p.sitting"
_REAL_ANSWERS = f"{ANSWERS} WHERE NOT test"


def count_events(file: StudyFile) -> dict[str, int]:
    """By kind. Several in one sitting count once, and those of test sittings not at all."""
    rows = file.rows(
        "SELECT kind, count(DISTINCT coalesce(event.sitting, event.id)) FROM event "
        "LEFT JOIN sitting ON sitting.id = event.sitting WHERE NOT coalesce(test, 0) GROUP BY kind"
    )
    return {str(kind): int(n) for kind, n in rows}


def has_real_answers(file: StudyFile) -> bool:
    """Whether an edit could change what stored answers mean."""
    return bool(file.value(f"SELECT 1 FROM {_REAL_ANSWERS} LIMIT 1"))


def answers_by_pair(file: StudyFile) -> dict[Presentation, int]:
    pairs = f"SELECT question, left_side, right_side, count(*) FROM {_REAL_ANSWERS} AND kind = 'pair' GROUP BY 1, 2, 3"
    return {Presentation("pair", asked, "", left, right): count for asked, left, right, count in file.rows(pairs)}


def distinct_presentations(file: StudyFile) -> list[Presentation]:
    return [Presentation(*row) for row in file.rows(f"SELECT DISTINCT {PRESENTED} FROM presentation")]
