"""Making a microphone's take into a prompt: only the speech, at one level and a modest rate."""

import numpy as np

from engine.arrays import Floats

RATE = 24_000
FRAME, SHORTEST, MARGIN = 0.02, 7, 0.15  # seconds; frames in a median, which a click does not move; seconds
QUIETEST = 10 ** (-55 / 20)  # RMS of the loudest speech that is too faint to use
ABOVE_NOISE, BELOW_SPEECH = 2.5, 50  # factors of amplitude: 8 dB and 34 dB
PEAK = 0.8


def spoken_stretch(samples: Floats, rate: int) -> Floats | None:
    """From just before the first sound of the voice to just after the last. None for silence or steady noise."""
    step = round(rate * FRAME)
    frames = samples[: len(samples) // step * step].reshape(-1, step)
    if len(frames) < SHORTEST:
        return None
    levels = np.median(np.lib.stride_tricks.sliding_window_view(np.pad(frames.std(1), SHORTEST // 2), SHORTEST), axis=1)
    live = levels[(levels > 0).argmax() :]  # a device may begin with exact zeros, which are not the room's noise
    if levels.max() < QUIETEST or levels.max() < ABOVE_NOISE * (noise := np.quantile(live, 0.05)):
        return None
    voiced = np.flatnonzero(levels >= max(ABOVE_NOISE * noise, levels.max() / BELOW_SPEECH))
    margin = round(rate * MARGIN)
    return samples[max(voiced[0] * step - margin, 0) : (voiced[-1] + 1) * step + margin]


def as_prompt(speech: Floats, rate: int) -> Floats:
    """At `RATE`, with no offset, and faded at both ends so that it does not click."""
    count = round(len(speech) * RATE / rate)
    spectrum = np.fft.rfft(speech - speech.mean())
    sound = np.fft.irfft(spectrum, count)
    ramp = np.minimum(np.arange(count) / (RATE * FRAME), 1)
    sound *= ramp * ramp[::-1]
    prompt: Floats = sound * PEAK / abs(sound).max()
    return prompt
