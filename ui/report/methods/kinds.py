"""What the methods and the ethics sheet say differently for each kind of study."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from engine.study.definition import Definition
from engine.study.kinds import Targets
from ui.charts.words import count
from ui.i18n.text import mark, tr
from ui.operations.results import Results
from ui.report.methods import options


def _measures(results: Results) -> Iterator[str]:
    if any(score.win_rate for score in results.posterior.theta):
        yield tr(
            "A stimulus's win rate is the model's chance that an attentive person drawn at random from the "
            "population puts it above another stimulus of its set in the first pair question, averaged over those "
            "others."
        )
    if any(len(graph.parts) > 1 for graph in results.posterior.graph):
        yield tr("Stimuli that no chain of answers linked were not compared.")


@dataclass(frozen=True)
class Words:
    """Each text is English, to be translated. The defaults are those of stimuli."""

    subject: str = mark("Stimuli that they are shown")
    asked_about: str = ""  # in place of the count of stimuli
    adaptive_aim: str = mark("the scores")
    best_aim: str = mark("which stimuli are best")
    precision_goal: str = mark("a posterior SD of at most {sd:g} for every score")
    best_goal: str = mark(
        "to find the best {keep} among rival stimuli, such that with probability {confidence:g} nothing left "
        "out was better by over {margin:g}"
    )
    unfitted: str = mark("The rest ({n:,}) were attention checks, which bear on attention only.")
    pair_form: str = mark("a Bradley\u2013Terry form for pairs of stimuli")
    taste: str = mark("each respondent's taste for each stimulus")
    verdicts: str = mark(
        "One stimulus was called better than another, or equivalent to it within {margin:g}, only where all "
        "such claims on a dimension held jointly with posterior probability {confidence:g}."
    )
    contrast_prior: str = ""
    design: Callable[[Results], Iterable[str]] = lambda _: ()
    measures: Callable[[Results], Iterable[str]] = _measures  # what is reported beside the scores


_WORDS: dict[Targets, Words] = {
    "stimuli": Words(),
    "levels": Words(
        subject=mark("Options made of attributes, two at a time"),
        asked_about=mark("pairs of options"),
        adaptive_aim=mark("the worths"),
        best_aim=mark("which levels are best"),
        precision_goal=mark("a posterior SD of at most {sd:g} for every difference between two levels of an attribute"),
        best_goal=mark(
            "to find the best {keep} of each attribute's levels, such that with probability {confidence:g} no "
            "other was better by over {margin:g}"
        ),
        pair_form=mark("a mixed logit form for pairs of options (Train, 2009)"),
        taste=mark("each respondent's taste for each level"),
        verdicts=mark(
            "One level was called better than another, or equivalent to it within {margin:g}, only where all such "
            "claims on a dimension held jointly with posterior probability {confidence:g}."
        ),
        design=options.design,
        measures=options.measures,
    ),
    "respondents": Words(
        subject=mark("Themselves"),
        asked_about=mark("themselves"),
        adaptive_aim=mark("the respondent's own score"),
        unfitted=mark("The rest ({n:,}) were repeats or attention checks, which bear on attention only."),
        contrast_prior=mark("For the effects compared, the prior was multiplied by the spread, to leave no mass at 0."),
    ),
}


def words_of(definition: Definition) -> Words:
    words = _WORDS[definition.kind.targets]
    return replace(words, adaptive_aim=mark("the respondent's own scores")) if definition.kind.scores_tastes else words


def adaptive_aim(results: Results) -> str:
    words = words_of(results.definition)
    if results.definition.cutoff is not None:
        return tr("the respondent's side of the cut-off")
    if results.definition.asks_for_labels:
        return tr("the labels still in doubt")
    return tr(words.best_aim if results.posterior.best else words.adaptive_aim)


def goal(results: Results) -> str:
    """Empty where none was set."""
    definition, own, words = results.definition, results.definition.goal, words_of(results.definition)
    if definition.kind.scores_tastes or definition.kind.targets == "respondents":
        return count(own.respondents, "respondent") if own.respondents else ""
    if definition.asks_for_labels:
        aim = tr("to settle every label, or give it up after {raters}", raters=count(own.max_raters, "rater"))
    elif results.posterior.best:
        aim = tr(words.best_goal, keep=own.keep, confidence=own.confidence, margin=own.margin)
    else:
        aim = tr(words.precision_goal, sd=own.precision)
    return tr("{goal}, with at least {people}", goal=aim, people=count(own.min_respondents, "respondent"))
