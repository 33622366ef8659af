// The searching players' judgement of a turn, and all that they know of it: not what it reads, nor how large it is.
// It reports its own cost, so budgets keep their length in time when the model changes.
//
// A rating is log odds: of two moves, a good player picks each in proportion to e to its rating.
#pragma once

#include "ai/facts/round_memory.h"
#include "ai/families/ai_family.h"
#include "ai/network/network.h"

// What one unit of rating is worth, as a share of a round won.
#define RATING_WORTH 0.02F

// Its fields are for evaluate.c and the trainer. It may be copied, and shared between threads.
struct evaluator {
    const struct ai_family *family;
    const struct network *network;
};

struct evaluator evaluator_for(const struct rules *rules);

enum effort {
    EFFORT_HASTY,    // for an imagined turn, of which there are many
    EFFORT_THOROUGH, // for a real one
};

// Rates each of a list of legal moves. Returns the work of doing so hastily, in the units of budget.h.
int64_t evaluate_moves(const struct evaluator *evaluator, const struct situation *situation,
                       const struct move_list *list, enum effort effort, float *ratings);

// Turns ratings into the chance of each move. A `sharpness` above 1 favours the best more.
void evaluate_chances(const float *ratings, uint16_t count, float sharpness, float *chances);
