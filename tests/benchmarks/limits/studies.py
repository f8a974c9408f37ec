"""The limits on the size and the numbers of a study."""

from itertools import product, starmap
from random import Random

from engine.adaptive import live
from engine.analysis import findings
from engine.analysis.comparisons import verdicts
from engine.models.labels import status
from engine.study.validation import cross_check as validation
from storage.export import matrices
from storage.tables import sheets
from tests.benchmarks.limits.capped import case, run, scaled
from tests.benchmarks.limits.steps import answer, ask, define, export, import_answers


@case
def stimuli():
    define(validation.MOST_STIMULI + 1, expect=2)
    define(validation.MOST_STIMULI)
    ask(expect=2)
    answer(3000, validation.MOST_STIMULI)
    export()


@case
def dimensions():
    questions, dimensions = validation.MOST_QUESTIONS, validation.MOST_DIMENSIONS
    stimuli, sets = validation.MOST_SCORES // dimensions, validation.MOST_FAMILIES // questions
    define(2, questions + 1, expect=2)
    define(2, dimensions + 1, dimensions + 1, expect=2)
    define(stimuli + 1, questions, dimensions, expect=2)
    define(stimuli, questions, dimensions, sets=sets + 1, expect=2)
    define(stimuli, questions, dimensions, kind="yesno", sets=sets)
    answer(5000, stimuli, questions, kind="yesno")
    export()


@case
def all_labels():
    """Two votes on each of the most labels that a study may have."""
    stimuli, questions = scaled(validation.MOST_STIMULI), validation.MOST_LABELLED // validation.MOST_STIMULI
    goal, random = '[goal]\nkind = "labels"', Random(1)
    define(validation.MOST_STIMULI, questions + 1, kind="yesno", top=goal, expect=2)
    define(stimuli, questions, kind="yesno", top=goal)

    def row(s, q, vote):
        said = "yes" if (s + q) % 2 == (random.random() < 0.85) else "no"
        return f"r{(s + vote * (1 + s // 100 % 99)) % 100},q{q},s{s},,,{said}"

    import_answers(starmap(row, product(range(stimuli), range(questions), range(2))))
    export()
    ask()
    export("report")  # with more labels than a sheet has rows


@case
def reported_answers():
    define(scaled(1000))
    answer(sheets.MOST_ROWS + 100, scaled(1000), expect=2)
    answer(rows := scaled(sheets.MOST_ROWS), scaled(1000), people=rows // 40)
    export("report")
    export()  # from the kept fit


@case
def asked_dimensions():
    questions, dimensions = validation.MOST_QUESTIONS, validation.MOST_DIMENSIONS
    stimuli = min(int(live.MOST_STIMULI / dimensions**0.5), validation.MOST_SCORES // dimensions)
    define(stimuli, questions, dimensions, kind="yesno", sets=validation.MOST_FAMILIES // questions)
    ask()


@case
def numbers():
    for goal in ("precision = 0.0009", "precision = 1001", "confidence = 0.5", "confidence = 0.99991"):
        define(4, top=f"[goal]\n{goal}", expect=2)
    corners = [(0.001, 0.9999, 100, 1000), (1000, 0.5001, 0.001, -1000), (1, 0.9, 101, 0), (1, 0.9, 1, 1001)]
    for place, (precision, confidence, slope, threshold) in enumerate(corners):
        question = f'[[question]]\nid = "c"\nkind = "yesno"\ntext = "C?"\ndimension = "d0"\nslope = {slope}'
        top = f"[goal]\nprecision = {precision}\nconfidence = {confidence}\n{question}\nthreshold = {threshold}"
        define(4, kind="yesno", top=top, expect=2 * (place > 1))
        if place <= 1:
            ask()
            export()


@case
def squares():
    """The largest studies that still get every pair weighed, and square tables and a saving."""
    for stimuli in (verdicts.EACH_PAIR_WEIGHED, matrices.WIDEST_SQUARE):
        define(stimuli)
        answer(3 * stimuli, stimuli)
        ask()
        export("report")


@case
def scored_labels():
    define(findings.MOST_SCORED_LABELS // 3, kind="yesno", top='[goal]\nkind = "labels"')
    answer(findings.MOST_SCORED_LABELS, findings.MOST_SCORED_LABELS // 3, kind="yesno")
    export()


@case
def categories():
    stimuli = validation.MOST_STIMULI
    define(stimuli, kind="category", top='[goal]\nkind = "labels"')
    answer(2 * stimuli, stimuli, kind="category", people=1000, classes=status.MOST_LABELS)
    export()


@case
def planned_raters():
    for past in (1, 0):
        stimuli = str(validation.MOST_STIMULI + past)
        run("plan", "--stimuli", stimuli, "--classes", "50", "--width", "0.001", expect=2 * past)
