"""The window's colours, light or dark, and its style: the kiosk's style for staff, made more compact."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ui.staff import preferences
from ui.theme import DARK, LIGHT, Palette, staff_style

Role = QPalette.ColorRole


def preferred_palette() -> Palette:
    dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return {"light": LIGHT, "dark": DARK}.get(preferences.value("appearance"), DARK if dark else LIGHT)


def apply_palette(chosen: Palette) -> None:
    palette = QPalette(QColor(chosen.card), QColor(chosen.page))
    for colour, roles in (
        (chosen.ink, (Role.WindowText, Role.Text, Role.ButtonText, Role.HighlightedText, Role.ToolTipText)),
        (chosen.card, (Role.Base, Role.AlternateBase, Role.ToolTipBase)),
        (chosen.muted, (Role.PlaceholderText,)),
        (chosen.accent.tint, (Role.Highlight,)),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    QApplication.setPalette(palette)


def style_sheet(c: Palette) -> str:
    accent = c.accent
    placeholder = "#98a3af" if c == DARK else "#636e7a"  # 4.5:1 at least, and still unlike typed text
    return (
        staff_style(c)
        + f"""
        QWidget {{ font-size: 14px; }}
        QWidget:disabled {{ color: #7a8591; }}
        QMainWindow, QDialog {{ background: {c.page}; }}
        QFrame[role="card"] {{ border-radius: 12px; }}
        QFrame[role="side"] {{ background: {c.card}; border-right: 1px solid {c.line}; }}
        QFrame[role="question"] {{ background: {c.card}; border: 1px solid {c.line}; border-radius: 8px; }}
        QFrame[role="question"][open="true"] {{ background: {c.notice.tint}; border-color: {c.notice.strong}; }}
        QFrame[role="bar"] {{ background: {c.card}; border-top: 1px solid {c.line}; }}
        QFrame[role="bar"][tone="good"] {{ background: {c.yes.tint}; }}
        QFrame[role="bar"][tone="notice"] {{ background: {c.notice.tint}; }}
        QFrame[role="bar"][tone="bad"] {{ background: {c.no.tint}; }}
        QScrollArea, QScrollArea > QWidget > QWidget[role="clear"] {{ background: transparent; }}
        QLabel[role="title"] {{ font-size: 24px; }}
        QLabel[role="heading"] {{ font-size: 16px; }}
        QLabel[role="strong"] {{ font-weight: 600; }}
        QLabel[role="figure"] {{ font-size: 34px; font-weight: 600; }}
        QLabel[role="small"] {{ font-size: 13px; color: {c.muted}; }}
        QLabel[role="bad"] {{ color: {c.no.strong}; background: {c.no.tint}; }}
        QLabel[role="notice"], QLabel[role="good"], QLabel[role="bad"] {{ border-radius: 8px; padding: 8px 10px; }}
        QPushButton {{ border-width: 1px; border-radius: 8px; padding: 7px 14px; }}
        QPushButton:focus {{ border-width: 2px; padding: 6px 13px; }}
        QPushButton[role="primary"] {{ font-size: 14px; }}
        QPushButton[role="primary"]:focus {{ text-decoration: none; }}
        QPushButton[large="true"] {{ font-size: 28px; border-radius: 14px; }}
        QPushButton[role="link"], QPushButton[role="nav"] {{ background: transparent; border-color: transparent; }}
        QPushButton[role="link"] {{ color: {accent.strong}; padding: 6px 8px; }}
        QPushButton[role="link"]:focus {{ padding: 5px 7px; }}
        QPushButton[role="link"]:focus, QPushButton[role="nav"]:focus {{ border-color: {accent.strong}; }}
        QPushButton[role="link"]:hover, QPushButton[role="nav"]:hover {{ background: {accent.tint}; }}
        QPushButton[role="small"] {{ font-size: 13px; padding: 3px 10px; }}
        QPushButton[role="small"]:focus {{ padding: 2px 9px; }}
        QPushButton[role="tile"] {{ border-radius: 12px; }}
        QPushButton:checked {{ background: {accent.tint}; }}
        QPushButton[role="tile"]:checked {{ border: 2px solid {accent.strong}; }}
        QPushButton[role="danger"] {{ background: {c.no.strong}; border-color: {c.no.strong}; color: {c.card}; }}
        QPushButton:disabled {{ background: transparent; border-color: {c.line}; color: #7a8591; }}
        QPushButton[role="link"]:disabled {{ border-color: transparent; }}
        QLineEdit, QPlainTextEdit, QComboBox {{
            background: {c.card}; border: 1px solid {c.line}; border-radius: 6px; padding: 6px 8px;
            selection-background-color: {accent.strong}; selection-color: {c.card};
            placeholder-text-color: {placeholder};
        }}
        QPlainTextEdit {{ padding: 2px 6px; }}
        QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus {{ border-color: {accent.strong}; }}
        QLineEdit:read-only, QLineEdit:disabled, QPlainTextEdit[readOnly="true"] {{
            background: transparent; color: {c.muted};
        }}
        QComboBox {{ combobox-popup: 0; padding-left: 10px; }}
        QComboBox QListView {{ background: {c.card}; border: 1px solid #7a8591; outline: none; }}
        QComboBox QListView::item {{ padding: 5px 8px; border: none; }}
        QComboBox QListView::item:selected {{ color: {c.ink}; background: {accent.tint}; }}
        QAbstractScrollArea::corner {{ background: transparent; border: none; }}
        QComboBox::drop-down {{ width: 26px; }}
        QCheckBox, QRadioButton {{ spacing: 8px; }}
        QCheckBox::indicator, QRadioButton::indicator {{ width: 16px; height: 16px; }}
        QRadioButton::indicator {{ border-radius: 9px; }}
        QTabBar::tab {{ padding: 8px 0; margin-right: 19px; color: {c.muted}; border-bottom: 2px solid transparent; }}
        QTabBar::tab:selected {{ color: {accent.strong}; border-color: {accent.strong}; }}
        QFrame[role="separator"] {{ background: {c.line}; max-height: 1px; min-height: 1px; }}
        QTableView {{
            border: 1px solid {c.line}; border-radius: 8px; outline: none; padding: 2px;
            selection-background-color: {accent.tint}; selection-color: {c.ink};
        }}
        QTableView:focus {{ border-color: {accent.strong}; }}
        QTableView::item {{ padding: 0 6px; border: none; }}
        QTableView::item:selected {{ background: {accent.tint}; }}
        QHeaderView::section {{
            background: {c.card}; color: {c.muted}; border: none; border-bottom: 1px solid {c.line};
            padding: 6px 8px; font-size: 13px; font-weight: 400;
        }}
        QTableCornerButton::section {{ background: {c.card}; border: none; }}
        QToolTip {{ font-size: 13px; color: {c.ink}; border: 1px solid #7a8591; padding: 4px 6px; }}
        QMenuBar {{ background: {c.card}; border-bottom: 1px solid {c.line}; }}
        QMenu {{ border: 1px solid {c.line}; padding: 4px; }}
        QMenu::item {{ padding: 5px 24px 5px 16px; }}
        QMenuBar::item:selected, QMenu::item:selected {{ background: {accent.tint}; }}
        QMenu::separator {{ height: 1px; background: {c.line}; margin: 4px 8px; }}
    """
    )
