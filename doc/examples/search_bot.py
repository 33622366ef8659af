#!/usr/bin/env python3
"""A searching bot for every game of bones."""
import time

import bones


class Search(bones.Bot):
    def choose(self, view: bones.Match, seconds: float) -> int:
        deadline = time.monotonic() + seconds / 2
        seat = view.turn
        totals = dict.fromkeys(view.moves(), 0.0)
        guesses = 0
        while guesses == 0 or time.monotonic() < deadline:
            guess = view.guess(seat)  # deals the bones that this seat cannot see
            guesses += 1
            for move in totals:
                trial = guess.copy()
                trial.move(move)
                trial.play_out("steady")
                totals[move] += trial.margin(seat)
        ranked = sorted(totals, key=lambda move: -totals[move])
        self.comment(", ".join(f"{view.name(move)} {totals[move] / guesses:+.1f}" for move in ranked[:3]))
        return ranked[0]


Search().run()
