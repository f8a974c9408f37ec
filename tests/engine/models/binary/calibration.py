"""Simulation-based calibration (Talts and others, 2018; Modrak and others, 2023).

A truth drawn from the prior must rank uniformly among the posterior draws from answers that it generated. This
simulator is written from the documented priors and shares only their constants with the sampler. It stays apart from
`engine.simulation` too, whose populations are built from the model's own code.
"""

from dataclasses import replace

import numpy as np
from scipy.special import expit, log_expit
from scipy.stats import kstest, truncnorm

from engine.models.binary import priors
from engine.models.binary.terms.model import Structure
from engine.study.records import Answer, Presentation, Study
from tests.engine.analysis.choices import CLINIC, clinic, drawn_pair
from tests.engine.analysis.simulate import PAIR, define, probes, sitting

STYLES = list(priors.STYLES.values())


def drawn_spread(rng, prior):
    if prior.avoids_zero:  # by inverting the distribution function of a half-t times its argument
        return prior.scale * np.sqrt(prior.freedom * (rng.random() ** (2 / (1 - prior.freedom)) - 1))
    return prior.scale * abs(rng.standard_t(prior.freedom)) if prior.learnt else prior.scale


def spread(rng, term):
    return drawn_spread(rng, priors.SPREADS[term])


def share_of_exceptions(rng, tails):
    share = rng.beta(*priors.EXCEPTIONS_SHAPE)
    return share if share >= tails.least_share else share_of_exceptions(rng, tails)


def exceptional(rng, tails, shape, scores_spread=0.0, share=None):
    """The SD that each level gains: 0 unless it is exceptional."""
    chosen = rng.random(shape) < (share or share_of_exceptions(rng, tails))
    return chosen * np.hypot(tails.width, tails.of_scores * scores_spread)


def _mean_of_people(rng, term, shape):
    prior = priors.MEANS_OF_PEOPLE[term]
    return rng.normal(0, np.hypot(drawn_spread(rng, prior), exceptional(rng, prior.tails, shape)))


def _by_draw(quantities):
    def of(fitted):
        parts = zip(fitted.scores[:, 0], fitted.slopes[:, :, 0], fitted.thresholds, strict=True)
        draws = [quantities(*draw) for draw in parts]
        return {name: np.array([draw[name] for draw in draws]) for name in draws[0]}

    return of


def _style_shares(rng, self_report):
    shares = rng.dirichlet([style.weight for style in STYLES])
    shares *= [np.exp(-priors.INATTENTION_PENALTY * self_report * (style.ignoring > priors.LAPSE)) for style in STYLES]
    return shares / shares.sum()


def lapse_rate(rng):
    rate = (priors.LAPSE_ROOT.scale * rng.standard_t(priors.LAPSE_ROOT.freedom)) ** 2
    return rate if rate <= priors.MOST_LAPSE else lapse_rate(rng)


def _sitting(rng, person, shown, log_odds, shares, habits, lapse=priors.LAPSE, **more):
    style, answers = STYLES[rng.choice(len(STYLES), p=shares)], []
    onset = 0 if rng.random() < priors.FROM_THE_START else rng.integers(1, 6)
    for step, (each, odds) in enumerate(zip(shown, log_odds, strict=True)):
        now = style if step * 6 // len(shown) >= onset else STYLES[0]
        ignoring = lapse if now.ignoring == priors.LAPSE else now.ignoring
        chance = (now.habit if habits else 0.5) if rng.random() < ignoring else expit(odds)
        answers.append(Answer(each, each.options[int(rng.random() >= chance)]))
    return sitting(person, answers, **more)


def _perceptions(rng, scores, people, widths=1.0):
    """What each person perceives, the population's average, and each one's consistency and direction (0 if alone)."""
    views = rng.dirichlet([priors.CAMP_WEIGHT, priors.REVERSE_WEIGHT, priors.OWN_VIEW_WEIGHT])
    view = rng.choice(3, people, p=views)[:, None]
    held = np.where(view == 2, rng.normal(0, priors.OWN_VIEW_SPREAD, (people, len(scores))), (1 - 2 * view) * scores)
    tasted = held + rng.normal(0, spread(rng, "taste") * widths, held.shape)
    sharp = 1 + rng.normal(0, spread(rng, "consistency"), (people, 1))
    average = rng.dirichlet(np.ones(people)) @ held
    return np.where(view == 2, held, tasted * sharp), average, sharp[:, 0], np.array([1, -1, 0])[view[:, 0]]


