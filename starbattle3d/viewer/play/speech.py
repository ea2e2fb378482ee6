"""Tells a screen reader about the cell in hand, hints and messages."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from starbattle3d.session.course.controller import LessonCard
from starbattle3d.session.play.screen import PlayScreen
from starbattle3d.session.play.spoken import cell_in_words
from starbattle3d.solving import Position


class Speech:
    """Keeps the board's description whole, and has only its new parts read out."""

    def __init__(self, board: QWidget) -> None:
        self._board = board
        self._parts: list[str] = []

    def follow(self, screen: PlayScreen, lesson: LessonCard | None, position: Position) -> None:
        hint, message = screen.hint, screen.message
        parts = [
            cell_in_words(screen, position),
            f"{hint.title}. {hint.text}" if hint and not hint.waiting else "",
            *((lesson.text, lesson.reply) if lesson else ()),
            message.text if message else "",
        ]
        if parts == self._parts:
            return
        news = " ".join(part for part in parts if part and part not in self._parts)
        self._parts = parts
        self._board.setAccessibleDescription(" ".join(filter(None, parts)))
        if news and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._board, news))
