"""The work of `kills`, which provides a display and `click_point`.

Each kill follows a random one of the program's operations on files, after a random delay of up to
a millisecond. A moment picked by the clock alone would nearly always find the program idle.
"""

import ctypes
import json
import os
import random
import select
import struct
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

PATIENCE = 60
# Between two people, Black wins along the bottom row.
GAME = ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"]
PART = ".gomoku-part-*"

# A game's identity and its moves.
Stored = tuple[str, list[str]]


class Writes:
    """Counts the files that are made, written and renamed in a data directory, with inotify."""

    MODIFY, MOVED_TO, CREATE = 0x2, 0x80, 0x100
    HEADER = struct.Struct("iIII")

    def __init__(self, data: Path) -> None:
        libc = ctypes.CDLL(None)
        self.watch: int = libc.inotify_init1(os.O_CLOEXEC)
        self.count = 0
        for folder in (data, data / "games"):
            mask = self.MODIFY | self.MOVED_TO | self.CREATE
            assert libc.inotify_add_watch(self.watch, bytes(folder), mask) >= 0

    def reach(self, count: int, quiet: float) -> bool:
        """False if nothing is written for `quiet` seconds before that many operations."""
        while self.count < count:
            if not select.select([self.watch], [], [], quiet)[0]:
                return False
            events = os.read(self.watch, 65536)
            while events:
                events = events[self.HEADER.size + self.HEADER.unpack_from(events)[3] :]
                self.count += 1
        return True


