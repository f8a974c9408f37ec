"""One question's answers from people and machines, side by side on the same units."""

from functools import cached_property

import numpy as np

from engine.analysis.raters.agreement.anchors import AnswerKey
from engine.analysis.raters.agreement.figures import with_ties
from engine.arrays import Bools, Floats, Ints
from engine.models.ratings import SKIP, Ratings, commonest, judge_name, ratings
from engine.study.examples import Known
from engine.study.records import Study


class Panel:
    """Methods give (unit,) arrays, in which a tie is the level after the last, and no answer is SKIP."""

    def __init__(self, table: Ratings, machines: set[str], gold: AnswerKey) -> None:
        self.table, self._gold = table, gold
        self.judges = {name: rater for rater, name in enumerate(table.raters) if name in machines}
        self.firsts = with_ties(table)
        self.people = self.firsts.where(self.of_people(self.firsts))
        self.tie = len(table.levels)

    def of_people(self, table: Ratings) -> Bools:
        """(answer,) of that table: whether a person gave it."""
        return ~np.isin(table.rater, list(self.judges.values()))

    def said(self, rater: int) -> Ints:
        """The level of the rater's first answer."""
        levels, own = np.full(len(self.table.units), SKIP), self.firsts.rater == rater
        levels[self.firsts.unit[own]] = self.firsts.level[own]
        return levels

    def confidence(self, rater: int) -> Floats:
        """NaN where none was given."""
        sure, own = np.full(len(self.table.units), np.nan), self.firsts.where(self.firsts.rater == rater)
        sure[own.unit] = np.array([given.answer.confidence for given in own.given], dtype=float)
        return sure

    def vote(self, among: Bools | None = None) -> tuple[Ints, Bools]:
        """The people's commonest answer to each unit, and whether it stands alone."""
        among = np.ones(len(self.people), dtype=bool) if among is None else among
        return commonest(self.people.unit[among], self.people.level[among], len(self.table.units))

    @cached_property
    def truth(self) -> Ints:
        """The gold answers. One that nobody gave is a level of its own."""
        table, truth = self.table, np.full(len(self.table.units), SKIP)
        for unit, row in zip(*np.unique(table.unit, return_index=True), strict=True):
            if known := self._gold.of(table.given[row].answer):
                truth[unit] = self._level(known, unit)
        return truth

    def _level(self, known: Known, unit: int) -> int:
        table = self.table
        if known.left:
            return table.units[unit].stimuli.index(known.choice)
        answer = f"{float(known.answer):.15g}" if table.question.kind == "grade" else known.answer
        return table.levels.index(answer) if answer in table.levels else self.tie + 1


def panels(study: Study) -> list[Panel]:
    """For the questions that a machine answered."""
    asked = {answer.presentation.question for sitting in study.machines for answer in sitting.answers}
    machines, gold = set(map(judge_name, study.machines)), AnswerKey(study.definition.gold)
    tables = ratings(study.definition, (*study.sittings, *study.machines), asked).values()
    return [panel for panel in (Panel(table, machines, gold) for table in tables) if panel.judges]
