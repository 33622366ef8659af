// What a bot says: its lines, picked out of whatever bytes it has written. No I/O.
#pragma once

#include "base/buffer.h"
#include "base/user_text.h"
#include "rules/position.h"

// Why a bot forfeits a game. Result files count them in this order.
enum SMALL fault { FAULT_NONE, FAULT_CRASH, FAULT_CLOSED, FAULT_TIMEOUT, FAULT_FLOOD, FAULT_ILLEGAL, FAULT_COUNT };

// One word, such as "timeout".
const char *fault_name(enum fault fault);

enum { MAX_REPLY_LINE = 65536 };

struct bot_question {
    enum { ASKED_NOTHING, ASKED_READY, ASKED_MOVE, ASKED_TO_READ } asked;
    struct position position; // which a move must suit
    struct bone_set hand;
};

// What a bot says beside its answers, fit to be shown.
struct bot_words {
    char name[NAME_SIZE];   // from "ready", cut to fit; it may be empty
    struct buffer comments; // the latest lines that began with '#', without that
};

struct bot_reply {
    bool answered; // false while more must be heard, and after a fault
    enum fault fault;
    struct move move;
};

// Takes whole lines off the front of `heard`, up to the first that is neither blank nor a comment. `error` tells
// more of a fault.
struct bot_reply bot_reply_take(struct buffer *heard, const struct bot_question *question, struct bot_words *words,
                                struct error *error);
