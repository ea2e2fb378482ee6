"""The editor. It shows whatever a game's `EditorSpec` offers, and knows no game."""

from starbattle3d.viewer.editor.editor import Editor

__all__ = ["Editor"]
