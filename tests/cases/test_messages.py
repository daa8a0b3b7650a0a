"""One cause is one message. Programs still get every problem."""

import json
from pathlib import Path

import printkit
from printkit import Place, Problem
from printkit.cli.causes import told


def test_one_cause_on_many_rows_is_one_message(cli):
    rows = (f"Orc {n},{'gob' if n % 2 else n}.png\n" for n in range(158))
    Path("a.csv").write_text("Name,Art\n" + "".join(rows))
    said = cli("deck", "a.csv", code=1).stderr
    assert said.count("is missing") == 1
    assert 'in 158 rows: 2, 3 ("gob.png"), 4 ("2.png"), ' in said
    assert len(said.splitlines()) < 9
    listed = json.loads(cli("check", "a.csv", "--json", code=1).stdout)["problems"]
    assert sum(problem["severity"] == "error" for problem in listed) == 158
    assert sum(p.severity == "error" for p in printkit.check("a.csv").problems) == 158


def test_a_few_different_faults_keep_their_own_hints():
    problems = [
        Problem("error", Place("a.csv", row), f'there is no icon "{typed}".', f'try "{meant}"')
        for row, (typed, meant) in enumerate(
            [("fier", "fire"), ("kee", "key"), ("fier", "fire")], 2
        )
    ]
    assert [text for _, text in told(problems)] == [
        'a.csv, row 2: there is no icon "fier".\n  in 2 rows: 2, 4\n  hint: try "fire"',
        'a.csv, row 3: there is no icon "kee".\n  hint: try "key"',
    ]


def test_other_columns_and_steps_to_take_are_not_folded():
    notes = [Problem("note", Place("old.pdf"), f'remove 1 x "{n}".') for n in range(9)]
    errors = [Problem("error", Place("a.csv", 2, key=key), "is too long.") for key in "AB"]
    assert [problem for problem, _ in told(errors + notes)] == notes + errors
