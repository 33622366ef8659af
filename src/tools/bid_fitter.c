// Fits the odds that a hand makes each bid in 42 and in Moon, and prints them as C:
//
//     make src/tools/bid_fitter && src/tools/bid_fitter > models.new && mv models.new ../src/ai/families/bid_models.c
//
// A seat names one of its better contracts, by the odds as they stand, and `steady` players play the round out.
// Each level of bid is then a logistic regression, and all levels share their weights. The seed is fixed.
#include "ai/eval/simple.h"
#include "ai/families/trick_strength.h"
#include "base/memory.h"
#include "rules/referee.h"

#include <math.h>
#include <stdio.h>

enum { SAMPLES = 400000, PASSES = 30 };

struct sample {
    float traits[TRAIT_COUNT];
    int reached; // the points or tricks that were taken
    bool all_or_nothing;
};

// The strongest, with some noise, or now and then no trumps. A bid of 42 is for nello or sevens.
static struct move fitter_pick(const struct referee *referee, const struct move_list *legal, struct rng *rng)
{
    const struct position *position = &referee->position;
    uint32_t set = trick_mask(rules_bones(&position->rules)), hand = trick_mask(referee->hands[position->turn]);
    struct move best = {.kind = MOVE_CONTRACT, .call = CONTRACT_NO_TRUMPS};
    if (position->bidding.bid < MARK_POINTS && rng_below(rng, 8) == 0)
        return best;
    float most = -INFINITY;
    for (const struct move *move = legal->moves; move < legal->moves + legal->count; move++) {
        float strength = trick_strength(&position->rules, set, hand, (enum contract)move->call) + (float)rng_unit(rng);
        if (strength > most && (position->bidding.bid == MARK_POINTS) == (move->call >= CONTRACT_NELLO_SUIT)) {
            most = strength;
            best = *move;
        }
    }
    return best;
}

static struct sample fitter_play(const struct rules *rules, struct history *history, struct rng *rng)
{
    struct referee referee = {0};
    struct deal deal;
    struct move_list legal;
    const struct position *position = &referee.position;
    position_start(&referee.position, rules, NULL);
    deal_from_seed(&deal, position, rng_next(rng));
    referee_deal(&referee, &deal);
    history_begin(history, position);
    uint8_t bidder = position->turn, least = rules_are_moon(rules) ? MOON_LEAST_BID : LEAST_BID;
    uint32_t dealt = trick_mask(referee.hands[bidder]);
    struct sample sample = {.all_or_nothing = rules->sevens && rng_below(rng, 8) == 0};
    while (position->phase == PHASE_PLAYING) {
        uint8_t seat = position->turn;
        struct view view = referee_view(&referee, history, seat);
        struct move move = {.kind = MOVE_PASS};
        referee_moves(&referee, &legal);
        if (history->count == 0)
            move = (struct move){.kind = MOVE_BID, .call = sample.all_or_nothing ? MARK_POINTS : least};
        else if (position->bidding.stage != TRICK_BIDDING)
            move = position->bidding.stage == TRICK_NAMING ? fitter_pick(&referee, &legal, rng)
                                                           : steady_choose(&view, &legal);
        history_add(history, seat, referee_move(&referee, move));
    }
    trick_find_traits(rules, trick_mask(rules_bones(rules)), dealt, position->bidding.contract, sample.traits);
    sample.reached = position->bidding.points[rules_side_of(rules, bidder)];
    if (sample.all_or_nothing)
        sample.reached = position->outcome.ending == ENDING_MADE ? MARK_POINTS : 0;
    return sample;
}

static void fitter_learn(struct bid_model *model, const struct sample *sample, int least, int levels, float rate)
{
    float strength = 0, surprise = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        strength += model->weights[trait] * sample->traits[trait];
    for (int level = sample->all_or_nothing ? levels - 1 : 0; level < levels; level++) {
        float error = (float)(sample->reached >= least + level) - 1 / (1 + expf(model->bars[level] - strength));
        model->bars[level] -= rate * error;
        surprise += sample->all_or_nothing ? error : error / (float)levels;
    }
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        model->weights[trait] += rate * surprise * sample->traits[trait];
}

static void fitter_print(const float *values, int count)
{
    for (int i = 0; i < count; i++)
        printf("%s%.2fF", i == 0 ? "    {" : i % 12 == 0 ? ",\n     " : ", ", values[i]);
    puts("},");
}

static void fitter_fit(struct rule_choice choice)
{
    struct rules rules;
    struct rng rng = {1};
    struct bid_model model = {0};
    struct sample *samples = memory_allocate(SAMPLES, sizeof *samples);
    struct history *history = memory_allocate(1, sizeof *history);
    rules_from_choice(&choice, &rules);
    bool moon = rules_are_moon(&rules);
    int least = moon ? MOON_LEAST_BID : LEAST_BID, levels = trick_bid_level(&rules, MARK_POINTS) + 1;
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = fitter_play(&rules, history, &rng);
    for (int pass = 1; pass <= PASSES; pass++)
        for (int i = 0; i < SAMPLES; i++)
            fitter_learn(&model, &samples[i], least, levels, 0.02F / (float)(pass * pass));
    printf("const struct bid_model bid_model_%s = {\n", game_infos[rules.game].name);
    fitter_print(model.weights, TRAIT_COUNT);
    fitter_print(model.bars, levels);
    puts("};");
    free(samples);
    free(history);
}

int main(void)
{
    struct rule_choice every_contract = {.game = GAME_42};
    const int32_t rules[][2] = {
        {RULE_FINISH, 1}, {RULE_NELLO, NELLO_YES}, {RULE_NELLO_DOUBLES, NELLO_DOUBLES_CHOICE}, {RULE_SEVENS, 1}};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        every_contract.given[rules[i][0]] = true;
        every_contract.values[rules[i][0]] = rules[i][1];
    }
    puts("// Written by tools/bid_fitter.c.\n#include \"ai/families/trick_strength.h\"\n\n// clang-format off");
    fitter_fit(every_contract);
    fitter_fit((struct rule_choice){.game = GAME_MOON});
    puts("// clang-format on");
    return 0;
}
