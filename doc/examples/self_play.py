#!/usr/bin/env python3
"""Writes training data as lines of JSON: what a seat saw, the move that it chose, and how the round went for it."""
import argparse
import json

import bones

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game", help='such as draw, or "train players=3 set=9"')
parser.add_argument("rounds", type=int)
parser.add_argument("--player", default="steady")
options = parser.parse_args()

for seed in range(options.rounds):
    match = bones.Match(options.game, seed)
    choices: list[tuple[int, list[float], list[int], int]] = []
    while match.turn:
        move = match.ask(options.player, seed * 1000 + len(choices))
        if len(match.moves()) > 1:
            choices.append((match.turn, match.observe(match.turn).tolist(), match.moves(), move))
        match.move(move)
    for seat, seen, legal, move in choices:
        print(json.dumps({"observation": seen, "legal": legal, "move": move, "margin": match.margin(seat)}))
