"""Starts Qt and runs the window."""

import os
import signal
import socket
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QOpenGLContext, QSurfaceFormat
from PySide6.QtWidgets import QApplication

from starbattle3d.errors import SetupError
from starbattle3d.games import Puzzle
from starbattle3d.session.storage.store import default_folder
from starbattle3d.viewer.startup import NO_OPENGL
from starbattle3d.viewer.window import Window

# After each call into numpy or VTK, drawing waits this long for a busy worker to give way.
TURN_SECONDS = 0.0005


def application() -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    qInstallMessageHandler(_explain_fatal)
    app = QApplication(["starbattle3d"])
    app.setStyle("Fusion")
    return app


def run(puzzle: Puzzle | None, editing: bool = False, inputs: Sequence[Path] = ()) -> None:
    app = application()
    _require_opengl(app)
    window = Window(default_folder(), None if editing else puzzle)
    window.opener.files += inputs
    if editing:
        window.edit(puzzle)
    else:
        window.welcome()
    window.show()
    # Python handles a signal only when it runs, so have the signal wake the event loop.
    waker, sleeper = socket.socketpair()
    waker.setblocking(False)
    notifier = QSocketNotifier(sleeper.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: window.close())
    old_waker = signal.set_wakeup_fd(waker.fileno())
    old = {
        number: signal.signal(number, lambda *_: None) for number in (signal.SIGINT, signal.SIGTERM)
    }
    interval = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        app.exec()
    finally:
        sys.setswitchinterval(interval)
        notifier.setEnabled(False)
        signal.set_wakeup_fd(old_waker)
        for number, handler in old.items():
            signal.signal(number, handler)
        waker.close()
        sleeper.close()


def _require_opengl(app: QApplication) -> None:
    if app.platformName() in ("offscreen", "minimal"):
        raise SetupError(
            f"Qt's {app.platformName()} platform cannot show 3D; unset QT_QPA_PLATFORM"
        )
    wanted = QSurfaceFormat()
    wanted.setRenderableType(QSurfaceFormat.RenderableType.OpenGL)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    wanted.setVersion(3, 2)
    context = QOpenGLContext()
    context.setFormat(wanted)
    if not context.create() or (
        context.format().majorVersion(),
        context.format().minorVersion(),
    ) < (3, 2):
        raise SetupError(NO_OPENGL)


def _explain_fatal(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Print Qt's messages. After a fatal one, give advice and exit, because Qt would abort."""
    if kind != QtMsgType.QtFatalMsg:
        print(message, file=sys.stderr)
        return
    advice = (
        NO_OPENGL if "GL" in message else "Check DISPLAY, and unset QT_QPA_PLATFORM if it is set"
    )
    print(
        f"starbattle3d: Qt cannot go on: {message.splitlines()[0]}\n{advice}",
        file=sys.stderr,
        flush=True,
    )
    os._exit(2)
