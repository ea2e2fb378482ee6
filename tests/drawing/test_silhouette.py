import numpy as np
import pytest

from starbattle3d.drawing.mesh.body import Body, silhouette
from tests.support import board_for


def test_a_torus_seen_along_its_axis_is_outlined_by_its_two_equators():
    body = Body(board_for("torus-10"))
    ribbon = silhouette(body, np.array([0.0, 1e6, 0.0]), (0, 0, 0))
    middles = ribbon.points.reshape(-1, 4, 3).mean(axis=1)
    reach = np.hypot(*body.points[:, ::2].T)
    radii = np.hypot(*middles[:, ::2].T)
    inner = radii < reach.mean()
    assert 0 < inner.sum() < len(inner)
    assert radii == pytest.approx(np.where(inner, reach.min(), reach.max()), rel=0.01)
