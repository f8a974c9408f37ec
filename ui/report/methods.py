"""The methods, written from the stored answers and the fit. What did not happen is not said."""

from collections.abc import Iterator

from engine.analysis.summaries.fieldwork import Collection
from engine.analysis.verdicts import ALL_PAIRS
from engine.messages import Message
from engine.models.binary.camps import FEWEST_MEMBERS
from engine.models.binary.priors import SPREADS
from engine.models.binary.result import Unit
from engine.models.binary.unit import FEWEST_TO_STANDARDISE
from engine.study.records import Purpose
from ui.charts.kinds.display import display_of
from ui.charts.options.methods import references
from ui.charts.targets import dimension_name
from ui.charts.words import count, factor_name, number, percent, quoted, series
from ui.i18n.wording import english
from ui.operations.results import Results
from ui.report import protocol
from ui.report.rater_methods import rater_methods

_KINDS = {
    "pair": "paired choices",
    "yesno": "yes/no answers",
    "statements": "choices between two statements",
    "grade": "grades",
    "category": "choices of a category",
}
_PURPOSES: dict[Purpose, str] = {
    "adaptive": "chosen adaptively",
    "random": "drawn without regard to the answers",
    "repeat": "repeats",
    "reversal": "repeats with the sides reversed",
    "sentinel": "attention checks with a known answer",
    "anchor": "anchors with an agreed answer",
}
_TERMS = {
    "set": "a mean for each set",
    "condition": "a mean for each condition",
    "context": "context effects",
    "visit": "visit effects",
    "occasion": "variation between a person's visits",
    "taste": "each respondent's taste for each {noun}",
    "taste_factors": "learnt factors by which those tastes were correlated",
    "taste_for_condition": "their taste for each condition",
    "consistency": "how sharply each respondent discriminated",
    "leniency": "each respondent's tendency to say yes",
    "side_habit": "a general and a personal preference for one side",
}
_UNITS = {
    "calibrated": "on the scale of the calibrated questions",
    "log-odds": "the mean of people's own log-odds in the first pair question",
    "standard": "standardised to mean 0 and SD 1",
}
_UNANSWERED = "No answers count yet, so there are no methods to report."


def methods(results: Results) -> list[str]:
    told = _over_parts(results) if results.parts else _paragraphs(results)
    paragraphs = list(filter(None, map(" ".join, [protocol.design(results), *told, protocol.comparisons(results)])))
    return paragraphs + references(" ".join(paragraphs))


def _paragraphs(results: Results) -> list[list[str]]:
    scoring = (_model, _inference, _quality) if results.scored else ()
    parts = (rater_methods, *scoring) if results.posterior.labels else (*scoring, rater_methods)
    return [list(part(results)) for part in (_collection, *parts)]


def _over_parts(results: Results) -> Iterator[list[str]]:
    """The whole visit, then what holds for every part with binary answers, then what is each part's own."""
    sittings = [sitting for sitting in results.study.sittings if sitting.answers]
    if not sittings:
        yield [_UNANSWERED]
        return
    yield [*_fieldwork(results), *_record(results)]
    answered = {name: part for name, part in results.parts.items() if part.posterior.observations.answered}
    told = {name: [said for own in _paragraphs(part) for said in own] for name, part in answered.items()}
    scored = [told[name] for name, part in answered.items() if part.scored]
    shared = [said for said in scored[0] if all(said in own for own in scored)] if len(scored) > 1 else []
    if shared:
        yield ["This holds for every part with binary answers.", *shared]
    for name, own in told.items():
        yield [f"Part {quoted(name)}.", *(said for said in own if said not in shared or not answered[name].scored)]


