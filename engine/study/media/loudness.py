"""How loud a sound is, and the gains that make several equally loud."""

from collections.abc import Mapping

import numpy as np

from engine.arrays import Floats

SILENCE = -70.0  # LUFS
# The K-weighting's shelf and high-pass at 48 kHz, each as numerator and denominator
_STAGES = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


class Meter:
    """Integrated loudness after ITU-R BS.1770: -0.691 + 10 log10 of the K-weighted power, summed over channels.

    The power is the mean over blocks of 400 ms, 100 ms apart, that are above -70 LUFS and within 10 LU of the mean of
    those. The weighting is applied to the spectrum of each 100 ms, and surround channels count like the others.
    """

    def __init__(self, rate: int, channels: int) -> None:
        self._step = max(1, rate // 10)
        self._pending = np.zeros((0, channels))  # (frames, channels), short of a whole step
        self._powers: list[float] = []
        delay = np.exp(-2j * np.pi * np.minimum(abs(np.fft.fftfreq(self._step, 1 / rate)) / 48_000, 0.5))
        gains = [np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay) for above, below in _STAGES]
        self._weights = abs(gains[0] * gains[1]) ** 2 / self._step**2

    def add(self, samples: Floats) -> None:
        """`samples` is (frames, channels), with full scale at 1."""
        self._pending = np.concatenate([self._pending, samples])
        while len(self._pending) >= self._step:
            self._powers.append(self._power(self._pending[: self._step]))
            self._pending = self._pending[self._step :]

    def _power(self, samples: Floats) -> float:
        return float(self._weights @ (abs(np.fft.fft(samples, self._step, axis=0)) ** 2).sum(axis=1))

    def loudness(self) -> float | None:
        """In LUFS, or None for silence. A sound shorter than a block is one block."""
        if len(self._powers) >= 4:
            blocks = np.convolve(self._powers, np.full(4, 0.25), "valid")
        else:
            steps = len(self._powers) + len(self._pending) / self._step
            blocks = np.array([(sum(self._powers) + self._power(self._pending)) / steps if steps else 0])
        blocks = blocks[blocks > 10 ** ((SILENCE + 0.691) / 10)]
        return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691) if len(blocks) else None


def gains_down_to(target: float, loudness: Mapping[str, float]) -> dict[str, float]:
    """Factors of amplitude, from levels in LUFS. Nothing is turned up, so nothing clips."""
    return {name: min(1.0, 10 ** ((target - level) / 20)) for name, level in loudness.items()}
