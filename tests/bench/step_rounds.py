"""Prints how many random rounds of two-handed Block Python plays in a second, move by move. bench_match runs it."""
import random
import time

import bones

ROUNDS = 10000

match = bones.Match("block", players=2, rounds=1)
began = time.process_time()
for seed in range(ROUNDS):
    match.start(seed=seed)
    while moves := match.moves():
        match.move(random.choice(moves))
    match.margin(1)
print(ROUNDS / (time.process_time() - began))
