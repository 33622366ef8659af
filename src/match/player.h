// Who plays a seat, as named on a command line or in a record: "steady", "master:ms=20", "exec:./bot".
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { PLAYER_TEXT_SIZE = 1024, FIRST_RATING = 1200 };

enum player_kind {
    PLAYER_HUMAN,
    PLAYER_RANDOM,
    PLAYER_GREEDY,
    PLAYER_STEADY,
    PLAYER_STRONG,
    PLAYER_MASTER,
    PLAYER_ADAPTIVE,
    PLAYER_FLAT,
    PLAYER_ORACLE,
    PLAYER_EXEC,
    PLAYER_UNKNOWN, // a record may name any player, such as another program's
};

// Zeroed, it is a person. A level needs only its kind.
struct player {
    enum player_kind kind;
    uint32_t playouts;            // the budget of work; 0 for the level's own
    uint32_t ms;                  // a cap by the clock; 0 for none
    uint32_t rating;              // that `adaptive` plays at; 0 until it has met somebody
    char given[PLAYER_TEXT_SIZE]; // the text that was parsed, if any
};

// Plays a seat that was given to nobody, stands in for a person, and takes over from a bot that fails.
extern const struct player house_player;

// Text that names no player is refused, but is still kept in `*player`, as PLAYER_UNKNOWN.
bool player_parse(const char *text, struct player *player, struct error *error);

// The same, but only for a computer that plays from a view.
bool player_parse_built_in(const char *text, struct player *player, struct error *error);

// Refuses an unknown player, and the oracle.
bool player_check_for_table(const struct player *player, struct error *error);

// As it was given, or else its kind's name.
const char *player_text(const struct player *player);

// Of a PLAYER_EXEC.
const char *player_command(const struct player *player);

// "steady"
const char *player_kind_name(enum player_kind kind);

// Whether it may search, and so heeds `ms` and `playouts`.
bool player_searches(const struct player *player);

// How well it plays, on the scale that people are rated on; 0 if that is not known.
int player_rating(const struct player *player);

// Has `adaptive` play at this rating, or as near to it as the levels reach.
void player_adapt(struct player *player, double rating);

// False for a person or a plain level, and true for options or a command.
bool player_has_arguments(const struct player *player);

static inline bool player_is_human(const struct player *player)
{
    return player->kind == PLAYER_HUMAN;
}
