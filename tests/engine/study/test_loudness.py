import numpy as np
import pytest

from engine.study.media.loudness import Meter


def measured(parts, rate=48_000, pitch=1000):
    """Of a stereo sine, in parts of (dBFS, seconds), given in uneven pieces."""
    heights = np.concatenate([np.full(round(rate * seconds), 10 ** (level / 20)) for level, seconds in parts])
    wave, meter = heights * np.sin(2 * np.pi * pitch * np.arange(len(heights)) / rate), Meter(rate, 2)
    for piece in np.array_split(np.stack([wave, wave], axis=1), 1 + len(wave) // 7001):
        meter.add(piece)
    return meter.loudness()


@pytest.mark.parametrize("rate", [8000, 44_100, 96_000])
@pytest.mark.parametrize("parts", [[(-23, 2)], [(-23, 0.05)], [(-36, 3), (-23, 20), (-36, 3), (-90, 3)]])
def test_a_stereo_kilohertz_reads_its_level_whatever_quiet_surrounds_it(parts, rate):
    assert measured(parts, rate) == pytest.approx(-23, abs=0.1)


def test_bass_counts_less_than_treble_and_silence_has_no_loudness():
    assert measured([(-23, 1)], pitch=40) < -28 < -21 < measured([(-23, 1)], pitch=5000)
    assert measured([(-200, 1)]) is None