class Player:
    """One data directory, which lives through all the kills of one front end."""

    def __init__(self, program: str, data: Path, dice: random.Random) -> None:
        self.command = [program, "--lang", "en", "--data-dir", str(data)]
        self.data, self.dice = data, dice
        self.seen: Counter[str] = Counter()
        (data / "games").mkdir(parents=True)

    def ask(self, *args: str, text: str = "") -> Any:
        """The program's answer, which must come with no complaint."""
        command = [*self.command, *args, "--json"]
        run = subprocess.run(command, input=text, capture_output=True, text=True, timeout=PATIENCE)
        assert (run.returncode, run.stderr) == (0, ""), f"{args}: {run.stderr}"
        return json.loads(run.stdout)

    def counted(self) -> int:
        score = self.ask("score")
        assert score["points"] == 1000 + 100 * (score["wins"] - score["losses"])
        return int(score["wins"] + score["losses"] + score["draws"] + sum(score["people"].values()))

    def kept(self) -> int:
        return len(list(self.data.glob("games/*.json")))

    def current(self) -> Stored:
        """The window's game."""
        if not (self.data / "game.json").exists():
            return "", []
        sgf = json.loads((self.data / "game.json").read_bytes())["sgf"]
        return sgf.split("XI[")[1][:16], self.ask("show", "-", text=sgf)["moves"]

    @contextmanager
    def doomed(self, *args: str) -> Iterator[tuple["subprocess.Popen[bytes]", Writes]]:
        """Runs the program until the block ends, kills it, and checks every stored file."""
        parts, writes = len(list(self.data.rglob(PART))), Writes(self.data)
        command = [*self.command, *args]
        with subprocess.Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL) as process:
            try:
                yield process, writes
                time.sleep(self.dice.random() ** 3 / 1000)
            finally:
                process.kill()
                os.close(writes.watch)
        assert process.returncode == -9, f"it ended by itself, with {process.returncode}"
        self.seen["kills"] += 1
        self.seen["left a half-written file"] += len(list(self.data.rglob(PART))) > parts
        assert not list(self.data.rglob("*damaged*"))
        for path in self.data.rglob("*.json"):
            assert path.read_bytes().endswith(b"}\n"), f"{path.name} is cut short"
            json.loads(path.read_bytes())

    def kill_terminal_game(self) -> None:
        before, saved = self.counted(), self.data / "saved.sgf"
        lines = ["h8", f"save {saved}", "resign", *[f"save {saved}"] * 100, ""]
        with self.doomed("play", "--opponent", "1") as (process, writes):
            assert process.stdin
            os.write(process.stdin.fileno(), "\n".join(lines).encode())
            # A file takes three operations: the saved game, the score, its twin, the kept game.
            assert writes.reach(self.dice.randint(1, 13), PATIENCE), "it wrote nothing"
        after = self.counted()
        assert after - before in (0, 1) and self.kept() <= after
        self.seen["games counted"] = after
        if saved.exists():
            assert len(self.ask("show", str(saved))["moves"]) == 2

    def kill_window(self) -> None:
        left = self.current()
        with self.doomed() as (process, writes):
            find = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid)]
            window = subprocess.check_output(find, text=True, timeout=PATIENCE).strip()
            # Whatever the last kill cut short has been made up for by now, and only once.
            assert self.counted() == self.kept() == len(self.finished(left))
            assert self.current() == left
            writes.reach(sys.maxsize, 0)
            # Half of the kills are aimed at a game's last move, where the most is written.
            is_aimed = self.dice.random() < 0.5
            for _ in range(self.dice.randrange(3)):
                left = self.finish_step(window, writes, left)
            while is_aimed and len(left[1]) != len(GAME) - 1:
                left = self.finish_step(window, writes, left)
            last = writes.count + self.dice.randint(1, 14 if len(left[1]) == len(GAME) - 1 else 5)
            self.start_step(window, writes, left)
            writes.reach(last, 1)
        now = self.current()
        assert now == left or self.follows(left, now), f"{left} became {now}"
        counted = self.seen["games counted"] = self.counted()
        self.seen["fell between the game and the score"] += counted < len(self.finished(now))

    def finished(self, game: Stored) -> set[str]:
        """The games that have had their result, with the one that is stored as current."""
        kept = {path.stem for path in self.data.glob("games/*.json")}
        return kept | {game[0]} if game[1] == GAME else kept

    @staticmethod
    def follows(old: Stored, new: Stored) -> bool:
        if old[1] == GAME:
            return new[0] != old[0] and new[1] == []
        return old[0] in (new[0], "") and new[1] == GAME[: len(old[1]) + 1]

    def start_step(self, window: str, writes: Writes, game: Stored) -> None:
        """Plays the next move, or starts the next game, and returns at the first write."""
        action = 'xdotool windowfocus --sync "$window" key ctrl+n'
        if game[1] != GAME:
            point = GAME[len(game[1])]
            action = f"click_point {ord(point[0]) - ord('a')} {int(point[1]) - 1}"
        # A window that has only just opened may miss a click.
        for _ in range(10):
            # The kill may come before this has ended, and it then complains.
            env = {**os.environ, "window": window}
            subprocess.Popen(["bash", "-c", action], env=env, stderr=DEVNULL)
            if writes.reach(writes.count + 1, PATIENCE / 10):
                return
        raise AssertionError(f"the window ignored: {action}")

    def finish_step(self, window: str, writes: Writes, game: Stored) -> Stored:
        self.start_step(window, writes, game)
        deadline = time.monotonic() + PATIENCE
        while (now := self.current()) == game:
            assert time.monotonic() < deadline, "the move was never stored"
        writes.reach(sys.maxsize, 0.05)
        # So the window did load the game that the last kill left.
        assert self.follows(game, now), f"{game} became {now}"
        return now


def main(program: str, work: str, in_terminal: str, in_window: str, seed: str) -> None:
    dice = random.Random(int(seed))
    terminal = Player(program, Path(work, "terminal"), dice)
    for _ in range(int(in_terminal)):
        terminal.kill_terminal_game()
    print("terminal:", dict(terminal.seen), flush=True)

    window = Player(program, Path(work, "window"), dice)
    settings = {"version": 1, "sound": False, "new_game": {"opponent": "person"}}
    (window.data / "settings.json").write_text(json.dumps(settings, indent=1) + "\n")
    for _ in range(int(in_window)):
        window.kill_window()
    print("window:", dict(window.seen))


if __name__ == "__main__":
    main(*sys.argv[1:])
