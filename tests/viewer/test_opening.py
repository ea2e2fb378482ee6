import starbattle3d
from starbattle3d.viewer import application


def test_a_program_can_show_a_puzzle_once_the_window_has_been_loaded(qapp, monkeypatch):
    opened = []
    monkeypatch.setattr(application, "run", lambda puzzle, inputs: opened.append(puzzle))
    starbattle3d.show()
    assert opened == [None]
