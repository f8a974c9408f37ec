"""What a presentation costs a respondent: its expected seconds, and the chance that it is skipped.

    log(seconds / guess) = all + question + stimulus + sitting + switch + Normal(0, NOISE^2)

This is a lognormal response-time model, fitted by backfitting with a normal prior on each effect. Its SD is learnt
by empirical Bayes, so that where all questions take equally long none is asked just to time it.
The sitting's effect keeps a slow person from making a question look slow. Between options, the number of
attributes that differ stands in the place of the stimulus.
"""

from dataclasses import dataclass
from operator import ne
from statistics import fmean

import numpy as np

from engine.arrays import Floats, Ints, totals
from engine.models.binary.layout.response_times import least_seconds
from engine.study.attributes import written
from engine.study.definition import Definition
from engine.study.media.timed import SOUNDS, VIDEOS
from engine.study.records import Presentation, Study

SECONDS_A_LETTER = 0.05
WEIGHING, GLANCE = 0.8, 0.2  # seconds for an attribute in which two options differ, besides reading; and for another
NOISE = 0.4  # SD of one answer's log seconds
GUESSED_SD = {"all": 1.0, "question": 0.5, "stimulus": 0.2, "sitting": 0.3, "switch": 0.15}
GUESSED_LEVELS = 2  # those guesses count as much as so many well-timed levels
SWITCH_GUESS = 0.2  # log seconds added by a change of question
ENOUGH_TIMED = 10  # answers to a question


def guessed_seconds(definition: Definition) -> tuple[Floats, Floats]:
    """(question,) and (stimulus,), before anything is known. A letter outside Latin script carries about two."""

    def reading(text: str) -> float:
        return SECONDS_A_LETTER * (len(text) + len(text.encode())) / 2

    by_question = [1.2 + reading(question.text) / 2 for question in definition.scored_questions]
    if definition.kind.composes_options:
        rows = [
            reading(a.text or a.id) + 2 * fmean(reading(written(level) + a.unit) for level in a.levels)
            for a in definition.attributes
        ]
        differences = np.arange(1, len(rows) + 1)
        return np.array(by_question), differences * (fmean(rows) + WEIGHING) + (len(rows) - differences) * GLANCE
    by_stimulus = [
        reading(stimulus.text) + (5.0 if stimulus.file.lower().endswith(SOUNDS + VIDEOS) else 0.5 * bool(stimulus.file))
        for stimulus in definition.scored_stimuli
    ]
    return np.array(by_question, dtype=float), np.array(by_stimulus, dtype=float)


def _seen(definition: Definition, stimulus_index: dict[str, int], shown: Presentation) -> list[int]:
    """Its places in the arrays by stimulus; -1 for what is not scored."""
    if not definition.kind.composes_options:
        return [stimulus_index.get(name, -1) for name in shown.stimuli]
    left, right = (definition.option_ids.read(name) or () for name in (shown.left, shown.right))
    return [sum(map(ne, left, right)) - 1]


@dataclass(frozen=True)
class Costs:
    """Arrays follow the definition's scored questions and scored stimuli, or 1, 2, ... differences between options."""

    definition: Definition
    question_index: dict[str, int]
    stimulus_index: dict[str, int]
    asking: Floats  # (question,) guessed seconds
    looking: Floats  # (stimulus,) guessed seconds, added to those
    question_factor: Floats  # (question,) what response times showed, which multiplies the guess
    stimulus_factor: Floats  # (stimulus,) likewise
    question_sd: Floats  # (question,) of the log of `question_factor`
    switch_factor: float  # when the question differs from the last
    question_answered: Floats  # (question,) chance of no skip
    stimulus_answered: Floats  # (stimulus,) the same, relative to the usual stimulus
    timed: Floats  # (question,) answers with a time

    def seconds(self, question: int, *stimuli: Ints) -> Floats:
        """Of one question on these stimuli, which broadcast against each other."""
        seconds = self.asking[question] + sum(self.looking[shown] for shown in stimuli)
        for shown in stimuli:
            seconds = seconds * self.stimulus_factor[shown] ** (1 / len(stimuli))
        return np.asarray(seconds * self.question_factor[question])

    def rate(self, question: int, *stimuli: Ints) -> Floats:
        """Answers to be expected a second. Optimistic by one SD, so that a question little timed gets tried."""
        rate = self.question_answered[question] * np.exp(self.question_sd[question])
        for shown in stimuli:
            rate = rate * self.stimulus_answered[shown]
        return np.asarray(rate / self.seconds(question, *stimuli))

    def seconds_for(self, shown: Presentation) -> float:
        """What is not scored takes as long as the first question."""
        stimuli = [np.array(place) for place in _seen(self.definition, self.stimulus_index, shown) if place >= 0]
        return float(self.seconds(self.question_index.get(shown.questions[0], 0), *stimuli))

    def too_quick(self, shown: Presentation, seconds: float | None) -> bool:
        question = self.question_index.get(shown.questions[0])
        if seconds is None or question is None:
            return False
        usual = self.seconds_for(shown)
        # Nobody is judged against a mere guess that the question takes long.
        return bool(seconds < least_seconds(usual if self.timed[question] >= ENOUGH_TIMED else min(usual, 2.0)))


