import pytest

from starbattle3d.builders.subdivision import split_face
from starbattle3d.errors import InputError


@pytest.mark.parametrize("sides", [5, 6, 12])
def test_a_face_with_more_than_four_sides_is_kept_whole_or_refused(sides):
    assert [len(cell) for cell in split_face(sides, 1)] == [sides]
    with pytest.raises(InputError, match=f"{sides}-sided"):
        split_face(sides, 2)
