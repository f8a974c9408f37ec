"""Who was asked what, why, and when it ended."""

from collections.abc import Iterator

from engine.analysis.summaries.fieldwork import Collection
from engine.study.records import Ending, Purpose
from ui.charts.words import count, percent, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results
from ui.report.methods.kinds import adaptive_aim, goal, words_of

_KINDS = {
    "pair": mark("{n:,} paired choices"),
    "yesno": mark("{n:,} yes/no answers"),
    "statements": mark("{n:,} choices between two statements"),
    "grade": mark("{n:,} grades"),
    "category": mark("{n:,} choices of a category"),
}
_PURPOSES: dict[Purpose, str] = {
    "adaptive": mark("{share} were chosen adaptively"),
    "random": mark("{share} were drawn without regard to the answers"),
    "repeat": mark("{share} were repeats"),
    "reversal": mark("{share} were repeats with the sides reversed"),
    "sentinel": mark("{share} were attention checks with a known answer"),
    "anchor": mark("{share} were anchors with an agreed answer"),
}
_EARLY: dict[tuple[Ending, ...], str] = {
    ("precision",): mark("when the running estimate of the score's SD fell to {sd:g} ({n:,})"),
    ("cutoff",): mark("once the person's side of the cut-off was known ({n:,})"),
    ("little_to_gain",): mark("when further questions would have added little ({n:,})"),
    ("inattention",): mark("on direct evidence of inattention after a reminder ({n:,})"),
    ("left", "abandoned"): mark("because the respondent stopped or left ({n:,})"),
}


def collection(results: Results) -> Iterator[str]:
    sittings = [sitting for sitting in results.study.sittings if sitting.answers]
    counts = Collection(sittings, results.posterior)
    seen = results.posterior.observations
    words = words_of(results.definition)
    kinds = _KINDS | {"grade": mark("{n:,} ratings")} if results.rated else _KINDS
    yield tr(
        "In {sittings}, {people} responded to {questions} about {subject}, and gave {answers}.",
        sittings=count(counts.sittings, "sitting"),
        people=count(counts.respondents, "respondent"),
        questions=count(counts.questions, "question"),
        subject=tr(words.asked_about) if words.asked_about else count(counts.stimuli, "stimulus"),
        answers=series([tr(kinds[kind], n=n) for kind, n in counts.answers_by_kind.most_common()])
        or count(0, "answer"),
    )
    yield from words.design(results)
    if seen.skipped:
        missing = series([count(n, what) for what, n in (("skip", seen.skipped - seen.ties), ("tie", seen.ties)) if n])
        yield tr("Treated as missing, and not counted above: {missing}.", missing=missing)
    imported = [sitting for sitting in sittings if sitting.imported]
    if len(imported) == len(sittings):
        yield tr("The answers were imported from a table, which cannot show blinding, randomisation or consent.")
    elif imported:
        yield tr(
            "Of the sittings, {n:,} were imported from a table, which cannot show blinding, randomisation or consent.",
            n=len(imported),
        )
    if any(not s.sides_real and a.presentation.two_sided for s in imported for a in s.answers):
        yield tr("Where the table did not give true screen sides, no side effect was fitted.")
    if len(imported) < len(sittings):
        yield from () if results.part else fieldwork(results)
        yield from _asking(results)
        yield from _stopping(results)
    yield from () if results.part else record(results)


def record(results: Results) -> Iterator[str]:
    provenance = results.posterior.provenance
    if provenance.exclusions:
        yield tr("Staff excluded {people}.", people=count(provenance.exclusions, "respondent"))
    else:
        yield tr("No respondent on file was excluded.")
    if provenance.withdrawals:
        yield tr("Answers were erased after {withdrawals}.", withdrawals=count(provenance.withdrawals, "withdrawal"))
    if (versions := len(provenance.definition_versions)) > 1:
        yield tr("The study's definition had {n} versions; the settings given here are those of the last.", n=versions)


def _asked(results: Results) -> Collection:
    """By Binquire itself."""
    return Collection([s for s in results.study.sittings if s.answers and not s.imported], results.posterior)


def fieldwork(results: Results) -> Iterator[str]:
    if not (own := _asked(results)).sittings:
        return
    version = results.posterior.provenance.product_version
    yield tr(
        "Binquire {version} put the questions one at a time, on {laptops}.",
        version=version,
        laptops=count(own.devices, "laptop"),
    )
    if len(dates := sorted(own.sittings_by_date.keys() - {""})) > 1:
        yield tr("Answers were collected between {first} and {last}.", first=dates[0], last=dates[-1])
    elif dates:
        yield tr("Answers were collected on {date}.", date=dates[0])
    if results.consents:
        yield tr("Consent was recorded on screen in {sittings}.", sittings=count(results.consents, "sitting"))


def _asking(results: Results) -> Iterator[str]:
    purposes, needs = _asked(results).presentations_by_purpose, results.posterior.grade.needs
    shares = [tr(said, share=percent(purposes[k] / purposes.total())) for k, said in _PURPOSES.items() if purposes[k]]
    yield tr(
        "Of the {questions} put, {shares}.",
        questions=count(purposes.total(), "question"),
        shares=series(shares, len(shares)),
    )
    if purposes["adaptive"]:
        yield tr(
            "The adaptive choice sought the most expected information about {aim} for each expected second.",
            aim=adaptive_aim(results),
        )
    if any(need.status == "declared" for need in needs):
        yield tr("The researcher declared that no stimulus revealed its origin; the data cannot show this.")
    if any(need.need.code == "need.balanced" and need.status == "met" for need in needs):
        yield tr("Left and right were balanced.")


def _stopping(results: Results) -> Iterator[str]:
    own, rules = _asked(results), results.definition.sitting
    yield tr(
        mark("The part was limited to {questions} or {minutes:g} minutes; the median sitting held {median:g}.")
        if results.part
        else mark("A sitting was limited to {questions} or {minutes:g} minutes; the median sitting held {median:g}."),
        questions=count(rules.max_questions, "question"),
        minutes=rules.max_minutes,
        median=own.median_length,
    )
    early = {said: sum(own.sittings_by_ending[ending] for ending in endings) for endings, said in _EARLY.items()}
    if reasons := [tr(said, n=n, sd=results.definition.goal.precision) for said, n in early.items() if n]:
        yield tr("Sittings ended early {reasons}; their answers were kept.", reasons=series(reasons))
    if not results.rated and (aim := goal(results)):
        met = mark("The goal, which these answers met, was {goal}.")
        unmet = mark("The goal, which these answers had not met, was {goal}.")
        yield tr(met if results.posterior.progress.done else unmet, goal=aim)