def _collection(results: Results) -> Iterator[str]:
    posterior, definition = results.posterior, results.definition
    sittings = [sitting for sitting in results.study.sittings if sitting.answers]
    if not sittings:
        yield _UNANSWERED
        return
    counts, seen = Collection(sittings, posterior), posterior.observations
    kinds = _KINDS | {"grade": "ratings"} if results.rated else _KINDS
    about = display_of(definition).asked_about.format(stimuli=count(counts.stimuli, "stimulus"))
    given = series([f"{n:,} {kinds[kind]}" for kind, n in counts.answers_by_kind.most_common()]) or "no answers"
    yield (
        f"In {count(counts.sittings, 'sitting')}, {count(counts.respondents, 'respondent')} responded to "
        f"{count(counts.questions, 'question')} about {about}, and gave {given}."
    )
    yield from display_of(definition).design(results)
    if seen.skipped:
        missing = series([count(n, what) for what, n in (("skip", seen.skipped - seen.ties), ("tie", seen.ties)) if n])
        yield f"Treated as missing, and not counted above: {missing}."
    if imported := [sitting for sitting in sittings if sitting.imported]:
        share = "The answers were" if len(imported) == len(sittings) else f"Of the sittings, {len(imported):,} were"
        yield f"{share} imported from a table, which cannot show blinding, randomisation or consent."
        if any(not s.sides_real and a.presentation.two_sided for s in imported for a in s.answers):
            yield "Where the table did not give true screen sides, no side effect was fitted."
    if len(imported) < len(sittings):
        yield from () if results.part else _fieldwork(results)
        yield from _asking(results)
    yield from () if results.part else _record(results)


def _record(results: Results) -> Iterator[str]:
    provenance = results.posterior.provenance
    if provenance.exclusions:
        yield f"Staff excluded {count(provenance.exclusions, 'respondent')}, as the flow of participants shows."
    else:
        yield "No respondent on file was excluded."
    if provenance.withdrawals:
        yield f"Answers were erased after {count(provenance.withdrawals, 'withdrawal')}."
    if len(provenance.definition_versions) > 1:
        versions = len(provenance.definition_versions)
        yield f"The study's definition had {versions} versions; the settings given here are those of the last."


def _fieldwork(results: Results) -> Iterator[str]:
    if not (asked := [s for s in results.study.sittings if s.answers and not s.imported]):
        return
    posterior = results.posterior
    own = Collection(asked, posterior)
    dates = sorted(own.sittings_by_date.keys() - {""})
    when = "" if not dates else f" on {dates[0]}" if len(dates) == 1 else f" between {dates[0]} and {dates[-1]}"
    laptops = count(own.devices, "computer")
    yield f"Binquire {posterior.provenance.product_version} put the questions one at a time, on {laptops}{when}."
    if results.consents:
        yield f"Consent was recorded on screen in {count(results.consents, 'sitting')}."


def _asking(results: Results) -> Iterator[str]:
    definition, posterior, rules = results.definition, results.posterior, results.definition.sitting
    own = Collection([s for s in results.study.sittings if s.answers and not s.imported], posterior)
    stretch, owner = ("The part", "part") if results.part else ("A sitting", "study")
    purposes = own.presentations_by_purpose
    shares = series(
        [f"{percent(purposes[k] / purposes.total())} were {why}" for k, why in _PURPOSES.items() if purposes[k]]
    )
    yield f"Of the {count(purposes.total(), 'presentation')}, {shares}."
    if purposes["adaptive"]:
        best = f"which {'levels' if definition.kind.composes_options else 'stimuli'} are best"
        aim = best if posterior.best else display_of(definition).adaptive_aim
        aim = "the labels still in doubt" if definition.asks_for_labels else aim
        aim = aim if definition.cutoff is None else "the respondent's side of the cut-off"
        yield f"The adaptive choice sought the most expected information about {aim} for each expected second."
    if any(need.status == "declared" for need in posterior.grade.needs):
        yield "The researcher declared that no stimulus revealed its origin; the data cannot show this."
    if any(need.need.code == "need.balanced" and need.status == "met" for need in posterior.grade.needs):
        yield "Left and right were balanced."
    limit = f"{stretch} was limited to {count(rules.max_questions, 'question')} or {rules.max_minutes:g} minutes"
    yield f"{limit}; the median sitting held {own.median_length:g}."
    endings = own.sittings_by_ending
    early = {
        f"when the running estimate of the score's SD fell to {definition.goal.precision:g}": endings["precision"],
        "once the person's side of the cut-off was known": endings["cutoff"],
        "when further questions would have added little": endings["little_to_gain"],
        "on direct evidence of inattention after a reminder": endings["inattention"],
        "because the respondent stopped or left": endings["left"] + endings["abandoned"],
    }
    if any(early.values()):
        reasons = series([f"{why} ({n:,})" for why, n in early.items() if n])
        yield f"Sittings ended early {reasons}; their answers were kept."
    if not results.rated and (goal := display_of(definition).goal(results)):
        met = "met" if posterior.progress.done else "had not met"
        yield f"The {owner}'s goal, which these answers {met}, was {goal}."


