"""The posterior predictive chance of left or yes: the binary model's equation, averaged over draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.analysis.factors import GROUP, visit_order
from engine.analysis.keeping import portion
from engine.arrays import Floats, Ints, numbered, totals
from engine.models.binary.chain import Watch
from engine.models.binary.fit import fit
from engine.models.binary.layout.rows import Layout
from engine.models.binary.people import People, Person
from engine.models.binary.priors import SENTINEL_LOG_ODDS
from engine.models.binary.terms.model import Model
from engine.models.gaussian import logistic
from engine.models.lapses import with_lapses
from engine.study.projection import project
from engine.study.records import Answer, Presentation, Respondent, Sitting, Study

NEW_PEOPLE = 32  # drawn for someone new in each draw, which leaves a chance within about 0.003

Case = tuple[Person, Presentation]


@dataclass(frozen=True)
class Prediction:
    chances: Floats  # (case,); NaN for what is not scored, or belongs to a part without answers
    converged: bool


def predict(
    study: Study, cases: Sequence[Case], sided: bool = True, on_progress: Callable[[float], None] = lambda _: None
) -> Prediction:
    """Unless the cases are `sided`, left and right only tell the two apart, and no side is favoured."""
    found, converged, parts = dict.fromkeys(cases, np.nan), True, list(project(study).values())
    for done, part in enumerate(parts):
        scored = {question.id for question in part.definition.scored_questions}
        scored |= {sentinel.question for sentinel in part.definition.sentinels}
        if own := [case for case in found if scored.issuperset(case[1].questions)]:
            answer = _of_one_part(part, own, sided, portion(on_progress, done / len(parts), 1 / len(parts)))
            found.update(zip(own, answer.chances.tolist(), strict=True))
            converged &= answer.converged
    return Prediction(np.array([found[case] for case in cases]), converged)


def _of_one_part(study: Study, cases: list[Case], sided: bool, on_progress: Callable[[float], None]) -> Prediction:
    completed = _completer(study)
    watcher = partial(_watcher, [(completed(person), shown) for person, shown in cases], sided)
    found = fit(study, on_progress=on_progress, watcher=watcher)
    return Prediction(found.watched.get("chance", np.full(len(cases), np.nan)), found.diagnostics.converged)


def _watcher(cases: list[Case], sided: bool, layout: Layout, seed: int) -> Watch | None:
    if not layout.scored.any():
        return None
    predictor = _Predictor(layout, cases, sided, seed)
    return lambda model, _: {"chance": predictor.chances(model)}


def _completer(study: Study) -> Callable[[Person], Person]:
    """A respondent has the groups that the study holds for them and, unless an occasion is named, their last visit."""
    answered = (sitting for sitting in study.sittings if not all(answer.missing for answer in sitting.answers))
    last = {sitting.respondent.code: sitting for sitting in sorted(answered, key=lambda s: visit_order(s.visit))}

    def completed(person: Person) -> Person:
        if not (sitting := last.get(person.code)):
            return Person("", person.labels)
        occasion = tuple(label for label in person.labels if not label[0].startswith(GROUP))
        return Person(person.code, occasion or (("visit", sitting.visit),))

    return completed


class _Predictor:
    """An entry is a case with its respondent, or with one of the new people who stand for it."""

    def __init__(self, layout: Layout, cases: Sequence[Case], sided: bool, seed: int) -> None:
        shown = dict.fromkeys(presentation for _, presentation in cases)
        sitting = Sitting("", Respondent("", ""), tuple(Answer(each, each.options[0]) for each in shown))
        self._asked = asked = type(layout)(Study(layout.definition, (sitting,)))
        rows = {answer.presentation: row for row, answer in enumerate(asked.answers)}
        known = {respondent.code for respondent in layout.respondents}
        entries = [
            (place, rows[presentation], (person, copy))
            for place, (person, presentation) in enumerate(cases)
            if presentation in rows
            for copy in range(1 if person.code in known else NEW_PEOPLE)
        ]
        self._case: Ints = np.array([entry[0] for entry in entries], dtype=np.intp)
        self._row: Ints = np.array([entry[1] for entry in entries], dtype=np.intp)
        self._person = numbered(entry[2] for entry in entries)
        self._people = People(layout, [person for person, _ in dict.fromkeys(entry[2] for entry in entries)], seed)
        counts = np.bincount(self._case, minlength=len(cases))
        self._counts = np.where(counts, counts, np.nan)
        self._sided = (asked.two_sided & sided & layout.sided.any())[self._row]
        self._single = ~asked.two_sided[self._row]
        self._habitual = self._sided | (self._single & layout.definition.kind.polices_attention)

    def chances(self, model: Model) -> Floats:
        """(case,), in this state of the chain."""
        self._people.redraw()
        respondent = self._people.respondent[self._person]
        ignoring, habit = (each[respondent] for each in model.attention.of_respondents())
        chance = with_lapses(logistic(self._log_odds(model)), ignoring) + habit * self._habitual
        return totals(self._case, chance, len(self._counts)) / self._counts

    def _log_odds(self, model: Model) -> Floats:
        """(entry,)"""
        asked, people, row, person, direct = self._asked, self._people, self._row, self._person, model.direct

        def by_row(by_question: Floats) -> Floats:
            return np.asarray((by_question[asked.question] * asked.question_sign).sum(0)[row])

        learnt = direct["threshold"].values * model.free_thresholds if "threshold" in direct else 0.0
        side = direct["side"].values[0] if "side" in direct else 0.0
        habits = self._single * people.values(direct.get("leniency"))[person]
        habits += self._sided * (side + people.values(direct.get("side_habit"))[person])
        log_odds = habits * asked.scored[row] - by_row(model.fixed_thresholds + learnt)
        targets, signs = asked.target[:, row], asked.target_sign[:, row]
        for dimension, perceived in zip(model.dimensions, people.perceived(model), strict=True):
            log_odds += by_row(dimension.slopes.values) * (perceived[person, targets] * signs).sum(0)
        return np.asarray(log_odds + asked.keyed[row] * SENTINEL_LOG_ODDS)
