// libbones: the rules and the players of bones, for every game and rule. doc/library.md is its manual.
//
// A function that can fail returns -1 or NULL, and bones_error then says why. None exits or prints. Separate matches
// may be used on separate threads, and so may one match that is only passed as const.
//
// Seats count from 1. Text that is returned is UTF-8, and lasts until the next call that does not take its match as
// const. Whatever takes a seed gives the same result for the same seed, unless a player is limited by "ms=".
#ifndef BONES_H
#define BONES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct bones_match bones_match;

// Such as "1.0.0".
const char *bones_version(void);

// An empty match, or NULL if there is no memory. bones_free takes NULL too.
bones_match *bones_new(void);
void bones_free(bones_match *match);

// Why the last call that failed did so.
const char *bones_error(const bones_match *match);

// Filling a match. Each of these replaces what it held.

// Deals the first round of a game such as "fives" or "train players=6 set=9 rounds=3", as "bones play" does with that
// seed. With NULL, it is the game that the match already has.
int bones_start(bones_match *match, const char *game, uint64_t seed);

// Reads the match of that number from a file of records, views or positions; with 0, the last.
int bones_load(bones_match *match, const char *path, int number);

// Takes the next lines of a view or a record, as a bot is sent them. A "game" line starts afresh, and lines that are no
// part of a record are ignored. A line that breaks the rules leaves the match empty.
int bones_follow(bones_match *match, const char *lines);

int bones_copy(bones_match *match, const bones_match *from);

// A copy in which the bones that `seat` cannot see are dealt anew, in agreement with all that it has seen.
int bones_guess(bones_match *match, const bones_match *from, int seat, uint64_t seed);

// Playing. A move is a number from 0 up to bones_action_count, and means the same throughout a game.

// The seat to play, or 0 if no round is in play.
int bones_turn(const bones_match *match);

// Returns how many moves it has, and points `*moves` at them until the match changes. There are none if no round is in
// play, or if its hand is hidden.
int bones_moves(const bones_match *match, const int **moves);

// Makes one of them. No bone may be hidden: follow a view's moves, or guess its bones first.
int bones_move(bones_match *match, int move);

// A legal move as the protocol has it, such as "play 6-4 a"; and the legal move that such text names.
const char *bones_move_name(bones_match *match, int move);
int bones_move_find(bones_match *match, const char *name);

// Once a round has ended: deals the next and returns 1, or returns 0 if the match is over.
int bones_next_round(bones_match *match);

// The move of a built-in player, such as "steady" or "master:ms=50", from the view of the seat to play.
int bones_ask(bones_match *match, const char *player, uint64_t seed);

// That player plays every seat, each from its own view, to the end of the round.
int bones_play_out(bones_match *match, const char *player, uint64_t seed);

// Reading. The numbers are 0 for an empty match, or a seat that it lacks.

int bones_players(const bones_match *match);
int bones_is_over(const bones_match *match);
int bones_score(const bones_match *match, int seat);

// The score of the seat's side less the mean of the others', negated where low scores win: more is always better.
double bones_margin(const bones_match *match, int seat);

// What a seat can see, as the JSON of the protocol's "state" line. Seat 0 is a watcher.
const char *bones_state(bones_match *match, int seat);

// The text of a .bones file. A view gives a view, and a match with guessed bones has none.
const char *bones_record(bones_match *match);

// Learning. Both sizes follow from the game and its rules alone.

int bones_observation_size(const bones_match *match);
int bones_action_count(const bones_match *match);

// What a seat can see, as numbers. `size` is the room in `values`. Returns bones_observation_size.
int bones_observe(bones_match *match, int seat, float *values, size_t size);

// A 1 for each legal move, and otherwise 0. Returns bones_action_count.
int bones_action_mask(bones_match *match, uint8_t *mask, size_t size);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
