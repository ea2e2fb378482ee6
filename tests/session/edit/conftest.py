import pytest

from starbattle3d.session.edit.editing import blank
from starbattle3d.session.storage.store import Store
from tests.session.edit.setter import Setter


@pytest.fixture
def edit(home):
    """Opens a puzzle in the editor, or a blank board if it is given the board's name."""
    store = Store(home, pytest.fail)

    def edit_(source="square-6", game=None):
        return Setter(store, blank(game, source) if isinstance(source, str) else source)

    yield edit_
    store.flush()