def pair_study(rng, people=5, stimuli=6, count=18):
    """The study, the draws of the quantities to rank as a function of a fit, and their true values."""
    perceived, average, _, direction = _perceptions(rng, rng.normal(0, spread(rng, "scores"), stimuli), people)
    lean = (rng.normal(0, spread(rng, "side")) + rng.normal(0, spread(rng, "side_habit"), people)) * (direction != 0)
    pairs = np.array([[rng.choice(stimuli, 2, replace=False) for _ in range(count)] for _ in range(people)])
    shares, lapse, sittings = _style_shares(rng, False), lapse_rate(rng), []
    for person, (left, right) in enumerate(pairs.transpose(0, 2, 1)):
        shown = [Presentation("pair", "q", left=f"s{a}", right=f"s{b}") for a, b in zip(left, right, strict=True)]
        odds = perceived[person, left] - perceived[person, right] + lean[person]
        sittings.append(_sitting(rng, person, shown, odds, shares, habits=True, lapse=lapse))
    said = np.array([[1 if answer.value == "left" else -1 for answer in each.answers] for each in sittings])

    def quantities(scores, *_):
        likelihood = log_expit(said * (scores[pairs[..., 0]] - scores[pairs[..., 1]])).sum()
        return {"score": scores[0], "spread": scores.std(), "log-likelihood": likelihood}

    return Study(define(stimuli, [PAIR]), tuple(sittings)), _by_draw(quantities), quantities(average - average.mean())


def options_study(rng, people=5, count=18):
    """Two numbers and two attributes of texts, of which three differ on each screen."""
    definition, sizes = clinic(), [len(a["levels"]) if isinstance(a["levels"][0], str) else 2 for a in CLINIC]
    widths, ids = np.repeat(rng.lognormal(0, priors.TASTE_WIDTHS, len(sizes)), sizes), definition.option_ids
    perceived, average, _, direction = _perceptions(
        rng, rng.normal(0, spread(rng, "scores"), sum(sizes)), people, widths
    )
    lean = (rng.normal(0, spread(rng, "side")) + rng.normal(0, spread(rng, "side_habit"), people)) * (direction != 0)
    shares, lapse, sittings, gaps = _style_shares(rng, False), lapse_rate(rng), [], []
    for person in range(people):
        pairs = [drawn_pair(rng) for _ in range(count)]
        shown = [Presentation("pair", "q", left=ids.of(a), right=ids.of(b)) for a, b in pairs]
        gaps.append(np.array([np.subtract(ids.weights(a), ids.weights(b)) for a, b in pairs]))
        sittings.append(_sitting(rng, person, shown, gaps[-1] @ perceived[person] + lean[person], shares, True, lapse))
    said = np.array([[1 if answer.value == "left" else -1 for answer in each.answers] for each in sittings])

    def quantities(scores, *_):
        likelihood = log_expit(said * (np.array(gaps) @ scores)).sum()
        return {"slope": scores[1] - scores[0], "worth": scores[3] - scores[2], "log-likelihood": likelihood}

    return Study(definition, tuple(sittings)), _by_draw(quantities), quantities(average)


def contexts_study(rng, people=5, stimuli=5, count=40):
    """Everyone judges pairs in two contexts. The term of a kind of group has the same prior and the same moves."""
    scores, wider = (
        rng.normal(0, spread(rng, "scores"), stimuli),
        exceptional(rng, priors.SPREADS["context"].tails, (2, stimuli)),
    )
    by_context = rng.normal(0, np.hypot(spread(rng, "context"), wider))
    perceived, _, factor, direction = _perceptions(rng, scores, people)
    lean = (rng.normal(0, spread(rng, "side")) + rng.normal(0, spread(rng, "side_habit"), people)) * (direction != 0)
    shares, lapse, sittings = _style_shares(rng, False), lapse_rate(rng), []
    for person in range(people):
        left, right = np.array([rng.choice(stimuli, 2, replace=False) for _ in range(count)]).T
        shown = [Presentation("pair", "q", left=f"s{a}", right=f"s{b}") for a, b in zip(left, right, strict=True)]
        view, context = perceived[person] + (factor * direction)[person] * by_context, np.arange(count) % 2
        made = _sitting(
            rng, person, shown, view[context, left] - view[context, right] + lean[person], shares, True, lapse
        )
        answers = (replace(answer, context="xy"[step % 2]) for step, answer in enumerate(made.answers))
        sittings.append(replace(made, answers=tuple(answers)))

    def quantities(gaps):
        gaps = gaps - gaps.mean(-1, keepdims=True)
        return {"difference": gaps[..., 0], "largest difference": np.abs(gaps).max(-1)}

    def of(fitted):
        return quantities((fitted.scores_by["context"]["y"] - fitted.scores_by["context"]["x"])[:, 0])

    truth = quantities((by_context[1] - by_context[0]) * (rng.dirichlet(np.ones(people)) @ direction))
    return Study(define(stimuli, [PAIR]), tuple(sittings)), of, truth


