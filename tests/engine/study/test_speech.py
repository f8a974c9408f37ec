import numpy as np
import pytest

from engine.study.media.speech import PEAK, RATE, as_prompt, spoken_stretch

GIVEN = 44_100


def take(noise=0.001, loud=0.2, before=2.0, after=3.0):
    """Two words of 0.4 s with a pause of 0.5 s, and a click of the mouse at each end."""
    time = np.arange(int(GIVEN * (before + 1.3 + after))) / GIVEN - before
    words = ((time > 0) & (time < 0.4)) | ((time > 0.9) & (time < 1.3))
    sound = loud * words * np.sin(2 * np.pi * 220 * time) + np.random.default_rng(0).normal(0, noise, len(time))
    sound[900:1700:2] = sound[-2500:-1700:2] = 0.9
    return sound


@pytest.mark.parametrize(("noise", "loud"), [(0, 0.2), (0.001, 0.2), (0.02, 0.2), (0.0001, 0.005)])
def test_only_the_speech_stays_with_its_pause_whatever_the_room_and_the_clicks(noise, loud):
    assert len(spoken_stretch(take(noise, loud), GIVEN)) / GIVEN == pytest.approx(1.3 + 0.3, abs=0.06)


def test_a_device_that_starts_with_zeros_or_has_an_offset_is_trimmed_alike():
    sound = np.concatenate([np.zeros(GIVEN), take(0.02) + 0.1])
    assert len(spoken_stretch(sound, GIVEN)) / GIVEN == pytest.approx(1.6, abs=0.06)


@pytest.mark.parametrize("sound", [np.zeros(0), np.zeros(GIVEN), take(loud=0), take(0.05, 0), take(1e-5, 1e-3)])
def test_silence_hiss_and_clicks_are_no_speech(sound):
    assert spoken_stretch(sound, GIVEN) is None


def test_a_prompt_keeps_its_pitch_and_length_at_one_level():
    prompt = as_prompt(spoken_stretch(take(loud=0.02), GIVEN), GIVEN)
    assert abs(np.fft.rfft(prompt)).argmax() * RATE / len(prompt) == pytest.approx(220, abs=2)
    assert (abs(prompt).max(), prompt[0], prompt[-1]) == pytest.approx((PEAK, 0, 0))
