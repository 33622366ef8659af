// The bot's side of the protocol, for a built-in player. It knows only what the lines tell it.
#pragma once

#include "base/rng.h"
#include "match/player.h"
#include "record/reader.h"

struct bot_engine {
    struct player player;
    struct reader *reader;
    struct rng rng;
    bool done; // it was told to quit
};

bool bot_engine_open(struct bot_engine *engine, const char *player, struct error *error);
void bot_engine_close(struct bot_engine *engine);

// Takes one line from the host, and adds any answer to `said`. It fails on a view that breaks the rules.
bool bot_engine_hear(struct bot_engine *engine, const char *line, struct buffer *said, struct error *error);

// How long it searches at most, after `go MS`.
uint32_t bot_engine_thinking_ms(int32_t go_ms);
