"""From the chains' draws to a `Fit`."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from engine.arrays import Floats
from engine.mcmc.diagnostics import Diagnostics
from engine.mcmc.runner import RunningMeans, Trace
from engine.models.binary.camps import find_camps
from engine.models.binary.chain import Chain, Tally
from engine.models.binary.layout.rows import Factor, Layout
from engine.models.binary.population import Population
from engine.models.binary.priors import LAPSE
from engine.models.binary.result import Camp, Fit, FittedAnswers, Labelled, Views
from engine.models.binary.terms.mixture import net_shares
from engine.models.binary.terms.slopes import SlopePrior
from engine.models.binary.unit import Standardiser
from engine.study.records import Respondent, Study

OWN_READERS = ("camps", "component", "leanings", "departure")  # large draws, which are not copied for nothing


def everyone(study: Study, fitted: Sequence[Respondent]) -> tuple[Respondent, ...]:
    """Those whom the model knows, then those who gave it nothing."""
    others = {sitting.respondent for sitting in study.sittings if sitting.answers} - set(fitted)
    return (*fitted, *sorted(others, key=lambda respondent: respondent.code))


def summarise(study: Study, chain: Chain, tallies: Sequence[Tally], trace: Trace, diagnostics: Diagnostics) -> Fit:
    """`chain` is any one of those that gave the tallies and the trace."""
    model, layout = chain.model, chain.model.layout
    draws = {name: trace[name] for name in trace.names if not name.startswith(OWN_READERS)}
    means = RunningMeans.pooled(*(tally.means for tally in tallies))
    unit, respondents = Standardiser(layout, draws["scores"]), everyone(study, layout.respondents)
    scores, scored = unit.scores(draws.pop("scores")), layout.scored

    def for_everyone(values: Floats) -> Floats:
        return np.concatenate([values, np.full((*values.shape[:-1], len(respondents) - values.shape[-1]), np.nan)], -1)

    thresholds = model.fixed_thresholds + model.free_thresholds * (
        draws.get("threshold", 0.0) - np.einsum("sqd,sd->sq", draws["slopes"], unit.origin)
    )
    views = _views(chain.population, layout, trace, unit, scores)
    spreads = {name.removeprefix("spread "): value for name, value in draws.items() if name.startswith("spread ")}
    loadings = unit.departures(draws.pop("loadings").swapaxes(1, 2)).swapaxes(1, 2) if "loadings" in draws else None
    widths = draws["widths"][..., layout.sets] if "widths" in draws else 1.0
    rest = (spreads.get("taste", 0 * unit.scale) / unit.scale)[..., None] * widths
    if "widths" in draws:
        spreads["taste"] = np.sqrt(np.mean(rest**2, axis=2)) * unit.scale
    return Fit(
        dimensions=layout.definition.dimensions,
        units=unit.units,
        targets=layout.targets,
        scores=scores,
        correlation=draws["correlation"],
        spreads={
            name: value / unit.scale if value.ndim == 2 else value
            for name, value in spreads.items()
            if layout.spread_prior(name).learnt
        }
        | ({} if loadings is None else {"taste_factors": np.sqrt(np.sum(loadings**2, 2).mean(2))}),
        taste_loadings=scores[:, :, None][:, :, :0] if loadings is None else loadings,
        taste_spreads=np.broadcast_to(rest, scores.shape),
        questions=tuple(question.id for question in layout.questions),
        slopes=draws["slopes"] * unit.scale[:, None],
        thresholds=thresholds,
        miskeyed=layout.miskeyed,
        respondents=respondents,
        inattention=for_everyone(layout.by_respondent(means["ignored"]) / layout.by_respondent(np.ones(layout.size))),
        lapse=draws["lapse"],
        own_view=for_everyone(means["own_view"]),
        leniency=for_everyone(draws["leniency"]) if "leniency" in draws else None,
        side=draws["side"][:, 0] if "side" in draws else None,
        side_habit=for_everyone(draws["side_habit"]) if "side" in draws else None,
        camps=(find_camps(layout, trace, unit) if views.camps.shape[1] > 1 else ()) or _one_camp(respondents, scores),
        views=views,
        scores_by={
            n: {k: _scores_under(v, n, views, scores) for k, v in sorted(by.items()) if k} for n, by in views.by.items()
        },
        means_by={n: _labelled(f, unit.means(draws[f"means {n}"])) for n, f in layout.target_factors.items()},
        means_by_visit={n: _by_visit(layout, n, unit.means(draws[f"visits {n}"])) for n in layout.changes},
        exceptional=draws["exceptional"].astype(bool) if "exceptional" in draws else None,
        answers=FittedAnswers(
            sittings=tuple(layout.sittings[sitting] for sitting in layout.sitting[scored]),
            answers=tuple(answer for answer, used in zip(layout.answers, scored, strict=True) if used),
            position=layout.position[scored].astype(float),
            first=layout.first[scored].astype(float),
            expected=means["expected"][scored],
            ignored=means["ignored"][scored],
            residuals=np.array([residuals[scored] for tally in tallies for residuals in tally.residuals]),
        ),
        diagnostics=diagnostics,
        watched=RunningMeans.pooled(*(tally.watched for tally in tallies)),
    )


def _views(population: Population, layout: Layout, trace: Trace, unit: Standardiser, scores: Floats) -> Views:
    if "camps" not in trace.names:
        return _one_view(scores)
    by = {}
    for name, factor in layout.answer_factors.items():
        weights, shares = population.people[name] / population.people[name].sum(0), trace[f"net shares {name}"]
        departures = unit.departures(trace[f"departure {name}"])
        by[name] = {
            label: Labelled(weights[i], shares[:, i], departures[:, i]) for i, label in enumerate(factor.labels)
        }
    return Views(net_shares(trace["shares"]), unit.scores(trace["camps"]) - scores[:, None], by)


def _one_view(scores: Floats) -> Views:
    return Views(np.ones((len(scores), 1)), np.broadcast_to(0.0, scores[:, None].shape), {})


def _scores_under(label: Labelled, factor: str, views: Views, scores: Floats) -> Floats:
    """People with a view of their own count in every context, and as indifferent in their group."""
    held = label.net_shares.sum(1)[:, None, None]
    if factor == "context":
        return np.asarray(scores + held * label.departure)
    mixed: Floats = held * (scores + label.departure) + np.einsum("sk,skdt->sdt", label.net_shares, views.camps)
    return mixed


def _labelled(factor: Factor, draws: Floats) -> dict[str, Floats]:
    return {label: draws[:, factor.labels.index(label)] for label in sorted(factor.labels) if label}


def _by_visit(layout: Layout, group: str, draws: Floats) -> dict[tuple[str, str], Floats]:
    cells = list(product(layout.target_factors[group].labels, layout.target_factors["visit"].labels))
    seen = sorted(np.unique(layout.changes[group]).tolist(), key=cells.__getitem__)
    return {cells[cell]: draws[:, cell] for cell in seen if all(cells[cell])}


def nothing_to_score(study: Study) -> Fit:
    """For a study with no yes/no or pair question, or a self-report study that nobody has answered."""
    definition, respondents = study.definition, everyone(study, ())
    priors = [SlopePrior(definition, name) for name in definition.dimensions]
    questions, dimensions, draws, none = definition.scored_questions, len(priors), 2, np.zeros(0)
    scores, unknown = np.zeros((draws, dimensions, 0)), np.full(len(respondents), np.nan)
    slopes = np.array([np.where(prior.free, np.nan, prior.mean) for prior in priors]).T
    thresholds = [0.0 if q.kind == "pair" else np.nan if q.threshold is None else q.threshold for q in questions]
    return Fit(
        dimensions=definition.dimensions,
        units=tuple(prior.unit for prior in priors),
        targets=(),
        scores=scores,
        correlation=np.tile(np.eye(dimensions), (draws, 1, 1)),
        spreads={},
        taste_loadings=np.zeros((draws, dimensions, 0, 0)),
        taste_spreads=scores,
        questions=tuple(question.id for question in questions),
        slopes=np.broadcast_to(slopes.reshape(len(questions), dimensions), (draws, len(questions), dimensions)),
        thresholds=np.tile(thresholds, (draws, 1)),
        miskeyed=(),
        respondents=respondents,
        inattention=unknown,
        lapse=np.full(draws, LAPSE),
        own_view=unknown,
        leniency=None,
        side=None,
        side_habit=None,
        camps=_one_camp(respondents, scores),
        views=_one_view(scores),
        scores_by={},
        means_by={},
        means_by_visit={},
        exceptional=None,
        answers=FittedAnswers((), (), none, none, none, none, np.zeros((1, 0))),
        diagnostics=Diagnostics(0, 0, 1.0, 0.0, 0.0, True),
    )


def _one_camp(respondents: tuple[Respondent, ...], scores: Floats) -> tuple[Camp, ...]:
    return (Camp(respondents, np.ones(len(scores)), scores),) if respondents else ()
