"""The difference between two JSON values, so that a long history takes little space."""

from typing import Any, NamedTuple

from starbattle3d.errors import InputError


class Edit(NamedTuple):
    """Puts `value` at `path`. With a `span`, the items of `value` replace that slice of a list."""

    path: tuple[str | int, ...]
    value: Any
    span: tuple[int, int] | None = None


Patch = tuple[Edit, ...]


def difference(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Patch:
    """Return the patch that turns `old` into `new`."""
    if old == new:
        return ()
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return tuple(e for key in old for e in difference(old[key], new[key], (*path, key)))
    if not (isinstance(old, list) and isinstance(new, list)):
        return (Edit(path, new),)
    if len(old) == len(new) and isinstance(old[0], list):
        pairs = enumerate(zip(old, new, strict=True))
        edits = tuple(e for i, pair in pairs for e in difference(*pair, (*path, i)))
        if len(edits) <= len(old) // 2:
            return edits
    start = _common_length(old, new)
    tail = _common_length(old[start:][::-1], new[start:][::-1])
    return (Edit(path, new[start : len(new) - tail], (start, len(old) - tail)),)


def patched(value: Any, patch: Patch) -> Any:
    """Return a changed copy, which shares with `value` whatever the patch leaves alone."""
    try:
        for edit in patch:
            value = _edited(value, edit)
    except (LookupError, TypeError, AttributeError):
        raise InputError("its history does not fit it") from None
    return value


def _edited(value: Any, edit: Edit) -> Any:
    if edit.path:
        key, copy = edit.path[0], value.copy()
        copy[key] = _edited(value[key], edit._replace(path=edit.path[1:]))
        return copy
    return value[: edit.span[0]] + edit.value + value[edit.span[1] :] if edit.span else edit.value


def _common_length(one: list[Any], other: list[Any]) -> int:
    unequal = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unequal, min(len(one), len(other)))
