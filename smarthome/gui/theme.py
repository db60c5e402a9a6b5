"""Every colour of the window, the size of its text, and the style sheet made of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from smarthome.house.catalog import WHITES
from smarthome.storage.paths import ASSETS


@dataclass(frozen=True)
class Theme:
    name: str = "dark"
    text_scale: float = 1.0

    background: str = "#11151c"
    panel: str = "#1a202a"
    raised: str = "#273040"
    line: str = "#3a4558"
    text: str = "#e9edf3"
    muted: str = "#9aa6b8"
    accent: str = "#5cc8f2"
    bar: str = "#28607c"
    ticked: str = "#1f7fb0"
    question: str = "#f58ad2"
    warning: str = "#f5b759"

    # The house as it is in full light. What no lamp reaches lies under a shade.
    night_shade: str = "#bc0b1334"
    day_shade: str = "#4c16244a"
    daylight: float = 0.0
    """From 0 at night to 1 by day, for a plan that is not told which it is."""
    wall: str = "#c3cad6"
    glass: str = "#5b9fc9"
    woods: tuple[str, ...] = ("#d2b48c", "#c9a77e", "#d9bf9b")
    tile: str = "#d3d8d6"
    concrete: str = "#b3b6b8"
    carpet: str = "#cfc5bd"
    joint: str = "#1c000000"
    grain: str = "#0c402000"
    shadow: str = "#16000000"
    outline: str = "#50201a18"
    timber: str = "#96704f"
    fabric: str = "#62908f"
    drape: str = "#a9714c"
    rug: str = "#e9dfcc"
    linen: str = "#f6f3ed"
    stone: str = "#5d626b"
    water: str = "#b5d8e4"
    leaf: str = "#55915a"
    paintwork: str = "#bd5f4a"

    device_on: str = "#e9edf3"
    device_off: str = "#1d2430"
    glyph: str = "#151a23"
    """What is drawn on a device that is on."""
    screen: str = "#8fc1ff"
    heating: str = "#ffb48c"
    cooling: str = "#a8e2ff"
    alarm: str = "#ff8a80"
    halo: str = "#4cc9ff"
    caption: str = "#c811151c"
    candle: str = "#ff9d42"
    warm_white: str = "#ffcf87"
    white: str = "#fff0cf"
    cool_white: str = "#d9ebff"
    skylight: str = "#b0ccff"


THEMES = {
    "dark": Theme(),
    "light": Theme(
        name="light",
        background="#eef0f3",
        panel="#ffffff",
        raised="#e2e6ec",
        line="#b7c0cd",
        text="#1a2230",
        muted="#525e70",
        accent="#08659e",
        bar="#b5dcf3",
        question="#ad1f7f",
        warning="#8f5200",
        night_shade="#70323e78",
        day_shade="#3c505c88",
        daylight=1.0,
        halo="#0f8fe0",
        drape="#d98f5f",
        wall="#39424f",
        glass="#a9d7f2",
        device_on="#ffffff",
        device_off="#cdd3dd",
        caption="#dcffffff",
    ),
}
THEME = Theme()
"""Always the current theme. Read a colour when painting, since a copy of one goes stale."""


class _Changes(QObject):
    changed = Signal()


_CHANGES = _Changes()

_STYLE = """
QFrame#panel {{ background: {t.panel}; border-radius: 10px; }}
QFrame#notice {{ background: {t.panel}; border-radius: 6px; }}
QFrame#past, QFrame#simulated {{
    background: {t.panel}; border: 2px dashed {t.warning}; border-radius: 10px;
}}
QFrame#past_border {{ border: 2px dashed {t.warning}; border-radius: 10px; }}
QFrame#past QPushButton, QFrame#simulated QPushButton {{ padding: 4px 10px; }}
QFrame#card {{ background: {t.panel}; border: 1px solid {t.line}; border-radius: 10px; }}
QFrame#card QPushButton {{ padding: 4px 10px; }}
QFrame#card QPushButton:checked, QLabel#strong {{ font-weight: 600; }}
QPushButton#tool {{ padding: 0; border-radius: 6px; }}
QSlider {{ min-height: 22px; }}
QSlider::groove:horizontal {{ background: {t.line}; height: 4px; border-radius: 2px; }}
QSlider::sub-page:horizontal {{ background: {t.accent}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    background: {t.accent}; width: 16px; margin: -6px 0; border-radius: 8px;
}}
QSlider::handle:horizontal:focus {{ background: {t.text}; border-radius: 3px; }}
QLabel#muted, QLabel#heading {{ color: {t.muted}; }}
QLabel#heading {{ font-size: {small}px; font-weight: 600; }}
QLabel#title {{ font-size: {title}px; font-weight: 600; }}
QLabel#subtitle, QLabel#score {{ font-size: {large}px; }}
QLabel#badge {{
    color: {t.muted}; font-size: {small}px; padding: 1px 4px;
    border: 1px solid {t.line}; border-radius: 8px;
}}
QLabel#warning, QLabel#caution {{ color: {t.warning}; }}
QLabel#aside {{ color: {t.muted}; }}
QLabel#aside, QLabel#caution {{ font-size: {table}px; }}
QFrame#item, QFrame#ringing {{ background: {t.raised}; border-radius: 8px; }}
QFrame#ringing {{ border: 2px solid {t.warning}; }}
QFrame#ringing QLabel {{ color: {t.warning}; font-weight: 600; }}
QPushButton#small {{ padding: 3px 7px; }}
QLabel#user, QLabel#house {{
    border: 2px solid transparent; border-radius: 10px; padding: 4px 6px;
}}
QLabel#user[marked="true"], QLabel#house[marked="true"] {{ border-color: {t.warning}; }}
QPushButton#answer {{ background: {t.panel}; border-color: {t.question}; padding: 0; }}
QPushButton#answer:hover, QPushButton#answer:focus {{ background: {t.bar}; }}
QLabel#number {{
    background: {t.question}; color: {t.panel}; font-weight: 600;
    border-radius: 7px; padding: 0 2px;
}}
QLabel#user {{ background: {t.bar}; }}
QLabel#house {{ background: {t.raised}; }}
QFrame#card QDoubleSpinBox {{
    background: {t.panel}; border: 1px solid {t.line}; border-radius: 8px; padding: 3px;
}}
QFrame#card QDoubleSpinBox:focus {{ border-color: {t.accent}; }}
QPushButton, QLineEdit, QComboBox {{
    background: {t.raised}; border: 1px solid {t.line}; border-radius: 8px; padding: 7px 12px;
}}
QFrame#notice QPushButton {{ padding: 2px 10px; }}
QLineEdit {{ background: {t.panel}; placeholder-text-color: {t.muted}; }}
QPushButton:hover, QPushButton:focus, QLineEdit:focus, QComboBox:hover, QComboBox:focus {{
    border-color: {t.accent};
}}
QPushButton:pressed, QPushButton:checked {{ background: {t.bar}; }}
QPushButton#primary {{ background: {t.bar}; font-weight: 600; }}
QPushButton#way {{ background: {t.panel}; }}
QFrame#side {{ background: {t.panel}; border-radius: 10px; }}
QFrame#side QLineEdit, QFrame#side QComboBox, QFrame#side QPushButton {{ padding: 4px 8px; }}
QFrame#side QDoubleSpinBox {{
    background: {t.panel}; border: 1px solid {t.line}; border-radius: 8px; padding: 4px 8px;
}}
QFrame#side QDoubleSpinBox:focus {{ border-color: {t.accent}; }}
QFrame#side QDoubleSpinBox QLineEdit {{ padding: 0; }}
QFrame#side *:disabled {{ color: {t.line}; }}
QFrame#side QCheckBox:disabled {{ color: {t.muted}; }}
QFrame#side QCheckBox::indicator {{
    width: 14px; height: 14px; border: 1px solid {t.muted}; border-radius: 4px;
}}
QFrame#side QCheckBox::indicator:checked {{ background: {t.ticked}; image: url("{tick}"); }}
QFrame#side QCheckBox::indicator:focus {{ border: 2px solid {t.accent}; margin: -1px; }}
QFrame#side QLabel#heading {{ padding-top: 8px; }}
QPushButton#suggestion {{ text-align: left; }}
QProgressBar {{ background: {t.raised}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {t.accent}; border-radius: 3px; }}
QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
QTreeView {{ background: transparent; border: none; font-size: {table}px; }}
QTreeView::item {{ padding: 1px 0; }}
QComboBox {{ padding-right: 0; }}
QComboBox::drop-down {{ border: none; width: 26px; }}
QComboBox::down-arrow {{ image: url("{arrow}"); width: 10px; height: 10px; }}
QComboBox QAbstractItemView {{ background: {t.panel}; selection-background-color: {t.bar}; }}
QMenuBar {{ background: transparent; }}
QMenuBar::item {{ background: transparent; padding: 7px 9px; border-radius: 8px; }}
QMenuBar::item:selected {{ background: {t.raised}; }}
QMenu {{ background: {t.panel}; border: 1px solid {t.line}; padding: 4px; }}
QMenu::item {{ padding: 6px 14px; }}
QMenu::item:selected {{ background: {t.bar}; }}
QMenu::item:disabled, QPushButton:disabled {{ color: {t.line}; }}
QMenu::separator {{ background: {t.line}; height: 1px; margin: 4px; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{
    background: transparent; color: {t.muted}; font-size: {small}px; font-weight: 600;
    border: none; border-bottom: 1px solid {t.line}; padding: 2px 3px;
}}
QTabBar::tab {{ color: {t.muted}; padding: 2px 8px; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {t.text}; border-color: {t.accent}; }}
QScrollBar:vertical {{ background: transparent; width: 8px; }}
QScrollBar::handle:vertical {{ background: {t.line}; border-radius: 4px; min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page, QSplitter::handle {{ background: transparent; }}
QToolTip {{ background: {t.raised}; color: {t.text}; border: 1px solid {t.line}; }}
* {{ font-size: {body}px; color: {t.text}; }}
"""
_SIGNS = {name: (ASSETS / f"{name}.svg").as_posix() for name in ("arrow", "tick")}
_TEXT_PIXELS = {"small": 11, "table": 12, "body": 13, "large": 16, "title": 18}


def set_theme(name: str | None = None, *, text_scale: float | None = None) -> None:
    """Switch to one of `THEMES`, or scale all text. Whichever is left out stays as it is."""
    wanted = replace(THEMES[name or THEME.name], text_scale=text_scale or THEME.text_scale)
    if wanted != THEME:
        vars(THEME).update(vars(wanted))  # in place, since every module holds this one object
        _CHANGES.changed.emit()


def on_theme_change(slot: Callable[[], object]) -> None:
    """Call a method of a QObject after each `set_theme`, for as long as that object lives."""
    _CHANGES.changed.connect(slot)


class _ThemeApplier(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        on_theme_change(self.apply)

    def apply(self) -> None:
        palette = QPalette(QColor(THEME.raised), QColor(THEME.background))
        palette.setColor(QPalette.ColorRole.Base, QColor(THEME.panel))
        palette.setColor(QPalette.ColorRole.Highlight, QColor(THEME.bar))
        palette.setColor(QPalette.ColorRole.HighlightedText, QColor(THEME.text))
        QApplication.setPalette(palette)  # a style sheet stops a widget from inheriting one
        sizes = {name: scaled(pixels) for name, pixels in _TEXT_PIXELS.items()}
        cast(QWidget, self.parent()).setStyleSheet(_STYLE.format(t=THEME, **_SIGNS, **sizes))


def dress(window: QWidget) -> None:
    """Give a window the theme, now and whenever it changes."""
    _ThemeApplier(window).apply()


def scaled(pixels: float) -> int:
    """The size of text, or of a box that holds text, at the current text scale."""
    return max(1, round(pixels * THEME.text_scale))


def faded(color: str | QColor, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


def lamp_color(name: str) -> QColor:
    """The glow of a lamp that is set to a CSS colour, `warm white` or `cool white`."""
    whites = {"warm white": THEME.warm_white, "white": THEME.white, "cool white": THEME.cool_white}
    color = QColor(whites.get(name, "purple" if name == "rebeccapurple" else name))
    # A lamp has a hue and a brightness, so navy is blue; how dim it is, is said elsewhere.
    return QColor.fromHsv(color.hsvHue(), color.hsvSaturation(), 255)


def kelvin_color(kelvin: float) -> QColor:
    """The glow of a white lamp at this colour temperature."""
    whites = sorted((at, lamp_color(name).name()) for name, at in WHITES.items())
    stops = [(1500, THEME.candle), *whites, (9000, THEME.skylight)]
    for (low, warmer), (high, cooler) in pairwise(stops):
        if kelvin <= high:
            return _mixed(warmer, cooler, max(0, kelvin - low) / (high - low))
    return QColor(THEME.skylight)


def shade_at(daylight: float) -> QColor:
    return _mixed(THEME.night_shade, THEME.day_shade, daylight)


def _mixed(first: str, second: str, share: float) -> QColor:
    a, b = QColor(first), QColor(second)
    parts = (QColor.red, QColor.green, QColor.blue, QColor.alpha)
    return QColor(*(round(part(a) + share * (part(b) - part(a))) for part in parts))


def font(pixels: float, *, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(scaled(pixels))
    result.setBold(bold)
    return result
