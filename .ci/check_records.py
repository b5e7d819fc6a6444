#!/usr/bin/env python3
"""Opens every real game file, and compares it with what a separate reader found in it.

Usage: check_records.py PROGRAM RECORDS

RECORDS has a folder for each format, and EXPECTED.jsonl with a line for most files. Each file is
also converted to SGF, which must read back the same.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Facts = dict[str, Any]


def run(program: str, data: Path, *args: str | Path) -> subprocess.CompletedProcess[str]:
    command = [program, "--lang", "en", "--data-dir", data, *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True)


def from_top_left(name: str, size: int) -> list[int]:
    return [ord(name[0]) - ord("a"), size - int(name[1:])]


def makes_exact_five(game: Facts) -> bool:
    """Whether the last move does. It may make a longer row too, and the program shows only one."""
    stones = {tuple(from_top_left(name, game["size"])) for name in game[game["winner"]]}
    x, y = from_top_left(game["moves"][-1], game["size"])

    def reach(dx: int, dy: int) -> int:
        return next(n for n in range(game["size"] + 1) if (x + n * dx, y + n * dy) not in stones)

    lines = [(1, 0), (0, 1), (1, 1), (1, -1)]
    return any(reach(dx, dy) + reach(-dx, -dy) - 1 == 5 for dx, dy in lines)


def ending(game: Facts) -> str:
    how = game["ending"]
    if how == "five":
        return "five" if game["moves"] and makes_exact_five(game) else "overline"
    if isinstance(how, dict):
        return "overline" if how["foul"] == "overline" else "foul_last"
    return "nofive"


def found_in(path: Path, games: list[Facts], messages: str) -> Facts:
    """What the program found, in the terms of EXPECTED.jsonl."""
    game, tree = games[0], games[0]["tree"]
    moves, size = game["moves"], game["size"]
    # The other reader counts a library's root as a node, where the file has one.
    root = int(path.suffix == ".lib" and path.read_bytes()[20] == 0)
    found = {
        "games": len(games),
        "size": None if "states no board size" in messages else size,
        "moves": len(moves),
        "origin": int(path.suffix == ".psq" and "counted from 0" not in messages),
        "ending": ending(game),
        "nodes": tree["moves"] + root,
        "max_depth": tree["depth"],
        "comments": tree["comments"],
        "labels": tree["labels"],
        "first_line": moves,
    }
    if moves and "pass" not in moves:
        found["first_xy0"] = from_top_left(moves[0], size)
        found["last_xy0"] = from_top_left(moves[-1], size)
    # It also counts a last move that is off the board, which the program names and leaves out.
    if "is off the board" in messages and path.suffix == ".psq":
        written = messages.split("“")[1].split("”")[0]
        found["moves"] += 1
        found["last_xy0"] = [int(number) - found["origin"] for number in written.split(",")]
    return found


def faults_of(program: str, path: Path, expected: Facts, scratch: Path) -> list[str]:
    copy = scratch / "copy.sgf"
    try:
        messages = run(program, scratch, "convert", path, copy).stderr
        games, again = (
            json.loads(run(program, scratch, "show", "--list", "--json", file).stdout)["games"]
            for file in (path, copy)
        )
    except subprocess.CalledProcessError as error:
        return [error.stderr.strip()]
    found = found_in(path, games, messages)
    faults = [
        f"{key} is {found.get(key)}, not {value}"
        for key, value in expected.items()
        if found.get(key) != value
    ]
    if games != again:
        faults.append("it changes when converted to SGF")
    # A referee stops a game at its win, so moves after one show a wrongly inferred rule.
    if path.suffix in (".psq", ".rec") and "the record goes on" in messages:
        faults.append("its rule ends it early")
    return faults


def main(program: str, records: Path) -> int:
    lines = (records / "EXPECTED.jsonl").read_text(encoding="utf-8").splitlines()
    expected = {records / facts.pop("path"): facts for facts in map(json.loads, lines)}
    paths = sorted({path for path in records.glob("*/**/*") if path.is_file()} | set(expected))
    failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for path in paths:
            faults = faults_of(program, path, expected.get(path, {}), Path(scratch))
            failed += bool(faults)
            for fault in faults:
                print(f"{path.relative_to(records)}: {fault}")
    print(f"{len(paths) - failed} of {len(paths)} records agree")
    return int(failed > 0 or not paths)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
