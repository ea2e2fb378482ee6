"""A conversion says what it loses, keeps the answer back, and never passes a variant."""

import json
import os
import shutil
import subprocess
from dataclasses import replace

import pytest

import starbattle3d
from starbattle3d.cli import main
from starbattle3d.errors import InputError, VariantError
from starbattle3d.formats import ReadOptions, read_text, to_native
from starbattle3d.formats.text.writing import WRITERS, write_text
from starbattle3d.games.puzzle import EditorData
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.support import ROOT, SMALL_LINK, SMALL_STARS, SMALL_TEXT, read_one

STAR, AKARI = read_one(SMALL_TEXT), read_one("akari/4/3/71.ka")
ANSWER = mask_of(SMALL_STARS)
DESIGN = replace(STAR, editor_data=EditorData(ANSWER, 3))
FILE = write_text(STAR, "pzprv3")
WORDS = 'See https://example.org/a?b=c {"or" not\\ 星'
EXTRAS = {
    "progress": lambda puzzle: puzzle.progress,
    "title": lambda puzzle: puzzle.title,
    "author": lambda puzzle: puzzle.author,
    "note": lambda puzzle: puzzle.note,
    "colours": lambda puzzle: puzzle.scenery.colours,
    "level": lambda puzzle: puzzle.difficulty,
    "target": lambda puzzle: puzzle.editor_data.target,
    "locks": lambda puzzle: puzzle.editor_data.locked,
}


@pytest.mark.parametrize("name", WRITERS)
def test_one_line_names_exactly_what_does_not_come_back(name):
    for plain in STAR.with_colours([(0, "red")]), AKARI:
        if not isinstance(plain, WRITERS[name].holds):
            continue
        full = replace(plain, title="T", author="A", note="N", difficulty="easy", score=3)
        full = replace(full, progress=Position(1 << 1), editor_data=EditorData(1 << 1, 1))
        said = []
        back = read_one(write_text(full, name, said.append), ReadOptions(plain.game))
        (line,) = (text for text in said if "leaves out" in text)
        lost = {word for word, value in EXTRAS.items() if value(back) != value(full)}
        assert {word for word in EXTRAS if word in line} == lost >= {"target", "locks"}
        assert ("number of stars (1)" in line) == (name == "grid" and plain is not AKARI)


def test_convert_keeps_the_answer_back_or_says_that_it_is_there(capsys):
    def convert(text, *flags):
        assert main(["convert", text, "--to", *flags]) == 0
        return capsys.readouterr()

    out, err = convert(to_native(DESIGN, design=True), "native")
    assert out == to_native(STAR)
    assert "leaves out the target and the locks" in err
    assert convert(SMALL_LINK, "puzzlink").err == ""
    out, err = convert(SMALL_LINK, "penpa")
    assert "&a=" in out
    assert "holds the answer" in err
    assert convert(SMALL_LINK, "penpa", "--no-hints") == (out.partition("&a=")[0] + "\n", "")
    solved = write_text(replace(STAR, progress=Position(ANSWER)), "pzprv3")
    assert "holds the answer" in convert(solved, "pzprv3").err
    out, err = convert(solved, "pzprv3", "--no-hints")
    assert "#" not in out
    assert "leaves out the progress" in err


def test_save_writes_the_puzzle_alone_and_spares_a_design(tmp_path):
    sent, kept = tmp_path / "sent.json", tmp_path / "kept.json"
    with pytest.warns(UserWarning, match="the target and the locks"):
        starbattle3d.save(DESIGN, sent)
    assert sent.read_text("utf-8") == to_native(STAR)
    starbattle3d.save(DESIGN, kept, design=True)
    with pytest.raises(InputError, match="holds a design"):
        starbattle3d.save(starbattle3d.load(kept), kept)
    assert starbattle3d.load(kept).editor_data == DESIGN.editor_data
    starbattle3d.save(DESIGN, kept, design=False)
    assert kept.read_bytes() == sent.read_bytes()
    # A title that only looks like a target does not make a design.
    for _ in range(2):
        starbattle3d.save(replace(STAR, title='"target": [1]'), sent)


@pytest.mark.parametrize(
    "text",
    [
        SMALL_LINK.replace("battle/", "battle/v:/"),
        "Knights " + SMALL_LINK.replace("battle/", "battle/v:knight/"),
        f"v:\n{FILE}",
        "https://puzz.link/p?v:/" + FILE.replace("\n", "/"),
    ],
)
def test_announced_rules_are_refused_everywhere(text, capsys):
    assert main(["solve", text]) == 2
    out, err = capsys.readouterr()
    assert "announces extra rules" in err
    assert "unique" not in out
    assert main(["solve", text, "--standard-rules"]) == 0
    with pytest.raises(VariantError, match="standard_rules"):
        starbattle3d.load(text)
    with pytest.warns(UserWarning, match="only the usual rules"):
        assert starbattle3d.load(text, standard_rules=True).identity == STAR.identity


def test_pzprv3_keeps_its_author_and_comment_and_no_puzzle_after_it_is_lost():
    info = json.dumps({"metadata": {"author": "A/B", "comment": WORDS}, "history": {}}, indent=1)
    trial = "TrialData(1)\n" + FILE.split("\n", 4)[4]
    text, named = f"{FILE}\n{trial}\n\ninfo:{info}", replace(STAR, author="A/B", note=WORDS)
    one_line = text.replace("\n", "/")
    for form in text, one_line, f"https://puzz.link/p?{one_line}", write_text(named, "pzprv3"):
        assert list(read_text(f"{form}\nakari/4/3/71.ka")) == [named, AKARI]
    with pytest.raises(InputError, match="cut off"):
        read_one(text[:-3])


def test_pzpr_reads_our_author_and_comment():
    modules = ROOT / "build" / "peers" / "node_modules"
    if not (shutil.which("node") and (modules / "pzpr").exists()):
        pytest.skip(".ci/run installs pzpr")
    script = """const puzzle = new (require("pzpr").Puzzle)();
        puzzle.open(require("fs").readFileSync(0, "utf8"));
        console.log(JSON.stringify([puzzle.metadata.author, puzzle.metadata.comment]));"""
    result = subprocess.run(
        ["node", "-e", script],
        input=write_text(replace(STAR, author="A/B", note=WORDS), "pzprv3").encode(),
        env=os.environ | {"NODE_PATH": str(modules)},
        capture_output=True,
        check=True,
    )
    assert json.loads(result.stdout) == ["A/B", WORDS]


def test_what_a_pzprv3_file_says_that_cannot_be_kept_is_named():
    said = []
    read_one(f'{FILE}\ninfo:{{"metadata": {{"source": "a book"}}}}', ReadOptions(warn=said.append))
    assert said == ["the file's source cannot be kept"]
