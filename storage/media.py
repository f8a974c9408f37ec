"""Checking pictures, sounds and videos before they go into a study, so that the kiosk meets no bad one."""

import re
from pathlib import PurePath
from xml.etree import ElementTree

from engine.messages import Message
from engine.study.media.timed import SOUNDS as SOUNDS
from engine.study.media.timed import VIDEOS as VIDEOS

MOST_MEGABYTES = 500
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".svg", ".heic", ".heif", ".avif")
UNSUPPORTED = (".jxl", ".psd", ".dng", ".cr2", ".nef", ".wma", ".wmv")
_CONTAINERS = re.compile(
    rb"RIFF....(WAVE|AVI )|RF64|ID3|\xff[\xe0-\xff]|OggS|fLaC|....(ftyp|moov|mdat|wide|free)|\x1a\x45\xdf\xa3",
    re.DOTALL,
)


def suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def fault(name: str, content: bytes) -> Message | None:
    """What is wrong with a file, to follow its name. Of a sound or video only the first bytes are judged here."""
    if suffix(name) == ".svg":
        return _svg_fault(content)
    if suffix(name) in PICTURES:
        return _picture_fault(content)
    if suffix(name) not in (*SOUNDS, *VIDEOS):
        return Message("media.unsupported")
    return None if _CONTAINERS.match(content) else Message("media.no_container")


def _svg_fault(content: bytes) -> Message | None:
    try:
        is_svg = ElementTree.fromstring(content).tag.endswith("svg")
    except (ElementTree.ParseError, ValueError):
        is_svg = False
    return None if is_svg else Message("media.undecodable", format="SVG", other="PNG")


def _picture_fault(content: bytes) -> Message | None:
    from storage.pictures import MOST_PIXELS, UNDECODABLE, Picture, TooLarge

    try:
        for _ in Picture(content, (64, 64)).frames():  # a JPEG is still read to its end, but much faster
            pass
    except TooLarge:
        return Message("media.too_many_pixels", millions=MOST_PIXELS // 10**6)
    except UNDECODABLE:
        return Message("media.undecodable", format="PNG", other="JPEG")
    return None
