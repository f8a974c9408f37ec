"""Colours, and the style of the staff's windows. Every text colour has a contrast of 7:1 on its grounds."""

from dataclasses import dataclass

from resources import RESOURCES


@dataclass(frozen=True)
class Tone:
    """A strong colour and its tint. Either is the other's text colour."""

    strong: str
    tint: str


@dataclass(frozen=True)
class Palette:
    page: str
    card: str
    line: str
    ink: str
    muted: str
    accent: Tone
    yes: Tone
    no: Tone
    notice: Tone


LIGHT = Palette(
    page="#f6f4ef",
    card="#ffffff",
    line="#d6d2c8",
    ink="#17212b",
    muted="#454f5a",
    accent=Tone("#124a73", "#e0ecf6"),
    yes=Tone("#0d5230", "#dbf1e1"),
    no=Tone("#8a1a17", "#fce6e2"),
    notice=Tone("#5f3d00", "#fdefcb"),
)
DARK = Palette(
    page="#12171d",
    card="#1d252e",
    line="#3c4855",
    ink="#f1f3f5",
    muted="#b9c3cd",
    accent=Tone("#a3d2f7", "#16314a"),
    yes=Tone("#9be3b4", "#123524"),
    no=Tone("#ffb9b0", "#451a18"),
    notice=Tone("#fbd98a", "#3a2c0a"),
)
NEUTRAL_GREY = "#808080"
_TICKED = "#1f6aa5"  # behind a white tick, in both themes


def staff_style(colours: Palette = LIGHT) -> str:
    """A style sheet for ordinary widgets, which choose their look by the property `role`."""
    accent, icons = colours.accent, (RESOURCES / "icons").as_posix()
    arrow = f"{icons}/down-dark.svg" if colours == DARK else f"{icons}/down.svg"
    return f"""
        QWidget {{ color: {colours.ink}; font-size: 16px; }}
        QWidget[role="page"] {{ background: {colours.page}; }}
        QScrollArea {{ border: none; }}
        QScrollBar {{ background: transparent; border: none; }}
        QScrollBar:vertical {{ width: 12px; }}
        QScrollBar:horizontal {{ height: 12px; }}
        QScrollBar::handle {{
            background: {colours.line}; border-radius: 4px; margin: 2px; min-height: 28px; min-width: 8px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QFrame[role="card"] {{ background: {colours.card}; border: 1px solid {colours.line}; border-radius: 14px; }}
        QLabel[role="title"] {{ font-size: 30px; font-weight: 700; }}
        QLabel[role="heading"] {{ font-size: 19px; font-weight: 700; }}
        QLabel[role="muted"] {{ color: {colours.muted}; }}
        QLabel[role="notice"], QLabel[role="good"] {{ border-radius: 10px; padding: 12px 14px; }}
        QLabel[role="notice"] {{ color: {colours.notice.strong}; background: {colours.notice.tint}; }}
        QLabel[role="good"] {{ color: {colours.yes.strong}; background: {colours.yes.tint}; }}
        QPushButton {{
            background: {colours.card}; border: 2px solid {colours.line}; border-radius: 10px;
            padding: 11px 22px; font-weight: 600; outline: none;
        }}
        QPushButton:hover, QPushButton:pressed {{ background: {accent.tint}; }}
        QPushButton[role="primary"] {{
            background: {accent.strong}; border-color: {accent.strong}; color: {colours.card}; font-size: 19px;
        }}
        QPushButton[role="digit"] {{ font-size: 28px; min-width: 64px; min-height: 48px; }}
        QPushButton:focus {{ border-color: {accent.strong}; }}
        QPushButton[role="primary"]:focus {{ border-color: {colours.ink}; text-decoration: underline; }}
        QPushButton[role="more"], QPushButton[role="more"]:checked {{
            background: transparent; border: 2px solid transparent; color: {accent.strong}; padding: 5px 8px 5px 26px;
        }}
        QPushButton[role="more"]:hover {{ background: {accent.tint}; }}
        QPushButton[role="more"]:focus {{ border-color: {accent.strong}; padding: 5px 8px 5px 26px; }}
        QPushButton:disabled {{ background: {colours.page}; border-color: {colours.line}; color: {colours.muted}; }}
        QLineEdit {{
            background: {colours.card}; border: 2px solid {colours.line}; border-radius: 8px; padding: 8px;
            placeholder-text-color: {colours.muted};
        }}
        QLineEdit:focus {{ border-color: {accent.strong}; }}
        QComboBox {{
            background: {colours.card}; border: 2px solid {colours.line}; border-radius: 8px; padding: 8px 10px;
        }}
        QComboBox:focus {{ border-color: {accent.strong}; }}
        QComboBox::drop-down {{ border: none; width: 34px; }}
        QComboBox::down-arrow {{ image: url("{arrow}"); width: 16px; height: 16px; }}
        QCheckBox::indicator, QRadioButton::indicator {{
            width: 20px; height: 20px; border: 1px solid #7a8591; border-radius: 4px; background: {colours.card};
        }}
        QCheckBox::indicator:checked, QRadioButton::indicator:checked {{
            background: {_TICKED}; border-color: {_TICKED}; image: url("{icons}/tick.svg");
        }}
        QComboBox QLineEdit {{ border: none; padding: 0; }}
        QAbstractItemView, QMenu, QDialog, QToolTip {{ background: {colours.card}; }}
        QProgressBar {{ background: {accent.tint}; border: none; border-radius: 5px; max-height: 10px; }}
        QProgressBar::chunk {{ background: {accent.strong}; border-radius: 5px; }}
    """