def learn_costs(study: Study) -> Costs:
    definition = study.definition
    questions = {question.id: i for i, question in enumerate(definition.scored_questions)}
    stimuli = {stimulus.id: i for i, stimulus in enumerate(definition.scored_stimuli)}
    asking, looking = guessed_seconds(definition)
    rows = []
    for place, sitting in enumerate(study.sittings):
        last = None
        for answer in sitting.answers:
            shown = answer.presentation
            asked, seen = shown.questions, _seen(definition, stimuli, shown) or [-1]
            if asked[0] in questions and asked[-1] in questions:
                switched = sitting.order_real and last not in (None, asked) and definition.kind.shows_stimuli
                first, second = questions[asked[0]], questions[asked[-1]]
                rows.append((first, second, seen[0], seen[-1], place, switched, answer.missing, answer.seconds or 0))
            last = asked
    table = np.array(rows, dtype=float).reshape(-1, 8).T
    question, stimulus = table[:2].astype(np.intp), table[2:4].astype(np.intp) % (len(looking) + 1)
    switched, skipped, seconds = table[5:]

    viewing = np.append(looking, 0.0)[stimulus]
    guess = asking[question[0]] + viewing[0] + viewing[1] * (stimulus[0] != stimulus[1])
    timed = seconds > 0
    logs = np.log(seconds[timed] / guess[timed]) - SWITCH_GUESS * switched[timed]
    if len(logs):  # a rusher or a tea break says little about a question
        logs = np.clip(logs, np.median(logs) - 2, np.median(logs) + 2)
    parts = {
        "all": (np.zeros((1, len(logs)), dtype=np.intp), 1),
        "question": (question[:, timed], len(questions)),
        "sitting": (table[4:5, timed].astype(np.intp), len(study.sittings)),
        "stimulus": (stimulus[:, timed], len(looking) + 1),
        "switch": (switched[None, timed].astype(np.intp), 2),
    }
    effects, sds = _backfitted(logs, parts)

    count = _total(question[:, timed], 1.0, len(questions))
    usual = (len(skipped) - skipped.sum() + 9.5) / (len(skipped) + 10)
    by_question = (_total(question, 1 - skipped, len(questions)) + 4 * usual) / (
        _total(question, 1.0, len(questions)) + 4
    )
    got, due = (_total(stimulus, x, len(looking) + 1)[:-1] + 8 for x in (1 - skipped, by_question[question[0]]))
    return Costs(
        definition=definition,
        question_index=questions,
        stimulus_index=stimuli,
        asking=asking,
        looking=looking,
        question_factor=np.exp(effects["all"] + effects["question"] + effects["switch"][0] + NOISE**2 / 2),
        stimulus_factor=np.exp(effects["stimulus"][:-1]),
        question_sd=(count / NOISE**2 + sds["question"] ** -2) ** -0.5,
        switch_factor=float(np.exp(max(SWITCH_GUESS + effects["switch"][1] - effects["switch"][0], 0))),
        question_answered=by_question,
        stimulus_answered=got / due,
        timed=count,
    )


def _backfitted(logs: Floats, parts: dict[str, tuple[Ints, int]]) -> tuple[dict[str, Floats], dict[str, float]]:
    """Each part's effects and their SD, from the (slot, row) levels and the number of levels of each."""
    counts = {name: _total(levels, 1.0, size) for name, (levels, size) in parts.items()}
    effects, sds = {name: np.zeros(size) for name, (_, size) in parts.items()}, dict(GUESSED_SD)
    for _ in range(6):
        for name, (levels, size) in parts.items():
            logs = logs + effects[name][levels].mean(0)
            weights = counts[name] + (NOISE / sds[name]) ** 2
            effects[name] = _total(levels, logs, size) / weights
            logs = logs - effects[name][levels].mean(0)
            squares = effects[name] @ effects[name] + GUESSED_LEVELS * GUESSED_SD[name] ** 2
            sds[name] = float(np.sqrt(squares / (np.sum(counts[name] / weights) + GUESSED_LEVELS)))
    return effects, sds


def _total(levels: Ints, by_row: Floats | float, size: int) -> Floats:
    """(size,) sums by level. `levels` is (slot, row), and each row's value is shared among its slots."""
    shares = np.broadcast_to(by_row, levels.shape) / len(levels)
    return totals(levels, shares, size)