def _quality(results: Results) -> Iterator[str]:
    if (quality := results.posterior.quality) is None:
        return
    if failed := sum(not result.passes for result in quality.stimuli):
        yield f"For failing a hard check, {count(failed, 'stimulus')} got no verdict or rank."
    if quality.ordering:
        yield f"Stimuli were ordered within their set by a written policy. {english(quality.ordering.statement)}"


def _model(results: Results) -> Iterator[str]:
    definition, fit, posterior = results.definition, results.fit, results.posterior
    display, kinds = display_of(definition), {answer.presentation.kind for answer in fit.answers.answers}
    forms = {
        "pair": display.pair_form,
        "yesno": "a two-parameter logistic form for yes/no questions",
        "statements": "the difference of two statements' log-odds for a choice between them",
    }
    yield (
        f"{'For the scores, a' if posterior.labels else 'A'} Bayesian hierarchical model was fitted to "
        f"{count(posterior.observations.fitted, 'answer')}, "
        f"with {series([words for kind, words in forms.items() if kind in kinds])}."
    )
    if unscored := posterior.observations.answered - posterior.observations.fitted:
        rated = posterior.burden.by_kind.keys() & {"grade", "category"}
        why = "grades, categories or attention checks" if rated else f"{display.unfitted}, which bear on attention only"
        yield f"The rest ({unscored:,}) were {why}."
    if calibrated := sum(question.calibrated for question in posterior.questions):
        yield f"Calibrated parameters were held fixed for {count(calibrated, 'question')}."
    if fit.miskeyed:
        turned = series([quoted(name) for name in fit.miskeyed], most=40)
        yield f"Answers to {turned} ran against the other questions, and were keyed opposite to the study's definition."
    terms = [f"{factor_name(name)} effects" for name in fit.spreads if name.startswith("group:")]
    terms += [words.format(noun=display.noun) for name, words in _TERMS.items() if name in fit.spreads]
    if terms := terms + [f"an interaction of {factor_name(name)} and visit" for name in fit.means_by_visit]:
        yield f"The model allowed for {series(terms, most=20)}."
    prior = SPREADS["scores"]
    yield (
        "Effects had normal priors whose spreads were learnt under half-t priors "
        f"(for the scores, scale {prior.scale:g} and {prior.freedom:g} degrees of freedom)."
    )
    if display.contrast_prior and fit.means_by:
        yield display.contrast_prior
    if fit.scores_by or (fit.means_by and not definition.kind.shows_stimuli):
        yield (
            "Any effects of groups, contexts and visits, and any variation between a person's visits, had heavy tails "
            "(a spike-and-slab mixture of two normals), so that a few large differences were not shrunk away."
        )
    if len(fit.dimensions) > 1:
        yield f"The correlations of the {len(fit.dimensions)} dimensions were learnt under an LKJ prior."
    yield "A mixture over styles of answering gave less weight to answers that probably ignored the question."
    if lapse := posterior.observations.lapse_rate:
        yield (
            f"Attentive respondents were estimated to give {lapse.mean:.1%} of their answers at random "
            f"(95% interval {lapse.lower:.1%} to {lapse.upper:.1%}), and the scores allow for that."
        )
    people = len({sitting.respondent.id for sitting in fit.answers.sittings})
    if len(fit.camps) > 1:
        shares = series([percent(camp.share) for camp in posterior.disagreement.camps])
        yield (
            f"A mixture over respondents found {len(fit.camps)} camps with different views "
            f"({shares} of the population); scores are their weighted average, given that number of camps."
        )
    elif definition.kind.has_taste and people >= 2 * FEWEST_MEMBERS:
        yield "A search for clusters of respondents with opposite views found none."
    units: dict[Unit, list[str]] = {}
    for name, unit in zip(fit.dimensions, fit.units, strict=True):
        units.setdefault(unit, []).append(quoted(dimension_name(results, name)))
    for unit, names in units.items():
        few = unit == "standard" and len(fit.targets) < FEWEST_TO_STANDARDISE
        yield f"Scores on {series(names)} are {'too few to standardise' if few else _UNITS[unit]}."
    yield from display.measures(results)


