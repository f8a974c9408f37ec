"""Counts, burden and respondents over all parts. Counts and times are exact; estimates are weighted means."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from engine.analysis.answering.burden import Burden, Fatigue, Load, of_sittings, seconds_of
from engine.analysis.answering.observations import Observations
from engine.analysis.answering.respondents import RespondentFindings
from engine.analysis.estimates import Estimate, Rate, Unknown, wilson
from engine.analysis.posterior import Posterior
from engine.analysis.scores.disagreement import Camp
from engine.messages import Message
from engine.study.records import Answer, Study

_IN_NO_PART = Unknown(Message("unknown.in_no_part"))
_OF_ONE_FIT = ("own_view", "leniency", "leniency_sd", "side_habit", "side_habit_sd", "infit", "outfit")


def _rate(rates: Iterable[Rate | None]) -> Rate | Unknown:
    known = [each for each in rates if each]
    return wilson(sum(r.count for r in known), sum(r.total for r in known)) if known else _IN_NO_PART


def _mean(estimates: Iterable[tuple[Estimate | None, int]]) -> Estimate | Unknown:
    """Its SD and bounds are means too, as if the parts' errors went together: the same people may be in each."""
    known = [(estimate, weight) for estimate, weight in estimates if estimate and weight]
    if not known:
        return _IN_NO_PART
    total = sum(weight for _, weight in known)
    return Estimate(**{key: sum(getattr(e, key) * w for e, w in known) / total for key in Estimate.model_fields})


def _times(answers: Iterable[Answer]) -> list[float]:
    return [answer.seconds for answer in answers if answer.seconds is not None]


def pooled_observations(study: Study, parts: Sequence[Posterior]) -> Observations:
    each = [part.observations for part in parts]
    return Observations.of(
        **{key: sum(getattr(o, key) for o in each) for key in ("answered", "skipped", "ties", "fitted", "effective")},
        lapse_rate=_mean((o.lapse_rate, o.fitted) for o in each),
        respondents=len({person.id for part in parts for person in part.respondents}),
        sittings=len(study.sittings),
        by_purpose=dict(sorted(sum((Counter(o.by_purpose) for o in each), Counter[str]()).items())),
    )


def pooled_burden(study: Study, parts: Mapping[str, Posterior]) -> Burden:
    answers, kinds = [answer for sitting in study.sittings for answer in sitting.answers], defaultdict(list)
    for name, part in parts.items():
        for kind, load in part.burden.by_kind.items():
            kinds["rating" if name in study.definition.rating_parts else kind].append(load)
    overall = _load([part.burden for part in parts.values()], answers)
    return Burden.of(
        **overall | of_sittings(study),
        by_question={name: load for part in parts.values() for name, load in part.burden.by_question.items()},
        by_kind={
            kind: Load.of(**_load(loads, [answer for answer in answers if answer.presentation.kind == kind]))
            for kind, loads in sorted(kinds.items())
        },
    )


def _load(loads: Sequence[Load], answers: Sequence[Answer]) -> dict[str, object]:
    rates = ("skips", "inconsistency", "repeat_inconsistency", "dropout")
    trends = {key: _mean((getattr(x.fatigue, key), x.presented) for x in loads) for key in ("log_seconds", "skip_rate")}
    return {
        "presented": sum(load.presented for load in loads),
        "seconds": seconds_of(np.array(_times(answers))),
        "ties": sum(load.ties for load in loads),
        "fatigue": Fatigue.of(**trends),
        **{key: _rate(getattr(load, key) for load in loads) for key in rates},
    }


def pooled_respondents(study: Study, parts: Sequence[Posterior], camps: Sequence[Camp]) -> list[RespondentFindings]:
    """A habit comes from the first of `parts` that has it, since each part has its own average respondent."""
    rows: dict[str, list[RespondentFindings]] = defaultdict(list)
    times: dict[str, list[float]] = defaultdict(list)
    for person in (person for part in parts for person in part.respondents):
        rows[person.id].append(person)
    for sitting in study.sittings:
        times[sitting.respondent.code] += _times(sitting.answers)
    camp = {code: place for place, each in enumerate(camps) for code in each.respondents}
    return [_respondent(rows[code], times[code], camp.get(code)) for code in sorted(rows)]


def _respondent(rows: Sequence[RespondentFindings], times: Sequence[float], camp: int | None) -> RespondentFindings:
    watched = [(row.inattention, row.answered) for row in rows if row.inattention is not None and row.answered]
    habits = {key: [value for row in rows if (value := getattr(row, key)) is not None] for key in _OF_ONE_FIT}
    return RespondentFindings.of(
        id=rows[0].id,
        groups=rows[0].groups,
        answered=sum(row.answered for row in rows),
        skipped=sum(row.skipped for row in rows),
        median_seconds=float(np.median(times)) if times else Unknown(Message("unknown.person_untimed")),
        inattention=sum(share * n for share, n in watched) / sum(n for _, n in watched) if watched else _IN_NO_PART,
        camp=Unknown(Message("unknown.no_camp")) if camp is None else camp,
        consistency=_rate(row.consistency for row in rows),
        drift=max(rows, key=lambda row: row.answered).drift,
        **{key: next(iter(values), _IN_NO_PART) for key, values in habits.items()},
    )
