"""The findings laid out as tables. Each figure is taken from the posterior, never computed again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import TYPE_CHECKING

from engine.messages import Message

if TYPE_CHECKING:
    from engine.analysis.answering.burden import Load
    from engine.analysis.arms.findings import ControlComparison
    from engine.analysis.estimates import Wording
    from engine.analysis.posterior import Posterior

Table = tuple[list[str], list[list[object]]]  # the header and the rows
Layout = tuple[str, str, Iterable[object]]  # a table's name, columns and entries

ESTIMATE = ".mean .sd .lower .upper"
WIN_RATE = ".win_rate.mean .win_rate.lower .win_rate.upper"
BOUNDED = ".{0}.mean .{0}.lower .{0}.upper"
_CONTROL, _WORDINGS = ("binary", "ratings", "difference"), ("a", "b", "difference")
RIVAL = ".{0}.judge .{0}.accuracy.value .{0}.gain .{0}.cascade_alone_right .{0}.rival_alone_right .{0}.p .{0}.p_holm"


def tables(posterior: Posterior, word: Wording) -> dict[str, Table]:
    """By file name, without its ending."""
    layouts = (
        *_of_scores(posterior),
        *_of_asking(posterior),
        *_of_quality(posterior),
        *_of_raters(posterior),
        *_of_options(posterior),
        *_of_arms(posterior),
    )
    return {name: _table(columns.split(), entries, word) for name, columns, entries in layouts}


def _table(columns: list[str], entries: Iterable[object], word: Wording) -> Table:
    """An entry is a record, or a tuple of a record and further cells.

    A column that starts with a dot is a path into the record. The others take the further cells in turn.
    """
    paths = [column.split(".")[1:] for column in columns]
    names = ["_".join(path[:-1] if len(path) > 1 and path[-1] in ("value", "mean") else path) for path in paths]
    rows = []
    for entry in entries:
        record, *further = entry if isinstance(entry, tuple) else (entry,)
        cells = [reduce(_step, path, record) if path else further.pop(0) for path in paths]
        rows.append([word(cell) if isinstance(cell, Message) else cell for cell in cells])
    return [name or column for name, column in zip(names, columns, strict=True)], rows


def _step(record: object, name: str) -> object:
    return None if record is None else getattr(record, name)


def _of_scores(posterior: Posterior) -> Iterator[Layout]:
    units, contrasts, changes = posterior.uncertainty.units, posterior.contrasts, posterior.changes
    ranks = {(rank.target, rank.dimension): (rank.lower, rank.upper, rank.among) for rank in posterior.ranks}
    scores = ((s, *ranks.get((s.target, s.dimension), (None,) * 3), units[s.dimension].unit) for s in posterior.theta)
    columns = f".target .dimension .visit {WIN_RATE} {ESTIMATE} .answers rank_lower rank_upper rank_among unit .note"
    yield "scores", f"{columns} .above", scores
    columns = ".dimension .a .b .chosen .verdict .probability .alone .difference .lower .upper .note"
    yield "verdicts", columns, posterior.verdicts
    edges = ((edge, graph.dimension) for graph in posterior.graph for edge in graph.edges)
    yield "comparisons", "dimension .a .b .answers .a_chosen", edges
    camps = ((score, n, camp.share) for n, camp in enumerate(posterior.disagreement.camps) for score in camp.theta)
    yield "camps", f"camp share .target .dimension .visit {WIN_RATE} {ESTIMATE}", camps
    yield "means", f".factor .label .dimension .target {WIN_RATE} {ESTIMATE}", contrasts.means
    yield "contrasts", f".factor .a .b .dimension .target {ESTIMATE} .verdict .probability", contrasts.differences
    yield "visits", f".dimension .factor .label .visit .respondents {ESTIMATE}", changes.means if changes else ()
    columns = f".whose .dimension .factor .label .other .target .since .visit {ESTIMATE} .verdict .probability"
    yield "changes", columns, changes.changes if changes else ()


def _of_options(posterior: Posterior) -> Iterator[Layout]:
    options = posterior.options
    worths = [(worth, "", "") for worth in posterior.attributes or ()]
    worths += [(worth, worth.factor, worth.label) for worth in (options.worths_by if options else ())]
    yield "worths", f".dimension .attribute .level factor label {ESTIMATE} .note", worths
    yield "importance", f".dimension .attribute {ESTIMATE} .note", options.importance if options else ()
    trade_offs = ((each, (each.reasons or {}).get("median")) for each in (options.trade_offs if options else ()))
    yield "trade-offs", ".dimension .attribute .level .per .median .lower .upper note", trade_offs


def _of_arms(posterior: Posterior) -> Iterator[Layout]:
    """Only where arms are compared, as with a protocol's other tables."""
    if posterior.control:
        columns = f"dimension binary_part ratings_part measure {' '.join(map(BOUNDED.format, _CONTROL))} .favours note"
        yield "control", columns, (row for found in posterior.control for row in _control_rows(found))
    if posterior.wordings:
        columns = f"dimension part_a part_b measure .target {' '.join(map(BOUNDED.format, _WORDINGS))} .verdict"
        rows = ((row, w.dimension, w.a, w.b, w.measure) for w in posterior.wordings for row in w.differences)
        yield "wordings", columns, rows


def _control_rows(found: ControlComparison) -> Iterator[tuple[object, ...]]:
    for name, measure in found.measures.items():
        why = next(iter((measure.reasons or {}).values()), None)
        yield measure, found.dimension, found.binary_part, found.ratings_part, name, why


