#include "ai/eval/utility.h"

#include "ai/families/ai_family.h"

#include <math.h>

static int32_t utility_score(const struct position *position, uint8_t side)
{
    return rules_low_wins(&position->rules) ? -position->scores[side] : position->scores[side];
}

float utility_margin(const struct position *position, uint8_t seat)
{
    uint8_t sides = rules_sides(&position->rules);
    int32_t all = 0;
    for (uint8_t side = 0; side < sides; side++)
        all += utility_score(position, side);
    return (float)(utility_score(position, seat) * sides - all) / (float)(sides - 1);
}

// How widely each game's scores wander, for its usual points. These were fitted to matches between `steady` players,
// and tests/bench/bench_coach checks them. A game without one has 0.6.
static const float game_spreads[GAME_COUNT] = {
    [GAME_BLOCK] = 0.56F,       [GAME_DRAW] = 0.82F,      [GAME_MATADOR] = 1.07F,      [GAME_FIVES] = 0.40F,
    [GAME_MUGGINS] = 0.47F,     [GAME_THREES] = 0.35F,    [GAME_FIVES_THREES] = 0.47F, [GAME_BERGEN] = 0.47F,
    [GAME_PARTNERS] = 0.53F,    [GAME_CUBAN] = 0.64F,     [GAME_DOMINICAN] = 0.84F,    [GAME_PUERTO_RICAN] = 1.07F,
    [GAME_JAMAICAN] = 0.69F,    [GAME_SIX_LOVE] = 1.46F,  [GAME_CUTTHROAT] = 0.64F,    [GAME_TRAIN] = 0.64F,
    [GAME_CHICKENFOOT] = 0.41F, [GAME_42_FAMILY] = 0.67F, [GAME_MOON] = 0.81F,
};

// Scores walk at random, so a lead counts against the square root of the rounds still to come.
static float utility_spread(const struct position *position)
{
    const struct rules *rules = &position->rules;
    float points = ai_family_of(rules)->round_points(rules);
    float rounds = rules->rounds > 0 ? (float)(rules->rounds - position->round) : INFINITY;
    if (rules->target > 0) {
        int32_t best = 0, second = 0;
        for (uint8_t side = 0; side < rules_sides(rules); side++) {
            int32_t score = position->scores[side], lesser = score < best ? score : best;
            second = lesser > second ? lesser : second;
            best = score > best ? score : best;
        }
        rounds = fminf(rounds, fmaxf(1, (float)(2 * rules->target - best - second) / points));
    }
    return (game_spreads[rules->game] > 0 ? game_spreads[rules->game] : 0.6F) * points * sqrtf(rounds);
}

static float utility_leader_share(const struct position *position, uint8_t seat)
{
    int sharers = 0;
    for (uint8_t side = 0; side < rules_sides(&position->rules); side++) {
        if (position_merit(position, side) > position_merit(position, seat))
            return 0;
        sharers += position_merit(position, side) == position_merit(position, seat);
    }
    return 1.0F / (float)(sharers > 0 ? sharers : 1);
}

// `gain` is added to the seat's score.
static float utility_walk_chance(const struct position *position, uint8_t seat, float gain)
{
    float spread = utility_spread(position), odds = 1;
    for (uint8_t side = 0; side < rules_sides(&position->rules); side++)
        if (side != rules_side_of(&position->rules, seat))
            odds += expf(
                fminf(30, ((float)(utility_score(position, side) - utility_score(position, seat)) - gain) / spread));
    return 1 / odds;
}

float utility_match_chance(const struct position *position, uint8_t seat)
{
    return position->phase == PHASE_OVER ? utility_leader_share(position, seat)
                                         : utility_walk_chance(position, seat, 0);
}

float utility_chance_at_margin(const struct position *position, uint8_t seat, float margin)
{
    struct position before = *position;
    before.round--;
    return utility_walk_chance(&before, seat, margin - utility_margin(position, seat));
}

float utility_round_share(const struct position *opening, const struct position *position, uint8_t seat)
{
    struct position alone = *position;
    alone.outcome.takes_match = false;
    for (uint8_t other = 0; other < position->rules.players; other++)
        alone.scores[other] -= opening->scores[other];
    return utility_leader_share(&alone, seat);
}

float utility_worth(const struct position *position, uint8_t seat)
{
    const struct ai_family *family = ai_family_of(&position->rules);
    return utility_match_chance(position, seat) +
           family->tuning->points_weight * utility_margin(position, seat) / family->round_points(&position->rules);
}

float utility_round_worth(const struct position *position, uint8_t seat)
{
    if (position->round == position->rules.rounds && position->round == 1)
        return 1;
    struct position won = *position, lost = *position;
    int32_t swing = (int32_t)ceilf(ai_family_of(&position->rules)->round_points(&position->rules) * 0.7F);
    swing = rules_low_wins(&position->rules) ? -swing : swing;
    won.phase = lost.phase = PHASE_BETWEEN;
    for (uint8_t other = 0; other < position->rules.players; other++) {
        bool ours = rules_side_of(&position->rules, other) == rules_side_of(&position->rules, seat);
        (ours ? &won : &lost)->scores[other] += swing;
    }
    if (position->round != position->rules.rounds)
        return utility_worth(&won, seat) - utility_worth(&lost, seat);
    // A last round settles the match, and an unusual one may do so even where a usual one would not.
    won.round = lost.round = position->round - 1;
    float if_unusual = utility_worth(&won, seat) - utility_worth(&lost, seat);
    won.phase = lost.phase = PHASE_OVER;
    return fmaxf(utility_worth(&won, seat) - utility_worth(&lost, seat), if_unusual);
}
