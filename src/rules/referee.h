// The one holder of hidden bones. A search makes referees of its own, for deals that it imagines.
#pragma once

#include "rules/view.h"

struct deal {
    uint8_t bones[MAX_BONES]; // the hands in seat order, then the boneyard in drawing order
    uint8_t lot;              // the seat that leads if a lot is drawn
};

struct referee {
    struct position position;
    struct bone_set hands[MAX_SEATS];
    uint8_t boneyard[MAX_BONES]; // the next bone to be drawn is boneyard[position.boneyard - 1]
    uint8_t discard, discarders; // a bone, and a bit for the seat that knows it, if there is one
};

// The next round's deal in a seeded match. It follows from the seed and the round's number alone.
void deal_from_seed(struct deal *deal, const struct position *position, uint64_t seed);

// The next round's deal from the system's cryptographic generator.
void deal_from_system(struct deal *deal, const struct position *position);

// Opens the next round of referee->position.
void referee_deal(struct referee *referee, const struct deal *deal);

// Makes a legal move, and scores the round if that ends it. Returns the move as everybody saw it, for a history.
struct move referee_move(struct referee *referee, struct move move);
// The move that was made, from one in this referee's history.
struct move referee_recall(const struct referee *referee, struct move seen);
// The part of a move that is only the bones' way in and out of the hand, which may lack some. Returns it as seen.
struct move referee_handle(struct referee *referee, struct move move);
// Whether a hand is one that `redeal yes` shuffles again.
enum { REDEALT_DOUBLES = 5 };
bool deal_is_redealt(const struct rules *rules, const uint8_t *hand);

// The bone that the last draw took.
static inline uint8_t referee_last_drawn(const struct referee *referee)
{
    return referee->boneyard[referee->position.boneyard];
}

static inline void referee_moves(const struct referee *referee, struct move_list *list)
{
    position_list_moves(&referee->position, &referee->hands[referee->position.turn], list);
}

// `seat` may be NO_SEAT, for a watcher.
static inline struct view referee_view(const struct referee *referee, const struct history *history, uint8_t seat)
{
    if (seat == NO_SEAT)
        return (struct view){.position = &referee->position, .history = history, .seat = seat};
    bool has_discarded = (referee->discarders >> seat & 1) != 0;
    return (struct view){
        &referee->position, history, referee->hands[seat], seat, has_discarded, has_discarded ? referee->discard : 0};
}
