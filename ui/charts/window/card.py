"""What the cards of the results share."""

from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout

from ui.charts.blocks import Note
from ui.charts.drawing.colours import Colours
from ui.widgets import label


def as_card(frame: QFrame, layout: QVBoxLayout) -> QFrame:
    frame.setProperty("role", "card")
    frame.setLayout(layout)
    layout.setContentsMargins(18, 14, 18, 16)
    return frame


def note_label(note: Note) -> QLabel:
    return label("\n".join(f"{word} {meaning}" for word, meaning in note.meanings.items()), "small")


def style_sheet(colours: Colours) -> str:
    palette, accent = colours.palette, colours.palette.accent
    return f"""
        QLabel[role="lead"] {{ font-size: 20px; font-weight: 700; }}
        QLabel[role="share"] {{ font-size: 30px; font-weight: 600; color: {accent.strong}; }}
        QPushButton[role="more"] {{ text-align: left; }}
        QTableView {{
            font-size: 14px; border: none; background: {palette.card}; alternate-background-color: {colours.band};
            selection-color: {palette.card}; selection-background-color: {accent.strong};
        }}
        QTableView[role="people"] {{ activate-on-singleclick: 1; }}
        QTableView[role="people"]::item:selected {{ color: {palette.ink}; background: {accent.tint}; }}
        QTableView::item {{ padding: 6px 0; }}
        QTableView::item:selected {{ color: {palette.card}; background: {accent.strong}; }}
        QHeaderView, QHeaderView::section {{ font-size: 14px; background: {palette.card}; color: {palette.muted}; }}
        QHeaderView::section {{ border: none; border-bottom: 1px solid {palette.line}; padding: 6px 3px; }}
    """
