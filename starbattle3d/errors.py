"""The errors that users are meant to read. Each message names the cause."""


class PuzzleError(Exception):
    """Base of every error that starbattle3d raises on purpose."""


class InputError(PuzzleError):
    """A file, link, name or parameter cannot be used."""


class VariantError(InputError):
    """The puzzle has a rule or a clue that the standard game lacks."""


class ImpossibleBoardError(PuzzleError):
    """The board is well formed, but no puzzle of the kind asked for fits on it."""


class OutOfTimeError(PuzzleError):
    """A search used up its time, or was cancelled."""


class SetupError(PuzzleError):
    """The computer lacks something, such as a display, a library or disk space."""
