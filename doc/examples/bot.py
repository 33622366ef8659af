#!/usr/bin/env python3
"""A bot for every game of bones: it plays its heaviest bone."""
import sys


def weight(move: str) -> int:
    words = move.split()  # "play 6-4 a", "draw", "pass" or "stop"
    if words[0] != "play":
        return -1
    return sum(int(half) for half in words[1].split("-"))


for line in sys.stdin:
    word, _, rest = line.strip().partition(" ")
    if word == "bones":
        print("ready Heavy", flush=True)
    elif word == "legal":
        legal = rest.split(", ")
    elif word == "go":
        print(max(legal, key=weight), flush=True)
    elif word == "quit":
        break
