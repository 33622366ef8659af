// The searching players' judgement, and all that they know of it: not what it reads, nor how large it is. It reports
// its own cost, so budgets keep their length in time when the model changes.
//
// One network rates a seat's moves from what it can see. Another forecasts an imagined deal from every hand.
#pragma once

#include "ai/facts/openings.h"
#include "ai/families/ai_family.h"
#include "rules/referee.h"

// A rating is log odds: of two moves, a good player picks each in proportion to e to its rating. This is what one unit
// of it is worth, as a share of a round won.
#define RATING_WORTH 0.02F

// What one unit of the rating network's outputs is worth, likewise.
#define OUTPUT_WORTH 0.1F

// Its fields are for evaluate.c and the trainer. It may be shared between threads.
struct evaluator {
    const struct ai_family *family;
    struct network rater, forecaster;
};

void evaluator_begin(struct evaluator *evaluator, const struct rules *rules);

enum effort {
    EFFORT_HASTY,    // for an imagined turn, of which there are many
    EFFORT_THOROUGH, // for a real one
};

// Rates each of a list of legal moves, but for those of an opening chain. These return their work, in the units of
// budget.h.
int64_t evaluate_moves(const struct evaluator *evaluator, const struct situation *situation,
                       const struct move_list *list, float *ratings);

struct rated_opening {
    struct opening opening;
    float rating;
};

// Finds the best way to go on with an opening chain. `first` is as in openings.h.
int64_t evaluate_openings(const struct evaluator *evaluator, const struct situation *situation,
                          const struct move *first, enum effort effort, struct rated_opening *best);

// Turns ratings into the chance of each move. A `sharpness` above 1 favours the best more.
void evaluate_chances(const float *ratings, uint16_t count, float sharpness, float *chances);

// What a seat may expect of a round.
struct forecast {
    float win;    // its share, if the match is this round alone
    float points; // its side's margin in the match by the end, in rounds won
};

// Exact once the round is over. Until then, the seat must just have made a choice.
int64_t evaluate_deal(const struct evaluator *evaluator, const struct referee *referee,
                      const struct round_memory *memory, uint8_t seat, struct forecast *forecast);

// Its margin in points, and what it is worth in rounds won.
float forecast_margin(struct forecast forecast, const struct rules *rules);
float forecast_worth(struct forecast forecast, const struct rules *rules);

// One run of a network, for the trainer to learn from.
struct judgement {
    struct inputs inputs;
    struct activations activations;
    struct forecast forecast; // of the rater's, only the differences between moves mean anything
};

void judge_moves(const struct evaluator *evaluator, const struct situation *situation, const struct move *moves,
                 uint8_t count, struct judgement *judgement);
void judge_deal(const struct evaluator *evaluator, const struct referee *referee, const struct round_memory *memory,
                uint8_t seat, struct judgement *judgement);
