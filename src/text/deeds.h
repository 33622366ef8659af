// What a seat did with its turn, in few words: for beside its name, for a list, and for news that must be short.
#pragma once

#include "rules/view.h"
#include "text/naming.h"

// One seat's moves in a row, all made by the same hand. A call stands alone, and a bone on no end ends one.
struct deed {
    uint8_t seat;
    enum mover by;
    int first, end; // in the history
    int draws, plays;
    int32_t points;
    struct move last_play, call; // the second is a bid, a contract or a discard, or else zero
    enum bonus bonus;            // that was scored
    bool passed;
};

struct deeds {
    int count;
    struct deed each[MAX_TURNS];
};

enum deed_detail { DEED_FULL, DEED_SHORT, DEED_BARE }; // "drew 2, 6-4 on b for 15", "drew 2, 6-4", "6-4"

static inline bool deeds_go_together(struct turn one, struct turn next)
{
    bool stands_alone = one.move.kind >= MOVE_BID || next.move.kind >= MOVE_BID ||
                        (one.move.kind == MOVE_PLAY && one.move.end == NO_END);
    return one.seat == next.seat && one.by == next.by && !stands_alone;
}

// The caller frees them.
struct deeds *deeds_find(const struct history *history);

// The first deed that a seat has not seen by making it or a later one. For NO_SEAT, those of the last time round.
int deeds_since(const struct deeds *deeds, const struct rules *rules, uint8_t seat);

// NULL if the seat has not moved yet.
const struct deed *deeds_last(const struct deeds *deeds, uint8_t seat);

// The second also says if they were made for the seat: "stand-in: 6-4".
struct phrase deed_moves(const struct rules *rules, const struct deed *deed, enum deed_detail detail);
struct phrase deed_text(const struct rules *rules, const struct deed *deed, enum deed_detail detail);

// The fullest text that fits.
struct phrase deed_text_within(const struct rules *rules, const struct deed *deed, int width);