def _inference(results: Results) -> Iterator[str]:
    posterior, goal = results.posterior, results.definition.goal
    found, checks = posterior.provenance.diagnostics, posterior.checks
    yield (
        f"The posterior was sampled in Binquire {posterior.provenance.product_version} by Markov chain Monte Carlo "
        "with Pólya\u2013gamma augmentation "
        f"({count(found.chains, 'chain')}, {len(results.fit.scores):,} draws kept)."
    )
    if found.largest_rhat is not None:
        yield (
            f"The largest rank-normalised, folded split R-hat was {number(found.largest_rhat)}, "
            f"and the scores' least effective sample size was {number(found.least_effective_draws, 0)} "
            f"(at least {number(found.low_effective_draws, 0)} for 19 scores in 20)."
        )
    if apart := [kind for kind in found.kinds.values() if not kind.required]:
        yield (
            "That leaves out the spreads and the lapse rate, which did not count towards convergence "
            f"(R-hat up to {number(max(kind.largest_rhat for kind in apart))}, "
            f"least effective sample size {number(min(kind.least_effective_draws for kind in apart), 0)})."
        )
    if not found.converged:
        yield "The fit did not meet the criteria for convergence, so its figures may be wrong."
    yield "Intervals for scores are central 95% credible intervals."
    if results.fit.personal is not None:
        yield (
            "Each respondent's own scores were the population's plus their posterior departure from it, centred within "
            "the person and pooled over their visits. One was called high or low for them where the posterior "
            f"probability of its sign reached {goal.confidence:g}, with no correction for their number."
        )
    if results.definition.cutoff is not None:
        yield (
            f"A respondent was placed above or below the cut-off of {goal.cutoff:g} where the posterior probability of "
            f"that side reached {goal.confidence:g}, and was otherwise undecided. This is screening, not diagnosis."
        )
    if posterior.verdicts:
        yield (
            f"One {display_of(results.definition).noun} was called better than another, or equivalent to it within "
            f"{goal.margin:g}, only where all such claims on a dimension held together with posterior "
            f"probability {goal.confidence:g}."
        )
        if len(results.fit.targets) > ALL_PAIRS:
            yield "Equivalence was tested between neighbours in the order of scores only."
    if any(difference.verdict for difference in posterior.contrasts.differences):
        yield "Contrasts were judged by simultaneous intervals within each factor."
    if posterior.changes:
        yield (
            "Changes since the first visit, and their differences between groups, were taken from the same draws. They "
            "use everyone's answers, and take a missed visit to be missing at random."
        )
    yield from _model_checks(results)
    for skips in posterior.skipping or ():
        down, up = map(number, skips.shifts)
        yield (
            f"Skips on {quoted(dimension_name(results, skips.dimension))} were not spread at random. Giving every "
            f"skipped question the one answer or the other moved a mean by at most {down} down and {up} up."
        )
    subject = "Two halves of the respondents, fitted apart,"
    for dimension, halves in checks.replication.items():
        if halves:
            r = "" if halves.correlation is None else f"r = {number(halves.correlation)}, "
            held = "agreed within" if halves.replicates else "differed beyond"
            yield (
                f"{subject} {held} their errors "
                f"on {quoted(dimension_name(results, dimension))} ({r}RMS z = {number(halves.rms_z)})."
            )
            subject = "They"
    if out := checks.held_out:
        verb = "as well as" if out.as_expected else "worse than"
        yield (
            f"The halves predicted each other's answers {verb} the model expected (log loss {number(out.log_loss, 3)}; "
            f"expected {number(out.log_loss - out.excess.mean, 3)}; by chance {number(out.chance_log_loss, 3)})."
        )


def _model_checks(results: Results) -> Iterator[str]:
    found = results.posterior.checks.model
    if names := {own.check: english(Message(f"check_name.{own.check}")) for own in found}:
        failed = [own for own in found if not own.passes]
        passed = " No misfit was both beyond chance and large enough to matter." * (not failed)
        yield f"Posterior predictive checks of the residuals tested {series(list(names.values()))}.{passed}"
        for own in failed:
            widened = f", and intervals were widened {own.size**0.5:.2f} times" * (own.check == "local_dependence")
            name = quoted(dimension_name(results, own.dimension))
            yield f"On {name}, the check of {names[own.check]} failed; what rests on it was withheld{widened}."
    if results.posterior.changes and all(own.check != "visits" for own in found):
        yield "The answers did not allow a check that each question worked alike on every visit."
