"""The kinds of file that take time to play, and what decoding one shows."""

from dataclasses import dataclass

from engine.messages import Message

SOUNDS = (".wav", ".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac")
VIDEOS = (".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi")


@dataclass(frozen=True)
class Clip:
    fault: Message | None = None  # why it cannot be given, and the remedy
    loudness: float | None = None  # LUFS; none for silence
    video: bool = False
    hdr: bool = False
