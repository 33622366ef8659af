// What a bot says: its lines, picked out of whatever bytes it has written. No I/O.
#pragma once

#include "base/buffer.h"
#include "rules/position.h"

// Why a bot forfeits a game. Result files count them in this order.
enum SMALL fault { FAULT_NONE, FAULT_CRASH, FAULT_CLOSED, FAULT_TIMEOUT, FAULT_FLOOD, FAULT_ILLEGAL, FAULT_COUNT };

// One word, such as "timeout".
const char *fault_name(enum fault fault);

enum { MAX_REPLY_LINE = 65536 };

// The position and hand that a move must suit. With no position, "ready" is awaited instead.
struct bot_question {
    const struct position *position;
    struct bone_set hand;
};

struct bot_reply {
    bool answered; // false while more must be heard, and after a fault
    enum fault fault;
    struct move move;
};

// Takes whole lines off the front of `heard`, up to the first that is neither blank nor a comment. `error` tells
// more of a fault.
struct bot_reply bot_reply_take(struct buffer *heard, struct bot_question question, struct error *error);
