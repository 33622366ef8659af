"""Dominoes: the rules and the players of bones, for every game and rule.

    match = bones.Match("fives", seed=1, players=4, teams=True)
    while match.turn:
        match.move(match.ask("steady"))

Seats count from 1, and a move is a number. doc/library.md is the manual.
"""
from __future__ import annotations

import json
import os
import random
import sys
from array import array
from ctypes import CDLL, POINTER, byref, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from typing import Any, Iterable, TextIO

__all__ = ["Bot", "Error", "Match", "version"]

# The library lies beside this file in the build folder, and a link to it does once it is installed.
_lib = CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libbones.so.1"))


def _declare(result: Any, arguments: list[Any], names: str) -> None:
    for name in names.split():
        function = getattr(_lib, "bones_" + name)
        function.restype, function.argtypes = result, arguments


_declare(c_char_p, [], "version")
_declare(c_void_p, [], "new")
_declare(None, [c_void_p], "free")
_declare(c_char_p, [c_void_p], "error record")
_declare(c_char_p, [c_void_p, c_int], "move_name state")
_declare(c_double, [c_void_p, c_int], "margin")
_declare(c_int, [c_void_p], "turn next_round players is_over observation_size action_count")
_declare(c_int, [c_void_p, c_int], "move score")
_declare(c_int, [c_void_p, c_void_p], "copy moves")
_declare(c_int, [c_void_p, c_char_p], "follow move_find")
_declare(c_int, [c_void_p, c_char_p, c_int], "load")
_declare(c_int, [c_void_p, c_char_p, c_uint64], "start ask play_out")
_declare(c_int, [c_void_p, c_void_p, c_int, c_uint64], "guess")
_declare(c_int, [c_void_p, c_int, c_void_p, c_size_t], "observe")
_declare(c_int, [c_void_p, c_void_p, c_size_t], "action_mask")

version: str = _lib.bones_version().decode()


class Error(ValueError):
    """What the library refused, and why."""


# These three refuse what ctypes would silently cut short.
def _text(text: str) -> bytes:
    if "\0" in text:
        raise Error("text cannot hold a NUL")
    return text.encode(errors="surrogateescape")


def _int(number: int) -> int:
    if not -0x80000000 <= number <= 0x7FFFFFFF:
        raise Error(f"{number} is out of range")
    return number


def _seed(seed: int | None) -> int:
    if seed is None:
        return random.getrandbits(64)
    if not 0 <= seed < 1 << 64:
        raise Error(f"a seed is from 0 to 2**64 - 1, not {seed}")
    return seed


