"""The Export and Print dialog. It is imported when it is first opened."""

from starbattle3d.viewer.export.dialog import ExportDialog

__all__ = ["ExportDialog"]