def with_two_factors(fitter):
    """Ranks are uniform only for a given number of factors."""
    start = np.random.default_rng(0).normal(size=(1, 100, 2))
    return lambda study: fitter(study, structure=Structure(leanings=start[:, : len(study.sittings)]))


def factors_study(rng, people=8, stimuli=5, count=24):
    """Taste has two factors, and each person is in one of two contexts, which lean along them as groups would."""
    loadings = rng.normal(0, [[spread(rng, "taste_factors")] for _ in range(2)], (2, stimuli))
    everybody, each = (rng.normal(0, drawn_spread(rng, priors.MEAN_LEANINGS[n]), (2, 2)) for n in ("scores", "context"))
    wider = exceptional(rng, priors.SPREADS["context"].tails, (2, stimuli))
    by_context = rng.normal(0, np.hypot(spread(rng, "context"), wider)) + each @ loadings
    scores = rng.normal(0, spread(rng, "scores"), stimuli) + everybody[0] @ loadings + by_context.mean(0)
    perceived, average, factor, direction = _perceptions(rng, scores, people)
    own = by_context[np.arange(people) % 2] - by_context.mean(0) + rng.normal(size=(people, 2)) @ loadings
    perceived = perceived + (factor * direction)[:, None] * own
    lean = (rng.normal(0, spread(rng, "side")) + rng.normal(0, spread(rng, "side_habit"), people)) * (direction != 0)
    shares, lapse, sittings = _style_shares(rng, False), lapse_rate(rng), []
    for person, view in enumerate(perceived):
        left, right = np.array([rng.choice(stimuli, 2, replace=False) for _ in range(count)]).T
        shown = [Presentation("pair", "q", left=f"s{a}", right=f"s{b}") for a, b in zip(left, right, strict=True)]
        made = _sitting(rng, person, shown, view[left] - view[right] + lean[person], shares, True, lapse)
        sittings.append(replace(made, answers=tuple(replace(a, context="xy"[person % 2]) for a in made.answers)))

    def quantities(scores, gaps, loadings):
        scores, gaps, loadings = (each - each.mean(-1, keepdims=True) for each in (scores, gaps, loadings))
        covariance = np.sum(loadings[..., 0] * loadings[..., 1], -1)
        found = {"score": scores[..., 0], "spread": scores.std(-1), "difference": gaps[..., 0]}
        return found | {"taste covariance": covariance, "taste variance": np.sum(loadings**2, (-2, -1))}

    def of(fitted):
        gaps = fitted.scores_by["context"]["y"] - fitted.scores_by["context"]["x"]
        return quantities(fitted.scores[:, 0], gaps[:, 0], fitted.taste_loadings[:, 0])

    gaps = (by_context[1] - by_context[0]) * (rng.dirichlet(np.ones(people)) @ direction)
    return Study(define(stimuli, [PAIR]), tuple(sittings)), of, quantities(average, gaps, loadings)


def self_report_study(rng, people=10, questions=6):
    states = rng.normal(0, spread(rng, "scores"), people)
    slopes = truncnorm.rvs(-1 / priors.SLOPE_SD, np.inf, 1, priors.SLOPE_SD, questions, random_state=rng)
    thresholds, shares = rng.normal(0, spread(rng, "threshold"), questions), _style_shares(rng, True)
    shown, lapse = [Presentation("yesno", f"q{q}") for q in range(questions)], lapse_rate(rng)
    sittings = [
        _sitting(rng, p, shown, slopes * state - thresholds, shares, False, lapse) for p, state in enumerate(states)
    ]
    said = np.array([[1 if answer.value == "yes" else -1 for answer in each.answers] for each in sittings])

    def quantities(scores, slopes, thresholds):
        likelihood = log_expit(said * (scores[:, None] * slopes - thresholds)).sum()
        return {"score": scores[0], "slope": slopes[0], "threshold": thresholds[0], "log-likelihood": likelihood}

    truth = quantities(
        (states - states.mean()) / states.std(), slopes * states.std(), thresholds - slopes * states.mean()
    )
    return Study(define(0, probes(questions), measures="respondents"), tuple(sittings)), _by_draw(quantities), truth


