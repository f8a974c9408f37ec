"""How the posterior was sampled, what was claimed from it, and how its checks came out."""

from collections.abc import Iterator

from engine.analysis.comparisons.verdicts import ALL_PAIRS
from engine.messages import Message
from ui.charts.targets import dimension_name
from ui.charts.words import count, number, quoted, series
from ui.i18n.text import mark, tr
from ui.i18n.wording import word
from ui.operations.results import Results
from ui.report.methods.kinds import words_of


def inference(results: Results) -> Iterator[str]:
    for part in (_sampling, _claims, _model_checks, _skips, _halves):
        yield from part(results)


def quality(results: Results) -> Iterator[str]:
    if (found := results.posterior.quality) is None:
        return
    if failed := sum(not result.passes for result in found.stimuli):
        yield tr("For failing a hard check, {stimuli} got no verdict or rank.", stimuli=count(failed, "stimulus"))
    if found.ordering:
        yield tr("Stimuli were ordered within their set by a written policy.")
        yield word(found.ordering.statement)


def _name(results: Results, dimension: str) -> str:
    return quoted(dimension_name(results, dimension))


def _sampling(results: Results) -> Iterator[str]:
    provenance, found = results.posterior.provenance, results.posterior.provenance.diagnostics
    yield tr(
        "The posterior was sampled in Binquire {version} by Markov chain Monte Carlo with Pólya\u2013gamma "
        "augmentation ({chains} chains, {draws:,} draws kept).",
        version=provenance.product_version,
        chains=found.chains,
        draws=len(results.fit.scores),
    )
    if results.definition.kind.has_taste:
        yield tr("Where tastes were strong, Hamiltonian steps also moved all terms together.")
    if found.largest_rhat is not None:
        yield tr(
            "The largest rank-normalised, folded split R-hat was {rhat}, and the scores' least effective sample "
            "size was {least} (at least {low} for 19 scores in 20).",
            rhat=number(found.largest_rhat),
            least=number(found.least_effective_draws, 0),
            low=number(found.low_effective_draws, 0),
        )
    if apart := [kind for kind in found.kinds.values() if not kind.required]:
        yield tr(
            "That leaves out the spreads and the lapse rate, which did not count towards convergence (R-hat up to "
            "{rhat}, least effective sample size {least}).",
            rhat=number(max(kind.largest_rhat for kind in apart)),
            least=number(min(kind.least_effective_draws for kind in apart), 0),
        )
    if not found.converged:
        yield tr("The fit did not meet the criteria for convergence, so its figures may be wrong.")
    yield tr("Intervals for scores are central 95% credible intervals.")


def _claims(results: Results) -> Iterator[str]:
    posterior, goal = results.posterior, results.definition.goal
    if results.fit.personal is not None:
        yield tr(
            "Each respondent's own scores were the population's plus their posterior departure from it, centred "
            "within the person and pooled over their visits. One was called high or low for them where the "
            "posterior probability of its sign reached {confidence:g}, with no correction for their number.",
            confidence=goal.confidence,
        )
    if results.definition.cutoff is not None:
        yield tr(
            "A respondent was placed above or below the cut-off of {cutoff:g} where the posterior probability of "
            "that side reached {confidence:g}, and was otherwise undecided. This is screening, not diagnosis.",
            cutoff=goal.cutoff,
            confidence=goal.confidence,
        )
    if results.placings or (results.orders and not results.definition.kind.composes_options):
        yield tr(
            "The first page counts what each respondent's own page says, which comes from a quicker approximation for "
            "their latest visit. The counts by the full fit are among the findings."
        )
    if posterior.verdicts:
        yield tr(words_of(results.definition).verdicts, margin=goal.margin, confidence=goal.confidence)
        if len(results.fit.targets) > ALL_PAIRS:
            yield tr("Equivalence was tested between neighbours in the order of scores only.")
    if any(difference.verdict for difference in posterior.contrasts.differences):
        yield tr("Contrasts were judged by simultaneous intervals within each factor.")
    if posterior.changes:
        yield tr(
            "Changes since the first visit, and their differences between groups, were taken from the same draws. "
            "They use everyone's answers, and take a missed visit to be missing at random."
        )


def _model_checks(results: Results) -> Iterator[str]:
    found = results.posterior.checks.model
    if names := {own.check: word(Message(f"check_name.{own.check}")) for own in found}:
        yield tr("Posterior predictive checks of the residuals tested {checks}.", checks=series(list(names.values())))
        if all(own.passes for own in found):
            yield tr("No misfit was both beyond chance and large enough to matter.")
    for own in (own for own in found if not own.passes):
        yield tr(
            "On {dimension}, the check of {check} failed; what rests on it was withheld.",
            dimension=_name(results, own.dimension),
            check=names[own.check],
        )
        if own.check == "local_dependence":
            yield tr("The scores' intervals were widened {times:.2f} times.", times=own.size**0.5)
    if results.posterior.changes and "visits" not in names:
        yield tr("The answers did not allow a check that each question worked alike on every visit.")


def _skips(results: Results) -> Iterator[str]:
    for skips in results.posterior.skipping or ():
        down, up = map(number, skips.shifts)
        yield tr(
            "Skips on {dimension} were not spread at random. Giving every skipped question the one answer or the "
            "other moved a mean by at most {down} down and {up} up.",
            dimension=_name(results, skips.dimension),
            down=down,
            up=up,
        )


def _halves(results: Results) -> Iterator[str]:
    checks = results.posterior.checks
    for dimension, halves in checks.replication.items():
        if not halves:
            continue
        agreed = mark(
            "Two halves of the respondents, fitted apart, agreed within their errors on {dimension} ({figures})."
        )
        differed = mark(
            "Two halves of the respondents, fitted apart, differed beyond their errors on {dimension} ({figures})."
        )
        r = "" if halves.correlation is None else f"r = {number(halves.correlation)}, "
        figures = f"{r}RMS z = {number(halves.rms_z)}"
        yield tr(agreed if halves.replicates else differed, dimension=_name(results, dimension), figures=figures)
    if out := checks.held_out:
        well = mark("The halves predicted each other's answers as well as the model expected ({figures}).")
        worse = mark("The halves predicted each other's answers worse than the model expected ({figures}).")
        figures = tr(
            "log loss {loss:.3f}; expected {expected:.3f}; by chance {chance:.3f}",
            loss=out.log_loss,
            expected=out.log_loss - out.excess.mean,
            chance=out.chance_log_loss,
        )
        yield tr(well if out.as_expected else worse, figures=figures)
