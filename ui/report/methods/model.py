"""The model of binary answers, with the terms that this fit had."""

from collections.abc import Iterator

from engine.models.binary.camps import FEWEST_MEMBERS
from engine.models.binary.priors import SPREADS
from engine.models.binary.unit import FEWEST_TO_STANDARDISE
from ui.charts.targets import dimension_name
from ui.charts.words import count, factor_name, named, percent, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results
from ui.report.methods.kinds import words_of

_FORMS = {
    "yesno": mark("a two-parameter logistic form for yes/no questions"),
    "statements": mark("the difference of two statements' log-odds for a choice between them"),
}
_TERMS = {
    "set": mark("a mean for each set"),
    "condition": mark("a mean for each condition"),
    "context": mark("context effects"),
    "visit": mark("visit effects"),
    "occasion": mark("variation between a person's visits"),
    "taste": "",  # each kind of study has its own words
    "taste_factors": mark("learnt factors by which those tastes were correlated"),
    "taste_for_condition": mark("their taste for each condition"),
    "consistency": mark("how sharply each respondent discriminated"),
    "leniency": mark("each respondent's tendency to say yes"),
    "side_habit": mark("a general and a personal preference for one side"),
}
_UNITS = {
    "calibrated": mark("Scores on {names} are on the scale of the calibrated questions."),
    "log-odds": mark("Scores on {names} are the mean of people's own log-odds in the first pair question."),
    "standard": mark("Scores on {names} are standardised to mean 0 and SD 1."),
}
_TOO_FEW = mark("Scores on {names} are too few to standardise.")


def model(results: Results) -> Iterator[str]:
    for part in (_likelihood, _terms, _people, _units, words_of(results.definition).measures):
        yield from part(results)


def _likelihood(results: Results) -> Iterator[str]:
    fit, posterior, words = results.fit, results.posterior, words_of(results.definition)
    kinds = {answer.presentation.kind for answer in fit.answers.answers}
    yield tr(
        "For the scores, a Bayesian hierarchical model was fitted to {answers}, with {forms}.",
        answers=count(posterior.observations.fitted, "answer"),
        forms=series([tr(form) for kind, form in ({"pair": words.pair_form} | _FORMS).items() if kind in kinds]),
    )
    if unscored := posterior.observations.answered - posterior.observations.fitted:
        rated = mark("The rest ({n:,}) were grades, categories or attention checks.")
        yield tr(rated if posterior.burden.by_kind.keys() & {"grade", "category"} else words.unfitted, n=unscored)
    if calibrated := sum(question.calibrated for question in posterior.questions):
        yield tr("Calibrated parameters were held fixed for {questions}.", questions=count(calibrated, "question"))
    if fit.miskeyed:
        yield tr(
            "Answers to {names} ran against the other questions, and were keyed opposite to the study's definition.",
            names=named(results.definition.question_by_id[name].text for name in fit.miskeyed),
        )


def _terms(results: Results) -> Iterator[str]:
    fit, words, prior = results.fit, words_of(results.definition), SPREADS["scores"]
    terms = [tr("{factor} effects", factor=factor_name(name)) for name in fit.spreads if name.startswith("group:")]
    terms += [tr(said or words.taste) for name, said in _TERMS.items() if name in fit.spreads]
    terms += [tr("an interaction of {factor} and visit", factor=factor_name(name)) for name in fit.means_by_visit]
    if terms:
        yield tr("The model allowed for {terms}.", terms=series(terms, most=20))
    yield tr(
        "Effects had normal priors whose spreads were learnt under half-t priors (for the scores, scale "
        "{scale:g} and {freedom:g} degrees of freedom).",
        scale=prior.scale,
        freedom=prior.freedom,
    )
    if words.contrast_prior and fit.means_by:
        yield tr(words.contrast_prior)
    if fit.scores_by or (fit.means_by and not results.definition.kind.shows_stimuli):
        yield tr(
            "Any effects of groups, contexts and visits, and any variation between a person's visits, had heavy "
            "tails (a spike-and-slab mixture of two normals), so that a few large differences were not shrunk "
            "away."
        )
    if len(fit.dimensions) > 1:
        yield tr("The correlations of the {n} dimensions were learnt under an LKJ prior.", n=len(fit.dimensions))


def _people(results: Results) -> Iterator[str]:
    fit, posterior = results.fit, results.posterior
    yield tr("A mixture over styles of answering gave less weight to answers that probably ignored the question.")
    if lapse := posterior.observations.lapse_rate:
        yield tr(
            "Attentive respondents were estimated to give {mean:.1%} of their answers at random (95% interval "
            "{lower:.1%} to {upper:.1%}), and the scores allow for that.",
            mean=lapse.mean,
            lower=lapse.lower,
            upper=lapse.upper,
        )
    people = len({sitting.respondent.id for sitting in fit.answers.sittings})
    if len(fit.camps) > 1:
        shares = series([percent(camp.share) for camp in posterior.disagreement.camps])
        yield tr(
            "A mixture over respondents found {n} camps with different views ({shares} of the population); scores "
            "are their weighted average, given that number of camps.",
            n=len(fit.camps),
            shares=shares,
        )
    elif results.definition.kind.has_taste and people >= 2 * FEWEST_MEMBERS:
        yield tr("A search for clusters of respondents with opposite views found none.")


def _units(results: Results) -> Iterator[str]:
    fit, names = results.fit, dict[str, list[str]]()
    for dimension, unit in zip(fit.dimensions, fit.units, strict=True):
        few = unit == "standard" and len(fit.targets) < FEWEST_TO_STANDARDISE
        names.setdefault(_TOO_FEW if few else _UNITS[unit], []).append(dimension_name(results, dimension))
    return (tr(said, names=named(own)) for said, own in names.items())