def _of_asking(posterior: Posterior) -> Iterator[Layout]:
    columns = """.id .answered .skipped .median_seconds .inattention .own_view .camp .leniency .leniency_sd .side_habit
        .side_habit_sd .consistency.value .infit .outfit .drift.leniency.mean .drift.side.mean .drift.inattention"""
    yield "respondents", columns, posterior.respondents
    columns = """.id .kind .dimension .calibrated .answered .slope .slope_sd .threshold .threshold_sd
        .discrimination.mean .stability.value .context_sensitivity.verdict bias"""
    questions = ((q, "; ".join(f"{c.factor}: {c.verdict}" for c in q.bias or ())) for q in posterior.questions)
    yield "questions", columns, questions
    columns = """by name .presented .seconds.median .seconds.p90 .skips.value .ties .inconsistency.value
        .repeat_inconsistency.value .dropout.value .fatigue.log_seconds.mean .fatigue.skip_rate.mean"""
    burden = posterior.burden
    loads: dict[str, dict[str, Load]] = {
        "overall": {"": burden},
        "kind": burden.by_kind,
        "question": burden.by_question,
    }
    yield "burden", columns, ((load, by, name) for by, own in loads.items() for name, load in own.items())
    yield "grade", ".level .need .status .evidence", posterior.grade.needs
    checked = ((c, "; ".join(", ".join(names) for names in c.at_fault)) for c in posterior.checks.model)
    yield "model-checks", ".check .dimension .passes .size .tolerance at_fault .advice", checked


def _of_quality(posterior: Posterior) -> Iterator[Layout]:
    results: list[object] = []
    for result in posterior.quality.stimuli if posterior.quality else ():
        results += [(result, "formal", name, value, None, None) for name, value in result.formal.items()]
        results += [(result, "structured", name, value, None, None) for name, value in result.structured.items()]
        results += [(result, "human", name, e.mean, e.lower, e.upper) for name, e in result.human.items()]
    yield "quality", ".target type name value lower upper", results
    ordering = posterior.quality.ordering if posterior.quality else None
    places = (
        [(p, p.lower is not None, p.lower, p.upper, ordering.statement) for p in ordering.places] if ordering else []
    )
    yield "ordering", ".set .target passes place_lower place_upper policy", places


def _of_raters(posterior: Posterior) -> Iterator[Layout]:
    raters, machines = posterior.raters, posterior.raters.machines
    columns = ".stimulus .question .label .probability .lower .upper .difficulty .discrimination .suspect .settled"
    yield "labels", f"{columns} .gold", posterior.labels or ()
    columns = "question .rater .answers .ability.mean .ability.sd .agreement.mean .leans_to .lean.mean .lean.sd"
    yield "labellers", columns, ((rater, found.question) for found in raters.labelling for rater in found.raters)

    among = {"people": posterior.agreement, "machines": machines.agreement if machines else {}}
    figures = ((c, who, q, name) for who, by in among.items() for q, own in by.items() for name, c in own.items())
    yield "agreement", "among question coefficient .value .lower .upper .stimuli .answers .dropped .missing", figures
    disputes = (
        (dispute, q.question, said, count, "; ".join(r.text for r in dispute.reasons_given if r.answer == said))
        for q in raters.questions
        for dispute in q.disputed
        for said, count in dispute.answers.items()
    )
    yield "disputes", "question .stimulus answer count reasons", disputes
    components = ((c, g.dimension, " x ".join(c.effect)) for g in raters.generalizability for c in g.components)
    yield "components", "dimension effect .variance .share .negative", components
    decisions = ((decision, g.dimension) for g in raters.generalizability for decision in g.decisions)
    yield "decisions", "dimension .raters .questions .g .phi", decisions

    columns = """dimension .rater .answers .mean_grade .severity.mean .severity.sd .infit .outfit .spread .distinctness
        .drift.mean .drift.sd signs .variability.mean .variability.sd"""
    yield "graders", columns, ((g, own.dimension, "; ".join(g.signs)) for own in raters.facets for g in own.raters)
    scores = ((score, own.dimension) for own in raters.facets for score in own.fair_scores)
    yield "fair-scores", f"dimension .stimulus .answers .observed {ESTIMATE}", scores
    anchors = (
        (record, "; ".join(f"{m.stimulus}, {m.question}: {m.given} for {m.agreed}" for m in record.misses))
        for record in raters.anchors
    )
    yield "anchors", ".rater .phase .exact.value .exact.total .offset.mean misses", anchors

    columns = """.judge .question same kappa .answers .accuracy.value .side_bias.mean .side_bias.sd .levels_used
        .people_levels_used .rerun_noise.value .offset.mean .offset.lower .offset.upper .population_offset.lower
        .population_offset.upper"""
    judgings = [(judging, judging.with_people[0]) for judging in machines.by_question] if machines else []
    yield "machines", columns, ((j, _step(everyone.same, "value"), everyone.kappa.value) for j, everyone in judgings)
    biases = [(bias, "people", own.dimension, "") for own in raters.facets for bias in own.bias_by_kind]
    biases += [(bias, "machines", "", j.question) for j, _ in judgings for bias in j.bias_by_kind]
    yield "bias-by-kind", f"among dimension question .rater .factor .label .stimuli {ESTIMATE} .clear", biases
    columns = f""".judge .cases .threshold .kept.value .accuracy.value .machine_accuracy.value
        {RIVAL.format("fallback")} {RIVAL.format("best_single")}
        .cost.answers .cost.stimuli .cost.seconds .cost.money .cost.fallback_money"""
    yield "cascades", columns, filter(None, machines.cascades.values() if machines else ())
