// One round with every bone in sight, for putting questions to the players.
#pragma once

#include "ai/ai.h"
#include "record/reader.h"

struct bout {
    struct deal deal;
    struct referee referee;
    struct history history;
    struct rng rng;
};

// `table` is a game, a number of players and any rules: "train 8 set=18 hand=20". All of these abort on a mistake.
struct rules bout_rules(const char *table);
struct player bout_player(const char *text);

// Reads a record or view, less its first line. The caller frees the reader.
struct reader *bout_read(const char *text);

void bout_open(struct bout *bout, const char *table, uint64_t seed);

// Starts again from the bout's own deal, which may have been changed.
void bout_redeal(struct bout *bout);

bool bout_is_on(const struct bout *bout);
struct view bout_view(const struct bout *bout);
struct move bout_ask(const struct bout *bout, const struct player *player, struct rng *rng);
void bout_move(struct bout *bout, struct move move);

// Asks a player, and makes its move.
struct move bout_step(struct bout *bout, const struct player *player);

// Every preset, and then house rules that reach the corners.
enum { BOUT_TABLE_COUNT = 31 };
extern const char *const bout_tables[BOUT_TABLE_COUNT];
