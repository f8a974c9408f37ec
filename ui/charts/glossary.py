"""Technical words, each explained under the passage in which a report, or a screen, first uses it."""

import re
from collections.abc import Iterator, Sequence

from ui.charts.blocks import Block, Figure, Note, Table, Text
from ui.i18n.text import mark, tr

# A word's translation must be the one that the report's other texts use.
MEANINGS = {
    mark("stimulus"): mark("a thing that people are shown, such as a picture or a text."),
    mark("sitting"): mark("one person's turn at answering."),
    mark("dimension"): mark("the quality or state that is scored."),
    mark("adaptive"): mark("chosen from the answers so far, to learn the most."),
    mark("anchor"): mark("a case with an agreed answer, used to train and check raters."),
    mark("95% interval"): mark(
        "the range that holds the true value with 95% probability, drawn as a line or in brackets."
    ),
    mark("log-odds"): mark("a scale for chances, on which 0 is 50%, 1 is 73% and 2 is 88%."),
    mark("SD"): mark("standard deviation, the usual distance from the mean."),
    mark("Bayesian"): mark("stating what is known as probabilities."),
    mark("hierarchical"): mark("people may differ, and how much is learnt too."),
    mark("prior"): mark("what is assumed before the answers."),
    mark("posterior"): mark("what is known after the answers."),
    mark("Bradley\u2013Terry"): mark("the chance of a choice follows the gap between two scores."),
    mark("two-parameter logistic"): mark("each question has its own sharpness and difficulty."),
    mark("mixed logit"): mark("each person chooses by worths of their own."),
    mark("latent class"): mark("the true label is unseen, and inferred from raters who may err."),
    mark("partial credit"): mark("a model of ordered grades, with a threshold between each two."),
    mark("half-t"): mark("a cautious assumption about a spread, which still allows a large one."),
    mark("LKJ"): mark("the usual prior for correlations."),
    mark("mixture"): mark("a model with several types of people or answers."),
    mark("lapse rate"): mark("how often attentive people still answer at random."),
    mark("Monte Carlo"): mark("computing by drawing many plausible values, in runs called chains."),
    mark("Pólya\u2013gamma"): mark("an exact way to draw those values for binary answers."),
    mark("R-hat"): mark("near 1 when the chains agree, which is called convergence."),
    mark("effective sample size"): mark("how many independent draws the chains are worth; not a count of people."),
    mark("credible interval"): mark("the range that holds the true value with that probability."),
    mark("residual"): mark("an answer less what the model expected."),
    mark("transitivity"): mark("if A beats B and B beats C, then A beats C."),
    mark("dimensionality"): mark("whether the questions measure one thing."),
    mark("local independence"): mark("no two questions are near copies."),
    mark("additivity"): mark("an option is worth the sum of its levels."),
    mark("RMS z"): mark("the usual gap between the halves, in standard errors; about 1 is as expected."),
    mark("log loss"): mark("the error of a prediction; lower is better."),
    mark("jackknife"): mark("finding an error by leaving out one case at a time."),
    mark("Bonferroni"): mark("a stricter test where many are made."),
    mark("ICC"): mark("intraclass correlation, the share of the grades' variation that is due to the stimuli."),
    mark("kappa"): mark("agreement beyond chance, from 0 for none to 1 for full."),
    mark("gold answer"): mark("one that is known to be true."),
    mark("permuted block"): mark("a shuffled run of places that keeps the arms in their ratio."),
    mark("Williams design"): mark("orders in which each part follows each other equally often."),
}


class Glossary:
    """Of one document or screen."""

    def __init__(self) -> None:
        self._unexplained = {tr(word): tr(meaning) for word, meaning in MEANINGS.items()}

    def new_in(self, *blocks: Block | Note) -> list[Note]:
        """A note on the words that no earlier one explained, if there are any."""
        text = " ".join(said for block in blocks for said in _texts(block)).replace("timuli", "timulus")
        found = {word: re.search(rf"(?<![a-z]){word}(s|ly)?(?![a-z])", text, re.I) for word in self._unexplained}
        new = sorted((match.start(), word) for word, match in found.items() if match)
        return (
            [Note({tr("{word}:", word=word[0].upper() + word[1:]): self._unexplained.pop(word) for _, word in new})]
            if new
            else []
        )

    def among(self, blocks: Sequence[Block | Note]) -> list[Block | Note]:
        """Each block with its note. A muted text is an explanation itself, and gets none."""
        explained = list[Block | Note]()
        for block in blocks:
            explained += [block] if isinstance(block, Text) and block.role == "muted" else [block, *self.new_in(block)]
        return explained


def _texts(block: Block | Note) -> Iterator[str]:
    if isinstance(block, Text):
        yield block.text
    if isinstance(block, Figure | Table):
        yield from (block.title, block.caption)
    if isinstance(block, Table):
        yield from (cell for row in (block.header, *block.rows) for cell in row)
