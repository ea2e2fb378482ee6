"""The clock in the bar."""

import time

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel

from starbattle3d.session.play.clock import Clock
from starbattle3d.viewer.widgets.theme import set_role

SECONDS_BEFORE_REST = 10.0


class ClockLabel(QLabel):
    """Shows the time played.

    Every tick makes Qt redraw the whole window, so while the player is idle it counts only minutes.
    """

    minute_passed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("00:00:00") + 8)
        set_role(self, "quiet")
        self._clock = Clock()
        self._minutes = 0
        self._stirred = 0.0
        self.timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._tick)

    def follow(self, clock: Clock) -> None:
        """Show this clock. Call it whenever the player acts, or the clock starts or stops."""
        self._clock, self._stirred = clock, time.monotonic()
        self._tick()

    def _tick(self) -> None:
        clock = self._clock
        minutes = int(clock.seconds // 60)
        resting = clock.running and time.monotonic() - self._stirred > SECONDS_BEFORE_REST
        self.setText(f"{minutes} min" if resting else str(clock))
        period = 60 if resting else 1
        if clock.running:
            self.timer.start(int(1000 * (period - clock.seconds % period)) + 5)
        else:
            self.timer.stop()
        if minutes != self._minutes:
            self._minutes = minutes
            self.minute_passed.emit()
