"""Makes a piece swell as it lands, and all the pieces twinkle in turn when the puzzle is solved."""

from PySide6.QtCore import QObject, QVariantAnimation
from PySide6.QtGui import QGuiApplication

from starbattle3d.drawing import Picture
from starbattle3d.drawing.layers.swelling import Swelling, swelling_between
from starbattle3d.viewer.canvas.stage_view import MOST_CELLS_ANIMATED, StageView


def system_wants_less_motion() -> bool:
    # PySide drops the hints as soon as nothing holds their owner. Only later versions have them.
    owner = QGuiApplication.styleHints()
    hints = getattr(owner, "accessibility", lambda: None)()
    preference = getattr(hints, "motionPreference", None)
    return preference is not None and preference().name == "ReducedMotion"


class Flourish(QObject):
    """A new picture is shown whole and at once. The motion only follows it."""

    def __init__(self, view: StageView) -> None:
        super().__init__(view)
        self._view = view
        self._picture = self._frame = view.scene.picture
        self._swelling: Swelling | None = None
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._advance)

    @property
    def running(self) -> bool:
        return self._clock.state() == QVariantAnimation.State.Running

    def allow(self, wanted: bool) -> None:
        """Allow motion in the view, unless the system asks for less."""
        self._view.less_motion = not wanted or system_wants_less_motion()

    def show(self, picture: Picture) -> None:
        view = self._view
        if picture.board is not self._picture.board:
            # A motion that is still under way belongs to the cells of the last board.
            self._clock.stop()
        before, self._picture, self._frame = view.scene.picture, picture, picture
        view.show_picture(picture)
        if view.less_motion or len(picture.board) > MOST_CELLS_ANIMATED:
            self._clock.stop()
        elif swelling := swelling_between(before, picture):
            self._clock.stop()
            self._swelling = swelling
            self._clock.setDuration(swelling.milliseconds)
            self._clock.start()

    def _advance(self, share: float) -> None:
        if self._view.scene.picture is not self._frame:
            # The view has gone on to another puzzle.
            self._clock.stop()
        elif self._swelling and self.running:
            frame = self._swelling.frame(self._picture, share)
            if frame is not self._frame:
                self._frame = frame
                self._view.show_picture(frame)
