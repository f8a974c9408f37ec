"""What comes out of a study's sounds and videos: faults that refuse one, advice, and gains for equal loudness."""

import multiprocessing
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from multiprocessing.connection import Connection

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.media.loudness import gains_down_to
from engine.study.media.timed import SOUNDS, VIDEOS, Clip
from storage.file.versions import digest
from storage.media import suffix
from ui.operations.progress import OnProgress

MUCH_LOUDER = 6  # LU: twice the amplitude
_CRASHED = Clip(Message("clip.crashed"))
_tried: dict[tuple[str, str], Clip] = {}  # by type and content hash


def try_clips(
    names: Iterable[str], read: Callable[[str], bytes], on_progress: OnProgress = lambda _: None
) -> dict[str, Clip]:
    """Those of the files that are sounds or videos. Another process decodes them, so this one needs no Qt."""
    names, clips = [name for name in names if suffix(name) in (*SOUNDS, *VIDEOS)], {}
    with ExitStack() as started:
        pipes = None
        for done, name in enumerate(names):
            on_progress(done / len(names))
            key = suffix(name), digest(content := read(name))
            if key not in _tried or _tried[key].fault:  # the laptop may have been at fault, and mended since
                requests, replies = pipes = pipes or _start(started)
                try:
                    requests.send(name)
                    requests.send_bytes(content)
                    while not replies.poll(0.1):
                        on_progress(done / len(names))
                    _tried[key] = replies.recv()
                except (EOFError, BrokenPipeError):
                    pipes = None
            clips[name] = _tried.get(key, _CRASHED)
    return clips


def _start(started: ExitStack) -> tuple[Connection, Connection]:
    context = multiprocessing.get_context("spawn")
    (asked, requests), (replies, answered) = context.Pipe(duplex=False), context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(asked, answered), daemon=True)
    with asked, answered:
        process.start()
    for end in (process.join, process.kill, requests.close, replies.close):
        started.callback(end)
    return requests, replies


def _serve(requests: Connection, replies: Connection) -> None:
    from ui.clip_probe import serve  # Qt loads only in this other process

    serve(requests, replies)


def stimulus_files(definition: Definition) -> dict[str, str]:
    """The set of each file that may be shown as a stimulus, in any language."""
    return {
        file: stimulus.set
        for stimulus in definition.stimuli
        if not stimulus.retired
        for file in (stimulus.file, *(language.files.get(stimulus.id) for language in definition.languages.values()))
        if file
    }


def clip_advice(definition: Definition, clips: Mapping[str, Clip]) -> Iterator[Message]:
    sets = {name: group for name, group in stimulus_files(definition).items() if name in clips}
    if hdr := [name for name in sets if clips[name].hdr]:
        yield Message("clip.hdr", names=hdr)
    if silent := [name for name in sets if clips[name] == Clip()]:
        yield Message("clip.silent", names=silent)
    # Pairs are compared within a set, but a yes or a no is set against all others.
    across = any(question.kind == "yesno" and not question.retired for question in definition.questions)
    compared: dict[str, dict[str, float]] = defaultdict(dict)
    for name, level in _loudness(clips).items():
        if name in sets:
            compared["" if across else sets[name]][name] = level
    spreads = [
        (max(levels.values()) - min(levels.values()), sorted(levels, key=levels.__getitem__))
        for levels in compared.values()
    ]
    spread, names = max(spreads, default=(0, []))
    if spread >= MUCH_LOUDER and not definition.kiosk.lab.equal_loudness:
        yield Message("clip.louder", loudest=names[-1], quietest=names[0], decibels=spread)


def playing_gains(definition: Definition, read: Callable[[str], bytes]) -> dict[str, float]:
    """By file, where the study asks for equal loudness. The volume check follows, since people set the volume by it."""
    lab, stimuli = definition.kiosk.lab, stimulus_files(definition)
    if not lab.equal_loudness:
        return {}
    loudness = _loudness(try_clips([*stimuli, lab.volume_check], read))
    return gains_down_to(min((loudness[name] for name in stimuli if name in loudness), default=0), loudness)


def _loudness(clips: Mapping[str, Clip]) -> dict[str, float]:
    return {name: clip.loudness for name, clip in clips.items() if clip.loudness is not None}
