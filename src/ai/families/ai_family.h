// All that the computers and the coach need to know about a family of games. Nothing else in ai/ asks which family it
// is.
#pragma once

#include "ai/facts/features.h"
#include "ai/facts/reason.h"

struct network;

// Figures that were settled by matches.
struct ai_tuning {
    float points_weight; // what a usual round's points are worth to a search, where the match is worth 1
    float greedy_prior;  // the chance, before any play is seen, that an opponent plays as `greedy` does
    double sure_errors;  // how many standard errors behind a move must be for the search to drop it
    // How many of a seat's latest plays an imagined deal must explain, with up to four seats and with more. With too
    // many, hardly any deal would explain them all.
    uint8_t belief_depth, crowded_belief_depth;
};

struct layout_key {
    uint64_t key;
    bool ends_unordered; // the ends differ only in what they show
};

struct ai_family {
    // A family is judged by rules of thumb, and has these two; or by a network, and has the next five.
    // Rates moves as evaluate.h does. `steady` makes the best.
    int64_t (*rate)(const struct situation *situation, const struct move_list *list, float *ratings);
    // What `greedy` makes the most of.
    int32_t (*greedy_rank)(const struct position *position, struct bone_set hand, struct move move);

    // Adds to a fresh outlook.
    void (*prepare)(struct outlook *outlook);
    feature_finder *features;

    // The work, in the units of budget.h, of preparing a turn and finding the features of so many moves.
    int64_t (*features_work)(const struct position *position, uint16_t moves);

    // The one trained on the games most like these rules.
    const struct network *(*network)(const struct rules *rules);

    // The move of `steady`.
    struct move (*steady)(struct outlook *outlook, const struct move_list *legal);

    // A hash of the family's own part of a position, for the solver.
    struct layout_key (*layout_key)(const struct position *position);

    // About how many points a round is won by.
    float (*round_points)(const struct rules *rules);

    // Offers the coach's reasons for a move.
    void (*reasons)(struct reasoning *reasoning);

    const struct ai_tuning *tuning;
};

// Each family defines those of these that it has, in ai_NAME.c.
#define FAMILY(constant, name) \
    int64_t ai_##name##_rate(const struct situation *situation, const struct move_list *list, float *ratings); \
    int32_t ai_##name##_greedy_rank(const struct position *position, struct bone_set hand, struct move move); \
    void ai_##name##_prepare(struct outlook *outlook); \
    feature_finder ai_##name##_features; \
    int64_t ai_##name##_features_work(const struct position *position, uint16_t moves); \
    const struct network *ai_##name##_network(const struct rules *rules); \
    struct move ai_##name##_steady(struct outlook *outlook, const struct move_list *legal); \
    struct layout_key ai_##name##_layout_key(const struct position *position); \
    float ai_##name##_round_points(const struct rules *rules); \
    void ai_##name##_reasons(struct reasoning *reasoning); \
    extern const struct ai_tuning ai_##name##_tuning;
#include "rules/families.def"
#undef FAMILY

extern const struct ai_family ai_families[];

static inline const struct ai_family *ai_family_of(const struct rules *rules)
{
    return &ai_families[rules->family];
}

// Begins an outlook and prepares it.
static inline void ai_family_look(const struct ai_family *family, const struct situation *situation, int32_t plan_steps,
                                  struct outlook *outlook)
{
    outlook_begin(outlook, situation, plan_steps);
    family->prepare(outlook);
}

// Folds a value into a hash.
static inline uint64_t key_stir(uint64_t key, uint64_t value)
{
    key = (key ^ value) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 29;
}
