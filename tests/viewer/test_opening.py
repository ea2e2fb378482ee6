import starbattle3d
from starbattle3d.viewer import application


def test_a_program_can_play_again_once_the_window_has_been_loaded(qapp, monkeypatch):
    opened = []
    monkeypatch.setattr(application, "run", lambda puzzle, inputs: opened.append(puzzle))
    starbattle3d.play()
    assert opened == [None]
