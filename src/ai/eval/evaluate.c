#include "ai/eval/evaluate.h"

#include "ai/eval/utility.h"

#include <math.h>

// A round is won or lost by this many times its usual points, counting both ways.
static const float round_swing = 1.4F;

void evaluator_begin(struct evaluator *evaluator, const struct rules *rules)
{
    evaluator->family = ai_family_of(rules);
    const int8_t *weights = (const int8_t *)evaluator->family->weights(rules)->bytes;
    network_load(&evaluator->rater, weights);
    if (evaluator->family->tuning->horizon != 0)
        network_load(&evaluator->forecaster, weights + network_size(evaluator->family->rows->seen));
}

static float evaluate_points(const struct position *position, uint8_t seat)
{
    return utility_margin(position, seat) /
           (round_swing * ai_family_of(&position->rules)->round_points(&position->rules));
}

float forecast_margin(struct forecast forecast, const struct rules *rules)
{
    return forecast.points * round_swing * ai_family_of(rules)->round_points(rules);
}

float forecast_worth(struct forecast forecast, const struct rules *rules)
{
    if (rules->rounds != 1)
        return forecast.points;
    return forecast.win + ai_family_of(rules)->tuning->points_weight * round_swing * forecast.points;
}

static int64_t judgement_work(const struct judgement *judgement)
{
    return 5 + (int64_t)judgement->inputs.added / 6 + judgement->inputs.planning;
}

void judge_moves(const struct evaluator *evaluator, const struct situation *situation, const struct move *moves,
                 uint8_t count, struct judgement *judgement)
{
    struct position position = *situation->position;
    struct round_memory memory = *situation->memory;
    struct situation after = {&position, &memory, situation->hand};
    uint8_t seat = position.turn;
    for (uint8_t i = 0; i < count; i++) {
        if (move_takes_bone(moves[i]))
            set_remove(&after.hand, moves[i].bone);
        round_memory_note(&memory, &position, moves[i]);
        position_apply(&position, moves[i]);
    }
    struct sight sight;
    sight_begin(&sight, &after, seat);
    sight_add_common(&sight, &judgement->inputs);
    evaluator->family->seen_inputs(&sight, &judgement->inputs);
    network_run(&evaluator->rater, &judgement->inputs, &judgement->activations);
    const float *outputs = judgement->activations.outputs;
    float points = rules_score_in_play(&position.rules) ? evaluate_points(&position, seat) : 0;
    judgement->forecast =
        (struct forecast){OUTPUT_WORTH * outputs[OUTPUT_WIN], OUTPUT_WORTH * outputs[OUTPUT_POINTS] + points};
}

void judge_deal(const struct evaluator *evaluator, const struct referee *referee, const struct round_memory *memory,
                uint8_t seat, struct judgement *judgement)
{
    struct sight sight;
    sight_begin(&sight, &(struct situation){&referee->position, memory, referee->hands[seat]}, seat);
    sight_add_common(&sight, &judgement->inputs);
    evaluator->family->seen_inputs(&sight, &judgement->inputs);
    evaluator->family->hidden_inputs(&sight, referee->hands, &judgement->inputs);
    network_run(&evaluator->forecaster, &judgement->inputs, &judgement->activations);
    const float *outputs = judgement->activations.outputs;
    judgement->forecast = (struct forecast){1 / (1 + expf(-outputs[OUTPUT_WIN])),
                                            outputs[OUTPUT_POINTS] + evaluate_points(&referee->position, seat)};
}

int64_t evaluate_moves(const struct evaluator *evaluator, const struct situation *situation,
                       const struct move_list *list, float *ratings)
{
    int64_t work = 0;
    ratings[0] = 0;
    for (uint16_t i = 0; list->count > 1 && i < list->count; i++) {
        struct judgement judgement;
        judge_moves(evaluator, situation, &list->moves[i], 1, &judgement);
        ratings[i] = forecast_worth(judgement.forecast, &situation->position->rules) / RATING_WORTH;
        work += judgement_work(&judgement);
    }
    return work;
}

int64_t evaluate_openings(const struct evaluator *evaluator, const struct situation *situation,
                          const struct move *first, enum effort effort, struct rated_opening *best)
{
    enum { HASTY_OPENINGS = 3 };
    struct openings openings;
    bool is_hasty = effort == EFFORT_HASTY;
    openings_find(situation->position, situation->hand, first, is_hasty ? HASTY_OPENINGS : MOST_OPENINGS,
                  is_hasty ? LONGEST_TRAIN_HASTY : LONGEST_TRAIN_THOROUGH / 4, &openings);
    int64_t work = 4 * longest_train_work(situation->position);
    best->rating = -INFINITY;
    for (uint8_t i = 0; i < openings.count; i++) {
        const struct opening *opening = &openings.items[i];
        struct judgement judgement;
        judge_moves(evaluator, situation, opening->moves, opening->count, &judgement);
        float rating = forecast_worth(judgement.forecast, &situation->position->rules) / RATING_WORTH;
        if (rating > best->rating)
            *best = (struct rated_opening){*opening, rating};
        work += opening->count + judgement_work(&judgement);
    }
    return work;
}

void evaluate_chances(const float *ratings, uint16_t count, float sharpness, float *chances)
{
    float best = -INFINITY, total = 0;
    for (uint16_t i = 0; i < count; i++)
        best = ratings[i] > best ? ratings[i] : best;
    for (uint16_t i = 0; i < count; i++)
        total += chances[i] = expf((ratings[i] - best) * sharpness);
    for (uint16_t i = 0; i < count; i++)
        chances[i] /= total;
}

int64_t evaluate_deal(const struct evaluator *evaluator, const struct referee *referee,
                      const struct round_memory *memory, uint8_t seat, struct forecast *forecast)
{
    const struct position *position = &referee->position;
    if (position->phase != PHASE_PLAYING) {
        uint8_t leaders = position_leaders(position);
        float sharers = (float)__builtin_popcount(leaders) / (position->rules.teams ? 2.0F : 1.0F);
        *forecast = (struct forecast){(float)(leaders >> seat & 1) / sharers, evaluate_points(position, seat)};
        return 1;
    }
    struct judgement judgement;
    judge_deal(evaluator, referee, memory, seat, &judgement);
    *forecast = judgement.forecast;
    return judgement_work(&judgement);
}
