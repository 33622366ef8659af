// The player's hand: its order, and the bone and move that are chosen.
#pragma once

#include "match/record.h"
#include "tui/board/hand_draw.h"

enum hand_sort { SORT_NUMBER, SORT_WEIGHT, SORT_TRAIN, SORT_TRUMPS };

struct hand {
    struct hand_order order;
    uint8_t chosen;   // a bone, or BONE_UNKNOWN
    struct move move; // on one's turn, what Enter does; valid if has_move
    bool has_move;
    struct move_list legal; // empty when it is not one's turn
    struct bone_set fresh;
    bool arranged; // by the player, so that it is left as it is
    uint8_t typed; // the digits of a bid so far, as a number
    bool unaided;  // only the player chooses a bone
    enum hand_sort sort;
};

// Forgets the last hand's sort and choice.
void hand_reset(struct hand *hand, const struct view *view, const struct settings *settings);

// Starts on a new view: in the saved order if there is one, and otherwise sorted.
void hand_begin(struct hand *hand, const struct view *view, const struct hand_order *saved);

// Follows the view after a move. On one's turn, a legal move is then chosen, unless it is a play and the hand is
// unaided.
void hand_follow(struct hand *hand, const struct view *view, bool own_turn);

void hand_choose_bone(struct hand *hand, const struct view *view, uint8_t bone);
void hand_choose_move(struct hand *hand, struct move move);

// Chooses the chosen bone's play on that end. Returns false if it has none.
bool hand_choose_end(struct hand *hand, uint8_t end);

// To the next (+1) or previous (-1) bone; play of the chosen bone; or play of any bone. Each goes round.
void hand_step_bone(struct hand *hand, const struct view *view, int step);
bool hand_step_end(struct hand *hand, int step);
void hand_step_play(struct hand *hand, int step);

// Chooses a bid or a contract: the one at that index, the next or previous, or by a digit of its number.
void hand_choose_call(struct hand *hand, const struct view *view, int index);
void hand_step_call(struct hand *hand, const struct view *view, int step);
void hand_type_call(struct hand *hand, const struct view *view, int digit);

// Puts the chosen bone at that index.
void hand_place(struct hand *hand, int index);
void hand_sort_next(struct hand *hand, const struct view *view, const struct settings *settings);

// Whether the order follows the game by itself, and so is not worth saving.
static inline bool hand_sorts_itself(const struct hand *hand)
{
    return !hand->arranged && hand->sort >= SORT_TRAIN;
}

// -1 if the bone is not held.
int hand_index(const struct hand *hand, uint8_t bone);

// A bit for each end that takes the chosen bone.
uint64_t hand_choices(const struct hand *hand);

// The legal draw, pass or stop, or NULL.
const struct move *hand_other_move(const struct hand *hand);

void hand_fill_scene(const struct hand *hand, const struct view *view, const struct settings *settings,
                     struct hand_scene *scene);