class Match:
    """A match, or one seat's view of it. A seed that is left out comes from the module random."""

    def __init__(self, game: str | None = None, seed: int | None = None, **rules: int | str) -> None:
        """Starts a game as start does. With none, the match is empty, and ready to follow a view."""
        self._free = _lib.bones_free  # the module may be gone before the match
        self._handle = _lib.bones_new()
        if not self._handle:
            raise MemoryError
        if game is not None or rules:
            self.start(game, seed, **rules)

    def __del__(self) -> None:
        self._free(self._handle)

    def __copy__(self) -> Match:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    def _error(self) -> Error:
        return Error(_lib.bones_error(self._handle).decode())

    def _check(self, result: int) -> int:
        if result < 0:
            raise self._error()
        return result

    def _check_text(self, result: bytes | None) -> str:
        if result is None:
            raise self._error()
        return result.decode()

    def _seat(self, seat: int) -> int:
        if not 1 <= seat <= self.players:
            raise Error(f"there is no seat {seat}")
        return seat

    def start(self, game: str | None = None, seed: int | None = None, **rules: int | str) -> None:
        """Deals a new match, of the same game if none is named. The rule first-lead is first_lead here."""
        if game is None and rules:
            raise Error("rules need a game")
        for name, value in rules.items():
            word = ("yes" if value else "no") if isinstance(value, bool) else value
            game = f"{game} {name.replace('_', '-')}={word}"
        self._check(_lib.bones_start(self._handle, None if game is None else _text(game), _seed(seed)))

    @classmethod
    def load(cls, path: str | os.PathLike[str], number: int = 0) -> Match:
        """The match of that number in a file of records, views or positions; by default the last."""
        match = cls()
        match._check(_lib.bones_load(match._handle, _text(os.fspath(path)), _int(number)))
        return match

    def follow(self, lines: str) -> None:
        """Takes the next lines of a view or a record, as a bot is sent them."""
        self._check(_lib.bones_follow(self._handle, _text(lines)))

    def copy(self) -> Match:
        match = Match()
        match._check(_lib.bones_copy(match._handle, self._handle))
        return match

    def guess(self, seat: int, seed: int | None = None) -> Match:
        """A copy in which the bones that the seat cannot see are dealt anew, in agreement with its view."""
        match = Match()
        match._check(_lib.bones_guess(match._handle, self._handle, _int(seat), _seed(seed)))
        return match

    @property
    def turn(self) -> int:
        """The seat to play, or 0 if no round is in play."""
        return int(_lib.bones_turn(self._handle))

    @property
    def players(self) -> int:
        return int(_lib.bones_players(self._handle))

    @property
    def is_over(self) -> bool:
        return bool(_lib.bones_is_over(self._handle))

    def moves(self) -> list[int]:
        """The legal moves. There are none if no round is in play, or if the hand to play is hidden."""
        first = POINTER(c_int)()
        count = _lib.bones_moves(self._handle, byref(first))
        return first[:count]

    def move(self, move: int | str) -> None:
        """Makes a move, given by its number or its name."""
        self._check(_lib.bones_move(self._handle, self.find(move) if isinstance(move, str) else _int(move)))

    def name(self, move: int) -> str:
        """A legal move as the protocol has it, such as "play 6-4 a"."""
        return self._check_text(_lib.bones_move_name(self._handle, _int(move)))

    def find(self, name: str) -> int:
        """The legal move of that name."""
        return self._check(_lib.bones_move_find(self._handle, _text(name)))

    def next_round(self) -> bool:
        """Once a round has ended, deals the next. It is false if the match is over."""
        return bool(self._check(_lib.bones_next_round(self._handle)))

    def ask(self, player: str, seed: int | None = None) -> int:
        """The move of a built-in player, from the view of the seat to play."""
        return self._check(_lib.bones_ask(self._handle, _text(player), _seed(seed)))

    def play_out(self, player: str, seed: int | None = None) -> None:
        """A built-in player plays every seat to the end of the round."""
        self._check(_lib.bones_play_out(self._handle, _text(player), _seed(seed)))

    def score(self, seat: int) -> int:
        return int(_lib.bones_score(self._handle, self._seat(seat)))

    def margin(self, seat: int) -> float:
        """The score of the seat's side less the mean of the others', where more is always better."""
        return float(_lib.bones_margin(self._handle, self._seat(seat)))

    def state(self, seat: int) -> dict[str, Any]:
        """What a seat can see, as in the protocol's state line. Seat 0 is a watcher."""
        return dict(json.loads(self._check_text(_lib.bones_state(self._handle, _int(seat)))))

    def record(self) -> str:
        """The text of a .bones file."""
        return self._check_text(_lib.bones_record(self._handle))

    @property
    def observation_size(self) -> int:
        return int(_lib.bones_observation_size(self._handle))

    @property
    def action_count(self) -> int:
        return int(_lib.bones_action_count(self._handle))

    def observe(self, seat: int) -> array[float]:
        """What a seat can see, as observation_size 32-bit floats."""
        values = array("f", [0.0]) * self.observation_size
        self._check(_lib.bones_observe(self._handle, _int(seat), *values.buffer_info()))
        return values

    def action_mask(self) -> array[int]:
        """action_count bytes, with a 1 for each legal move."""
        mask = array("B", [0]) * self.action_count
        self._check(_lib.bones_action_mask(self._handle, *mask.buffer_info()))
        return mask


class Bot:
    """Speaks the bot protocol. Define choose in a subclass, and call run."""

    name = ""  # what the arena calls it, if not by the name of its class
    _output: TextIO | None = None

    def choose(self, view: Match, seconds: float) -> int | str:
        """Returns a move of the seat view.turn, by its number or its name, within that time."""
        raise NotImplementedError

    def comment(self, text: object) -> None:
        """Says why, for "bones match --comments" to keep beside the move."""
        for line in str(text).splitlines():
            print("#", line, file=self._output)

    def run(self, lines: Iterable[str] | None = None, output: TextIO | None = None) -> None:
        """Plays until told to quit, on standard input and output. Each match seeds the module random."""
        self._output = output
        view = Match()
        for line in sys.stdin if lines is None else lines:
            word, _, rest = line.strip().partition(" ")
            view.follow(line)
            if word == "bones":
                print("ready", self.name or type(self).__name__, file=output, flush=True)
            elif word == "random":
                random.seed(int(rest))
            elif word == "go":
                move = self.choose(view, int(rest) / 1000)
                print(move if isinstance(move, str) else view.name(move), file=output, flush=True)
            elif word == "quit":
                return
