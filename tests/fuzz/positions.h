// Positions in play, for the targets that read a move.
#pragma once

#include "fuzz/fuzz.h"
#include "rules/referee.h"
#include "text/typed_rules.h"

enum { POSITION_BYTES = 2 };

// The first byte chooses the game, and the second how far into a round it is. Returns the hand of the seat to play.
static inline struct bone_set positions_choose(const uint8_t data[static POSITION_BYTES], struct position *position)
{
    struct rules rules;
    struct referee referee = {0};
    struct deal deal;
    REQUIRE(rules_resolve(&(struct rule_choice){.game = (enum game)(data[0] % GAME_COUNT)}, &rules, NULL), "a preset");
    position_start(&referee.position, &rules, NULL);
    deal_from_seed(&deal, &referee.position, data[0]);
    referee_deal(&referee, &deal);
    for (int turn = 0; turn < data[1] % 16; turn++) {
        struct referee next = referee;
        struct move_list legal;
        referee_moves(&next, &legal);
        referee_move(&next, legal.moves[data[1] % legal.count]);
        if (next.position.phase == PHASE_PLAYING)
            referee = next;
    }
    *position = referee.position;
    return referee.hands[position->turn];
}

static inline void positions_require_legal(const struct position *position, struct bone_set hand, struct move move)
{
    struct move_list legal;
    position_moves(position, hand, &legal);
    bool found = false;
    for (uint16_t i = 0; i < legal.count; i++)
        found |= legal.moves[i].kind == move.kind && legal.moves[i].bone == move.bone &&
                 legal.moves[i].end == move.end && (move.kind != MOVE_BID || legal.moves[i].style == move.style);
    REQUIRE(found, move_name(&position->rules, move).text);
}
