"""Sets of small integers, held as the bits of one int."""

from collections.abc import Iterable

from starbattle3d.support.arrays import Flags, np

# Each operation copies the whole int, so past this width it pays to go through an array.
_WIDE = 1 << 2_000
_MANY_MEMBERS = 24


def mask_of(members: Iterable[int]) -> int:
    mask = 0
    for member in members:
        mask |= 1 << member
    return mask


def members(mask: int) -> list[int]:
    """The set bits, lowest first."""
    if mask > _WIDE and mask.bit_count() > _MANY_MEMBERS:
        return np.flatnonzero(flags(mask, mask.bit_length())).tolist()
    found = []
    while mask:
        low = mask & -mask
        found.append(low.bit_length() - 1)
        mask ^= low
    return found


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def flags(mask: int, size: int) -> Flags:
    """The mask as a (size,) array."""
    packed = np.frombuffer(mask.to_bytes((size + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.bool_)


def from_flags(chosen: Flags) -> int:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")
