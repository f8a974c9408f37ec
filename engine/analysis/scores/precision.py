"""How well the scores are known. The stopping rule and the export both use these figures."""

from engine.analysis.grouping import members
from engine.analysis.links import eligible
from engine.arrays import numbered
from engine.models.binary.result import Fit
from engine.study.definition import Definition


def largest_sd(fit: Fit, definition: Definition) -> float | None:
    """Over the targets and dimensions that may still be asked about; none without any.

    A level's worth is reported against another's, so for options it is of the differences within an attribute.
    """
    asked = [name not in definition.retired_dimensions for name in fit.dimensions]
    scores = fit.scores[:, :, eligible(definition, fit)]
    if not (scores.size and any(asked)):
        return None
    if definition.kind.composes_options:
        attributes = members(numbered(level.set for level in definition.scored_stimuli if level.showable))
        scores = scores[:, asked]
        gaps = (scores[..., own] - scores[..., [level]] for own in attributes for level in own)
        return max(float(gap.std(0, ddof=1).max()) for gap in gaps)
    return float(scores.std(0, ddof=1)[asked].max())


def reliability(fit: Fit, dimension: str) -> float | None:
    """var(means) / (var(means) + mean(sd^2)); none with fewer than two targets."""
    scores = fit.scores[:, fit.dimensions.index(dimension)]
    if scores.shape[1] < 2:
        return None
    signal, noise = scores.mean(0).var(), scores.var(0, ddof=1).mean()
    return float(signal / (signal + noise)) if signal + noise > 0 else None
