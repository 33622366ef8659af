// Records for the coach's tests, less their first line.
#pragma once

// Seat 2 has no 4s. Seat 1 wins for sure with 6-4 on the 6, and then 4-1; with 4-1 first it lets seat 2 in.
#define SAMPLE_DEAL "game block\nplayers 2\nrule hand 4\nrule rounds 1\nrule first-lead lot\n"
#define SAMPLE_MOVES "lead 1\n1 play 4-4\n2 pass\n1 play 4-2 a\n2 play 2-6 a\n"
#define SAMPLE_VIEW \
    SAMPLE_DEAL "you 1\nround 1\nhand 1 4-4 4-2 6-4 4-1\nhand 2 ? ? ? ?\n" \
                "boneyard ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\n" SAMPLE_MOVES
#define SAMPLE_WITH(hand, rest) \
    SAMPLE_DEAL "round 1\nhand 1 4-4 4-2 6-4 4-1\nhand 2 6-2 " hand "\nboneyard " rest \
                " 0-0 2-0 2-1 2-2 3-0 3-1 3-2 3-3 4-0 4-3 5-0 5-1 5-2 5-3 5-4 6-0 6-3\n" SAMPLE_MOVES
#define SAMPLE_RECORD SAMPLE_WITH("6-1 1-1 1-0", "5-5 6-5 6-6")

// Seat 1 throws the round away at the fifth turn.
#define SAMPLE_BLUNDER SAMPLE_RECORD "1 play 4-1 b\n2 play 6-1 a\n1 pass\n2 play 1-1 a\n1 pass\n2 play 1-0 a\n"

// Seat 2 has drawn the whole boneyard, so seat 1 knows both hands. Only 4-5 wins.
#define SAMPLE_OPEN_ENDING \
    "game draw\nplayers 2\nrule first-lead lot\nrule rounds 1\nround 1\nhand 1 4-2 4-0 2-0 3-1 5-4 4-1 4-4\n" \
    "hand 2 5-1 6-3 1-1 6-6 6-0 3-2 6-5\nboneyard 4-3 5-5 5-2 3-3 5-0 6-4 5-3 0-0 6-2 6-1 1-0 3-0 2-1 2-2\nlead 2\n" \
    "2 play 6-6\n1 draw 4-3\n1 draw 5-5\n1 draw 5-2\n1 draw 3-3\n1 draw 5-0\n1 draw 6-4\n1 play 6-4 a\n2 play 6-5 b\n" \
    "1 play 5-5 b\n2 play 5-1 b\n1 play 1-4 b\n2 draw 5-3\n2 draw 0-0\n2 draw 6-2\n2 draw 6-1\n2 draw 1-0\n" \
    "2 draw 3-0\n2 draw 2-1\n2 draw 2-2\n2 pass\n1 play 4-4 a\n2 pass\n"
