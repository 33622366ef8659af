#include "ai/eval/evaluate.h"

#include "ai/families/ai_family.h"
#include "ai/network/network.h"

#include <math.h>

struct evaluator evaluator_for(const struct rules *rules)
{
    const struct ai_family *family = ai_family_of(rules);
    return (struct evaluator){family, family->network != NULL ? family->network(rules) : NULL};
}

int64_t evaluate_moves(const struct evaluator *evaluator, const struct situation *situation,
                       const struct move_list *list, enum effort effort, float *ratings)
{
    const struct ai_family *family = evaluator->family;
    const struct network *network = evaluator->network;
    if (family->rate != NULL)
        return family->rate(situation, list, ratings);
    if (situation->position->awaits_engine) {
        ratings[0] = 0; // there is no choice, and no end to describe
        return 0;
    }
    struct outlook outlook;
    ai_family_look(family, situation,
                   effort == EFFORT_HASTY ? LONGEST_TRAIN_HASTY : LONGEST_TRAIN_THOROUGH / list->count, &outlook);
    struct layer primed = network_prime(network, outlook.contexts);
    for (uint16_t i = 0; i < list->count; i++) {
        // Drawing by choice, and handing the lead on, are left to the search.
        if ((list->moves[i].kind == MOVE_DRAW || list->moves[i].kind == MOVE_PASS) && i > 0) {
            ratings[i] = ratings[0] - 3;
            continue;
        }
        float features[FEATURE_COUNT];
        features_of(&outlook, list->moves[i], family->features, features);
        struct layer layer = network_feed(network, &primed, features);
        ratings[i] = network_output(network, &layer);
    }
    return family->features_work(situation->position, list->count);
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
