"""Self-report in signs, which need no unit: how many people show few or many, which are commonest, and who."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.analysis.factors import visit_order
from engine.analysis.summaries.signs import OwnSigns, commonest, own_signs, share_with, sign_questions
from engine.models.binary.result import Target
from ui.charts.blocks import Block, Figure, Summary, Table
from ui.charts.confidence import few_people
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.drawing.intervals import Row, draw_forest, first_of
from ui.charts.kinds import cutoff
from ui.charts.targets import answered_dimensions, dimension_name, scores_on, signs_of, titled_on
from ui.charts.words import count, percent, quoted, sentences, span
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_SIGNS = 20
_SAY = {True: mark("{share} say yes"), False: mark("{share} say no")}


@dataclass(frozen=True)
class _Latest:
    """Each person's latest visit, on one dimension."""

    results: Results
    dimension: str
    questions: list[str]  # that someone has answered; none if there are too few to count
    places: dict[str, int]  # by code, among the fit's targets

    @classmethod
    def on(cls, results: Results, dimension: str) -> "_Latest":
        answered = {question.id for question in results.posterior.questions if question.answered}
        questions = [name for name in sign_questions(results.definition, dimension) if name in answered]
        place = {target: n for n, target in enumerate(results.fit.targets)}
        scores = sorted(scores_on(results, dimension), key=lambda score: visit_order(score.visit or ""))
        places = {score.target: place[Target(score.target, score.visit)] for score in scores if score.answers}
        return cls(results, dimension, questions * (len(questions) > 1), places)

    def counted(self) -> tuple[OwnSigns, list[int]]:
        """With each person's likeliest count."""
        places = list(self.places.values())
        own = own_signs(self.results.fit, self.dimension, self.questions, places, np.random.default_rng(0))
        return own, own.counts.mean(0).round().astype(int).tolist()


def headline(results: Results, dimension: str) -> Summary | None:
    if not (latest := _Latest.on(results, dimension)).questions:
        return None
    (own, counts), n, few = latest.counted(), len(latest.questions), few_people(results)
    third, bars = (n - 1) // 3, []
    for name, low, high, series in (
        (mark("Many signs ({span})"), n - third, n, 1),
        (mark("Some signs ({span})"), third + 1, n - third - 1, None),
        (mark("Few signs ({span})"), 0, third, 0),
    ):
        within = sum(low <= each <= high for each in counts)
        label = tr("{have} of {want}", have=f"{within:,}", want=f"{len(counts):,}")
        bars.append(Bar(tr(name, span=span(low, high)), within, label, len(counts), series=series))
    said = mark("{many:,} of {people} show many of the {signs}.")
    signs = signs_of(n, dimension_name(results, dimension))
    said = tr(said, many=bars[0].value, people=count(len(counts), "respondent"), signs=signs)
    if len(counts) == 1:
        said = tr("The one respondent so far shows {k} of the {signs}.", k=counts[0], signs=signs)
    typical = tr("A typical one shows about {typical}.", typical=round(float(np.median(counts))))
    share = share_with(n - third, own, np.random.default_rng(0))
    sure = mark("Among others like them, {lower} to {upper} would show many, with 95% probability.")
    sure = few or tr(sure, lower=percent(share.lower), upper=percent(share.upper))
    caption = sentences(
        _meaning(latest), tr("For a question that someone was not asked, it is estimated.") * bool(own.asked.min() < n)
    )
    chart = Figure(
        titled_on(results, tr("How many signs people show"), dimension), caption, partial(draw_bars, bars=bars)
    )
    meant = sum(not results.definition.question_by_id[q].retired for q in sign_questions(results.definition, dimension))
    lacking = tr("Only {n} of the {all} questions have been answered so far.", n=n, all=meant) * (n < meant)
    return Summary(sentences(said, typical * (not few), lacking), chart, [sure])


def _meaning(latest: _Latest) -> str:
    sign, *_ = commonest(latest.results.fit, latest.dimension, latest.questions[:1], list(latest.places.values()))
    return tr(
        "A sign is an answer that points to more of what is measured, such as {answer} to {question}.",
        answer=quoted(tr("yes") if sign.yes else tr("no")),
        question=tr("“{name}”", name=latest.results.definition.question_by_id[sign.question].text),
    )


def each_sign(results: Results, dimension: str) -> Iterator[Figure]:
    latest, questions = _Latest.on(results, dimension), results.definition.question_by_id
    if latest.questions and not few_people(results):
        rows = [
            Row(questions[each.question].text, [each.share], [tr(_SAY[each.yes], share=percent(each.share.mean))])
            for each in commonest(results.fit, dimension, latest.questions, sorted(latest.places.values()))[:MOST_SIGNS]
        ]
        caption = tr(
            "A sign is the answer that raises the score. Each dot is the share of respondents who would give it, had "
            "all been asked. Its line shows what is still possible, with 95% probability."
        )
        draw = partial(draw_forest, rows=rows, axis=tr("Respondents with the sign"), header=[""], chances=True)
        title = titled_on(results, tr("The commonest signs"), dimension)
        yield Figure(title, sentences(caption, first_of(len(rows), len(latest.questions))), draw)


def blocks(results: Results) -> list[Block]:
    """Where people are placed against a line, that is their result."""
    if results.definition.kind.shows_stimuli or not results.has_pages:
        return []
    unplaced = (name for name in answered_dimensions(results) if not cutoff.summary(results, name))
    return [_each_person(_Latest.on(results, name)) for name in unplaced]


def _each_person(latest: _Latest) -> Table:
    title, n = titled_on(latest.results, tr("Each person"), latest.dimension), len(latest.questions)
    if not n:
        return Table(title, [tr("Code")], [[code] for code in sorted(latest.places)], of_people=True)
    own, counts = latest.counted()
    ends = np.quantile(own.counts, [0.025, 0.975], axis=0, method="nearest").T.tolist()
    some = bool(own.asked.min() < n)
    rows = [
        [
            code,
            tr("{have} of {want}", have=own.shown[p], want=own.asked[p]) * some,
            tr("about {k} ({span})", k=counts[p], span=span(*ends[p])) if own.asked[p] < n else str(counts[p]),
        ]
        for p, code in sorted(enumerate(latest.places), key=lambda each: (-counts[each[0]], each[1]))
    ]
    of_all = mark("Estimate for all {n}") if some else mark("Signs, of {n}")
    header = [tr("Code"), tr("Signs, of those answered"), tr(of_all, n=n)]
    return Table(title, header, rows, [1, 2], of_people=True).filled()
