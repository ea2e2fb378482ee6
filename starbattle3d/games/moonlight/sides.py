"""The deductions that can be made from one side of a moon.

Each deduction speaks of the side's ray and of the rest of its strip (the whole line), rather
than of left and right of the moon, so it also holds on closed lines.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple


class Side(NamedTuple):
    lit: bool
    ray: Sequence[int]
    stars: set[int]
    clouds: set[int]
    """`stars` and `clouds` are the strip's candidates. A placed piece is the only candidate."""
    end: int | None
    """The strip's last cell in the ray's direction, if the strip ends and the ray gets there."""
    faces_lit: bool
    """Whether the ray ends at a lit side of another moon."""

    @property
    def star_is_on_ray(self) -> bool:
        return bool(self.stars) and self.stars.issubset(self.ray)

    def before_any(self, cells: set[int]) -> list[int]:
        """Return the ray from the moon up to and including the nearest of these cells."""
        near = list(takewhile(lambda cell: cell not in cells, self.ray))
        return list(self.ray[: len(near) + 1])


class Finding(NamedTuple):
    reason: str
    """Each of its sentences becomes a page. The strip's name takes the place of `{strip}`."""
    no_star: set[int] = set()  # noqa: RUF012
    no_cloud: set[int] = set()  # noqa: RUF012
    cloud: int | None = None


def beside_the_moon(side: Side) -> Finding | None:
    if side.lit:
        return Finding(
            "This side is lit, and a cloud right beside it would put it in shadow.",
            no_cloud=set(side.ray[:1]),
        )
    return Finding(
        "This side is dark, and a star right beside it would light it.", no_star=set(side.ray[:1])
    )


def clear_sky(side: Side) -> Finding | None:
    reason = "This side is lit, so the cloud is further away than the nearest star candidate."
    return Finding(reason, no_cloud=set(side.before_any(side.stars))) if side.lit else None


def star_in_sight(side: Side) -> Finding | None:
    reason = (
        "This side is lit, and light cannot pass a moon or a blocked cell. "
        "The one star of {strip} is therefore in front of it."
    )
    return Finding(reason, no_star=side.stars.difference(side.ray)) if side.lit else None


_SHADED = "This side is dark, yet every star candidate of {strip} is in front of it. "


def cloud_before_star(side: Side) -> Finding | None:
    if side.lit or not side.star_is_on_ray:
        return None
    furthest = max(map(side.ray.index, side.stars))
    return Finding(
        _SHADED + "The cloud must be nearer than the star, so nearer than the furthest of those.",
        no_cloud=set(side.ray[furthest:]),
    )


def cloud_in_sight(side: Side) -> Finding | None:
    if side.lit or not side.star_is_on_ray:
        return None
    return Finding(
        _SHADED + "The cloud must be in front of it too, to block the star.",
        no_cloud=side.clouds.difference(side.ray),
    )


def cloud_behind_star(side: Side) -> Finding | None:
    if side.lit and side.end is not None and side.clouds.issubset(side.ray):
        reason = "This side is lit, and the cloud of {strip} can only be behind the star."
        return Finding(reason, no_star={side.end})
    return None


def blocked_star(side: Side) -> Finding | None:
    if not side.lit or len(side.clouds) != 1 or not side.clouds.issubset(side.ray):
        return None
    reason = "This side is lit, and the cloud of {strip} would block a star that lay beyond it."
    return Finding(reason, no_star=set(side.ray[side.ray.index(min(side.clouds)) :]))


def star_before_cloud(side: Side) -> Finding | None:
    if not side.lit or not side.clouds or not side.clouds.issubset(side.ray):
        return None
    reason = (
        "This side is lit, yet every cloud candidate of {strip} is in front of it. "
        "The star must be nearer than the cloud, so nearer than the furthest of those."
    )
    return Finding(reason, no_star=set(side.ray[max(map(side.ray.index, side.clouds)) :]))


def unshaded_star(side: Side) -> Finding | None:
    reason = "This side is dark, so a star in front of it needs a cloud candidate nearer the moon."
    return None if side.lit else Finding(reason, no_star=set(side.before_any(side.clouds)))


def only_shade(side: Side) -> Finding | None:
    if side.lit or len(side.stars) != 1 or not side.star_is_on_ray:
        return None
    between = side.clouds.intersection(side.before_any(side.stars)[:-1])
    reason = (
        "This side is dark although a star is in front of it. One cloud candidate lies between."
    )
    return Finding(reason, cloud=min(between)) if len(between) == 1 else None


def between_two_moons(side: Side) -> Finding | None:
    if side.lit or not side.faces_lit or len(side.stars) != 1 or not side.star_is_on_ray:
        return None
    reason = "The star of {strip} lights one moon but not this one. The cloud is between them."
    return Finding(reason, no_cloud=side.clouds.difference(side.ray))


Deduction = Callable[[Side], Finding | None]