def visits_study(rng, people=8, questions=6):
    """Two groups come twice and answer a calibrated bank on two correlated dimensions."""
    correlation = 2 * rng.beta(priors.CORRELATION_SHAPE, priors.CORRELATION_SHAPE) - 1
    persons = rng.multivariate_normal([0, 0], [[1, correlation], [correlation, 1]], people).T
    group, states, changes = np.arange(people) % 2, [], []
    for person in persons:
        cells = rng.normal(0, spread(rng, "mean")) + _mean_of_people(rng, "change", (2, 2))
        cells += _mean_of_people(rng, "group", (2, 1)) + _mean_of_people(rng, "visit", 2)
        between = spread(rng, "scores")
        wider = exceptional(rng, priors.SPREADS["occasion"].tails, (people, 2), between)
        occasions = rng.normal(0, np.hypot(spread(rng, "occasion"), wider))
        states.append(cells[group] + between * person[:, None] + occasions)
        cells += [rng.dirichlet(np.ones(people // 2)) @ (occasions * (wider > 0))[group == g] for g in (0, 1)]
        changes.append(cells[:, 1] - cells[:, 0])
    states, thresholds = np.array(states), np.linspace(-3, 3, 2 * questions)
    bank = [
        q | {"dimension": "de"[i % 2], "slope": 1, "threshold": thresholds[i]}
        for i, q in enumerate(probes(len(thresholds)))
    ]
    shown, shares = [Presentation("yesno", q["id"]) for q in bank], _style_shares(rng, True)
    lapse = lapse_rate(rng)
    sittings = [
        _sitting(rng, p, shown, odds, shares, False, lapse, group="ab"[group[p]], visit=str(v + 1))
        for p in range(people)
        for v in (0, 1)
        for odds in [np.tile(states[:, p, v], questions) - thresholds]
    ]

    def quantities(scores, correlation, first, second):
        own = scores[..., 1::2] - scores[..., ::2]
        personal = {"score": scores[..., 0], "own change": own[..., 0], "largest change": np.abs(own).max(-1)}
        return personal | {"correlation": correlation, "change": first, "change by group": second - first}

    def of(fitted):
        means = fitted.means_by_visit["group:group"]
        moved = [(means[label, "2"] - means[label, "1"])[:, 0] for label in "ab"]
        return quantities(fitted.scores[:, 0], fitted.correlation[:, 0, 1], *moved)

    truth = quantities(states[0].ravel(), correlation, *changes[0])
    return Study(define(0, bank, measures="respondents"), tuple(sittings)), of, truth


def dimensions_study(rng, people=40, questions=8):
    """Enough people for the answers to say much of the correlation and some of the lapse rate."""
    correlation = 2 * rng.beta(priors.CORRELATION_SHAPE, priors.CORRELATION_SHAPE) - 1
    persons = rng.multivariate_normal([0, 0], [[1, correlation], [correlation, 1]], people).T
    states = np.array([rng.normal(0, spread(rng, "mean")) + spread(rng, "scores") * person for person in persons])
    thresholds, lapse = rng.permutation(np.linspace(-5, 5, 2 * questions)), lapse_rate(rng)
    bank = [
        q | {"dimension": "de"[i % 2], "slope": 1, "threshold": thresholds[i]}
        for i, q in enumerate(probes(len(thresholds)))
    ]
    shown, shares = [Presentation("yesno", q["id"]) for q in bank], _style_shares(rng, True)
    odds = np.tile(states.T, questions) - thresholds
    sittings = tuple(_sitting(rng, p, shown, odds[p], shares, False, lapse) for p in range(people))

    def of(fitted):
        return {"score": fitted.scores[:, 0, 0], "correlation": fitted.correlation[:, 0, 1], "lapse rate": fitted.lapse}

    truth = {"score": states[0, 0], "correlation": correlation, "lapse rate": lapse}
    return Study(define(0, bank, measures="respondents"), sittings), of, truth


def ranks(make, fitter, seed):
    """Each quantity's true value's place among the draws, from 0 to 1."""
    rng = np.random.default_rng(seed)
    study, quantities, truth = make(rng)
    draws = quantities(fitter(study))
    return {k: (np.sum(draws[k] < value) + rng.random()) / (len(draws[k]) + 1) for k, value in truth.items()}


def uniformity(all_ranks):
    """By quantity, the smaller p-value of the ranks and of their distance from the middle, doubled."""
    found = {}
    for name in all_ranks[0]:
        values = np.array([each[name] for each in all_ranks])
        found[name] = min(2 * kstest(v, "uniform").pvalue for v in (values, np.abs(2 * values - 1)))
    return found
