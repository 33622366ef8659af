#include "layout/rounds.h"
#include "text/typed_rules.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct rules random_round_rules(enum game game, int set, int players, int hand)
{
    struct rule_choice choice = {.game = game, .players = (uint8_t)players};
    choice.given[RULE_SET] = game_has_rule(game, RULE_SET);
    choice.values[RULE_SET] = set;
    choice.given[RULE_HAND] = hand > 0 && game_has_rule(game, RULE_HAND);
    choice.given[RULE_REDEAL] = true; // as no, since it would limit the hand
    choice.values[RULE_HAND] = hand;
    struct rules rules;
    struct error error;
    if (!rules_resolve(&choice, &rules, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    return rules;
}

void random_round_deal(struct random_round *round, const struct rules *rules, uint64_t seed)
{
    struct position *position = &round->referee.position;
    position_start(position, rules, NULL);
    // Later rounds of a line game open with any bone, and not only with a double.
    if (seed % 2 == 1)
        position_skip_to(position, 2);
    struct deal deal;
    deal_from_seed(&deal, position, seed);
    referee_deal(&round->referee, &deal);
    history_begin(&round->history, position);
    round->rng = rng_stream(seed, 1);
}

struct move random_round_choose(struct random_round *round)
{
    struct move_list legal;
    referee_moves(&round->referee, &legal);
    uint32_t count = legal.count - (legal.count > 1 && legal.moves[legal.count - 1].kind != MOVE_PLAY ? 1U : 0U);
    return legal.moves[rng_below(&round->rng, count)];
}

bool random_round_play(struct random_round *round)
{
    while (round->referee.position.phase == PHASE_PLAYING) {
        round->last = random_round_choose(round);
        uint8_t seat = round->referee.position.turn;
        history_add(&round->history, seat, referee_move(&round->referee, round->last));
        if (round->last.kind == MOVE_PLAY)
            return true;
    }
    return false;
}

double picture_offset(const struct picture *picture, struct layout_size size)
{
    struct rect all = picture->pieces[0].cells;
    for (uint8_t i = 1; i < picture->count; i++)
        all = rect_around(all, picture->pieces[i].cells);
    return fmax(fabs((all.col + all.width / 2.0) / size.cols - 0.5),
                fabs((all.row + all.height / 2.0) / size.rows - 0.5));
}
