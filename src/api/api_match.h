// What is behind the library's handle.
#pragma once

#include "api/actions.h"
#include "api/bones.h"
#include "record/reader.h"

#include <setjmp.h>

enum api_origin {
    API_EMPTY,
    API_DEALT,    // every bone is known
    API_GUESSED,  // the same, but no record leads here
    API_FOLLOWED, // as API_DEALT, while the reader has the record
    API_VIEWED,   // some bones are hidden
};

struct bones_match {
    enum api_origin origin;
    struct playback now;
    bool seeded; // or else later rounds are dealt by the system
    uint64_t seed;

    // The moves of the seat to play. `places` finds an action among them, and is stale for any other.
    struct move_list legal;
    int actions[MAX_MOVES];
    uint16_t places[MAX_ACTIONS];

    // The round in play reaches the record only when that is needed, so that a move allocates nothing.
    struct record record;
    struct position before;
    struct deal deal;
    struct reader *reader; // while it follows lines

    struct move_text name;
    struct buffer text;
    struct error error;
};

// The engine allocates without checks, so running out of memory jumps back to the call that was made. Each one that may
// allocate begins: if (setjmp(api_rescue) != 0) return api_ran_out(match);
extern _Thread_local jmp_buf api_rescue;
int api_ran_out(bones_match *match);

// For `return API_FAIL(match, ...)`.
#define API_FAIL(match, ...) (error_set(&(match)->error, __VA_ARGS__), -1)

// Makes the match empty.
void api_clear(bones_match *match);

// Call it after any change of the position.
void api_list_moves(bones_match *match);

void api_copy_playback(struct playback *copy, const struct playback *playback);

// Opens the next round.
void api_deal(bones_match *match);

// Brings the record up to date, and takes it over from the reader.
void api_update_record(bones_match *match);

// The view of a seat as the caller numbers it, whose hand must be known. It may be 0 if `may_watch`.
bool api_view(const bones_match *match, int seat, bool may_watch, struct view *view, struct error *error);

static inline const struct position *api_position(const bones_match *match)
{
    return &match->now.known.position;
}

static inline bool api_is_filled(const bones_match *match, struct error *error)
{
    return match->origin != API_EMPTY ||
           FAIL(error, "the match is empty: start a game, or follow one up to its first deal");
}
