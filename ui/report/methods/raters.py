"""The methods of the findings about raters."""

from collections.abc import Iterator

from engine.analysis.raters.kind_bias import FALSE_ALARM, LEAST
from engine.analysis.raters.machines.cascade import FOLDS
from ui.charts.words import count, number, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results

_TERMS = {
    "severity": mark("a severity for each rater"),
    "consistency": mark("a consistency for each rater (a factor on their log-odds)"),
    "taste": mark("each rater's own view of each stimulus"),
    "aspect": mark("an ideal rating of each stimulus on each question, which its raters share"),
    "condition": mark("a mean for each condition"),
    "set": mark("a mean for each set"),
    "taste_for_condition": mark("each rater's view of each condition (with heavy tails)"),
}


def rater_methods(results: Results) -> Iterator[str]:
    for part in (_labels, _facets, _agreement, _machines, _bias):
        yield from part(results)


def _labels(results: Results) -> Iterator[str]:
    found, goal = results.posterior.raters.labelling, results.definition.goal
    if not any(each.answers for each in found):
        return
    yield tr(
        "Labels were inferred from each rater's first answer by a Bayesian latent class model, with an ability "
        "and a lean for each rater and an easiness for each stimulus, fitted by Hamiltonian Monte Carlo."
    )
    yield tr(
        "Their probabilities allow for errors that raters share, by a fixed rule that grows with the share of "
        "hard stimuli."
    )
    if any(len(each.prevalence) > 2 for each in found):
        yield tr("It also grows with how often dissenting raters coincide.")
    yield tr(
        "A label was called settled at probability {confidence:g}, with at least {raters}.",
        confidence=goal.confidence,
        raters=count(goal.min_raters, "rater"),
    )
    if gold := sum(each.gold_accuracy.total for each in found if each.gold_accuracy):
        yield tr(
            "The probabilities were calibrated on {gold} by a Bayesian logistic regression, which changed no label.",
            gold=count(gold, "gold answer"),
        )
    else:
        yield tr(
            "No label was checked against a gold answer, so the figures show agreement among raters, not accuracy."
        )
    if audited := sum(each.audit.size for each in found if each.audit):
        yield tr(
            "Accuracy was measured on a random sample of {labels}, with Wilson's interval.",
            labels=count(audited, "label"),
        )
    labelled = {each.question for each in found}
    if anchors := sum(anchor.question in labelled for anchor in results.definition.anchors):
        yield tr("The labels of {anchors} were fixed at the agreed answer.", anchors=count(anchors, "anchor"))


def _facets(results: Results) -> Iterator[str]:
    if not (facets := results.posterior.raters.facets):
        return
    terms = [tr(said) for term, said in _TERMS.items() if any(term in found.spreads for found in facets)]
    yield tr(
        "Grades were fitted in Binquire {version} by a Bayesian many-facet partial credit model, with {terms}. "
        "Effects had normal priors whose spreads were learnt under half-t priors, and intervals are central "
        "95% credible intervals.",
        version=results.posterior.provenance.product_version,
        terms=series([tr("steps for each question"), *terms], most=20),
    )
    if any("aspect" in found.spreads for found in facets):
        yield tr(
            "As in the hierarchical rater model (Patz, Junker, Johnson and Mariano, 2002), but with continuous "
            "ideal ratings, a score is what lies behind a stimulus's ideal ratings, so further raters narrow it "
            "only so far."
        )
    found = results.posterior.provenance.diagnostics
    if not results.definition.dimensions and found.largest_rhat is not None:  # else they are those of the other fit
        yield tr(
            "Markov chain Monte Carlo ({chains} chains, {draws:,} draws kept) gave a largest R-hat of {rhat} over "
            "the scores, and a least effective sample size of {least}.",
            chains=found.chains,
            draws=len(results.fit.scores),
            rhat=number(found.largest_rhat),
            least=number(found.least_effective_draws, 0),
        )
    if not all(found.converged for found in facets):
        yield tr("The fit of the grades did not meet the criteria for convergence, so its figures may be wrong.")
    yield tr(
        "Infit, outfit and the signs of rater effects set each rater's grades against grades replicated by the model."
    )


def about_raters(results: Results) -> bool:
    """On pairs, the scores' own intervals and the camps tell how far people agree. A control arm has no raters."""
    questions = results.definition.question_by_id
    kinds = {questions[found.question].kind for found in results.posterior.raters.questions}
    return bool(kinds - {"pair"}) and not results.rated


def _agreement(results: Results) -> Iterator[str]:
    if not about_raters(results):
        return
    raters = results.posterior.raters
    if any(question.agreement.value is not None for question in raters.questions):
        yield tr(
            "Agreement (Krippendorff's alpha and the coefficients beside it) was computed on each person's first "
            "answers, with jackknife intervals over the stimuli."
        )
        if any("adaptive" in question.cautions for question in raters.questions):
            yield tr("Agreement used only answers that were randomly assigned.")
        if raters.icc_uses:
            yield tr("The ICCs have F intervals.")
    if any(found.observed for found in raters.generalizability):
        yield tr("Variance components were estimated by Henderson's method I, and negative estimates were set to 0.")


def _machines(results: Results) -> Iterator[str]:
    if not (machines := results.posterior.raters.machines):
        return
    yield tr(
        "The answers of {judges} were analysed apart, and are in none of the counts above.",
        judges=count(len(machines.judges), "machine judge"),
    )
    if any(judging.side_bias for judging in machines.by_question):
        yield tr("Their side bias is the order effect of a Bradley\u2013Terry fit in which a tie counts as half.")
    if any(judging.offset for judging in machines.by_question):
        yield tr(
            "A machine's offset is the mean over the stimuli of its answer less people's, with a t interval; for "
            "people in general, its variance was clustered by both stimulus and person."
        )
    if any(machines.cascades.values()):
        yield tr(
            "Cascades were cross-fitted over {n} folds of the stimuli, and compared with their rivals by exact "
            "sign tests with Holm's correction.",
            n=FOLDS,
        )


def _bias(results: Results) -> Iterator[str]:
    raters = results.posterior.raters
    judgings = raters.machines.by_question if raters.machines else []
    if any(found.bias_by_kind for found in raters.facets) or any(found.bias_by_kind for found in judgings):
        yield tr(
            "A judge's bias by kind of stimulus is their mean gap from other people on one condition or set less "
            "that on the rest, with a t interval. It was called clear at {alarm:.0%} after Bonferroni's "
            "correction, if it exceeded {least:g} SD of people's answers, both with and without allowing for the "
            "judge's use of the scale or the sides.",
            alarm=FALSE_ALARM,
            least=LEAST,
        )
