import pytest

from starbattle3d.formats import ReadOptions
from starbattle3d.solving import decide, grade
from starbattle3d.support.budget import Budget
from tests.support import corpus, read_one, some_of

# benchmarks/grading.py grades the few that are larger.
MOST_CELLS_GRADED = 3000


@pytest.mark.parametrize("game", ["akari", "moonlight"])
def test_published_answers_and_grades(game):
    records = corpus(f"{game}.jsonl")
    graded = {record["id"] for record in some_of(records, 8)}
    for record in records:
        puzzle = read_one(record["text"], ReadOptions(game))
        verdict = decide(puzzle.model(), Budget(600))
        assert (puzzle.game, verdict.status) == (game, record["status"]), record["id"]
        assert puzzle.cells_by_piece(verdict.solutions[0]) == record["solution"], record["id"]
        if record["id"] in graded and len(puzzle.board) <= MOST_CELLS_GRADED:
            result = grade(puzzle.ladder(), Budget(600))
            assert result.solved, record["id"]
            assert result.position.placed == verdict.solutions[0], record["id"]
