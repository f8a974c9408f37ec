"""However little a study has to go on, its export fits the schema and claims nothing that no answer bears on."""

import json
from random import Random

import pytest

from engine.analysis.facts import RecordFacts
from engine.analysis.protocol.fitting import fitted_parts
from engine.study.parsing import parse
from engine.study.validation.cross_check import cross_check
from storage.export import write_export
from storage.export.personal import write_personal_scores
from storage.export.protocol import write_protocol_tables
from tests.storage.test_export import VALIDATOR, unexplained_nulls
from tests.stress import degenerate, protocols
from tests.stress.generated import seeds
from tests.stress.test_generated_input import short_fits  # noqa: F401
from ui.i18n.wording import english

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def valid_definition(random):
    while True:
        definition, problems = parse(protocols.definition(random))
        if not (problems or cross_check(definition)):
            return definition


def assert_honest(found):
    unanswered = {(row.dimension, row.target) for row in found.theta if not row.answers}
    answered = {row.dimension for row in found.theta if row.answers}
    assert all(row.note for row in found.theta if not row.answers)
    assert not [v for v in found.verdicts if {(v.dimension, v.a), (v.dimension, v.b)} & unanswered]
    assert not [rank for rank in found.ranks if (rank.dimension, rank.target) in unanswered]
    assert {name for name, value in found.uncertainty.reliability.items() if value is not None} <= answered
    assert {d.dimension for d in found.contrasts.differences if d.verdict not in (None, "uncertain")} <= answered
    for dimension, best in (found.best or {}).items():
        assert dimension in answered or best.probability in (None, 1)  # 1 where nothing is left out
    for worth in found.attributes or ():
        if (worth.dimension, f"{worth.attribute}={worth.level}") in unanswered and worth.sd:
            assert worth.note
    for each in found.options.trade_offs if found.options else ():
        assert each.median is None or (each.dimension, f"{each.attribute}={each.level}") not in unanswered
    assert not [label for label in found.labels or () if label.settled and not label.votes and label.lower < 1]
    if not found.observations.answered:
        assert found.warnings
        assert (found.grade.level, found.progress.done) == ("E", False)
    if found.observations.respondents < 3:
        assert found.grade.level in "EDC"


@seeds(len(degenerate.WAYS))
def test_a_degenerate_study_gives_an_honest_export(tmp_path, seed):
    random = Random(seed)
    study = degenerate.study(random, valid_definition(random), degenerate.WAYS[seed % len(degenerate.WAYS)])
    found, parts = fitted_parts(study, RecordFacts("test"))
    write_export(tmp_path, found, english)
    write_protocol_tables(tmp_path, study, found)
    write_personal_scores(tmp_path, *(part.fit for part in parts.values()))
    written = json.loads((tmp_path / "posterior.json").read_text(encoding="utf-8"), parse_constant=pytest.fail)
    VALIDATOR.validate(written)
    assert found.observations.answered + found.observations.skipped == study.size
    assert all(path.endswith(("/level", "/target")) for path in unexplained_nulls(written))  # these only name a row
    for each in (found, *(part.posterior for part in parts.values())):
        assert_honest(each)
