// What a run is to play. All of its results follow from this.
#pragma once

#include "match/header.h"
#include "rules/rules.h"
#include "text/phrase.h"

enum {
    MAX_ENTRANTS = 16,
    MAX_PAIRINGS = MAX_ENTRANTS * (MAX_ENTRANTS - 1),
    MAX_DEALS = 1000000000,
    MAX_SHARDS = 100000,

    MAX_SPRT_ELO = 1000,
};

// Two entrants who meet on every deal: `lone` takes each side in turn, and `field` fills the rest.
struct pairing {
    uint8_t lone, field;
};

// A short hash.
struct run_id {
    char text[17];
};

struct series_terms {
    char version[32]; // of the program, whose players may change
    struct rules rules;
    uint64_t seed;
    bool whole_matches; // a deal is a whole match, not one round
    int64_t deals;      // in all shards together
    int32_t shard;      // from 0; it plays the deals whose number leaves this remainder
    int32_t shards;
    int32_t move_ms; // 0 if no bot plays
    bool sprt;
    double elo0, elo1;
    uint8_t entrant_count;
    struct player entrants[MAX_ENTRANTS];
    bool gauntlet;           // only the first entrant meets the others
    struct player partner;   // of the first entrant; zeroed, that partners itself
    struct run_id deal_file; // of the deals that it lists; empty if they are drawn

    // Filled in by series_complete.
    uint8_t pairing_count;
    struct pairing pairings[MAX_PAIRINGS];
};

bool series_add_entrant(struct series_terms *terms, const char *text, struct error *error);

bool series_set_partner(struct series_terms *terms, const char *text, struct error *error);

// Pairs the entrants, and refuses with the reason terms that cannot be played.
bool series_complete(struct series_terms *terms, struct error *error);

// The index of the pairing of these two, or -1.
int series_find_pairing(const struct series_terms *terms, uint8_t lone, uint8_t field);

bool series_has_bots(const struct series_terms *terms);

static inline bool series_has_partner(const struct series_terms *terms)
{
    return !player_is_human(&terms->partner);
}

static inline bool series_have_met(const struct series_terms *terms, uint8_t one, uint8_t other)
{
    return one != other && (!terms->gauntlet || one == 0 || other == 0);
}

// Frees `text`.
struct run_id series_hash(struct buffer *text);

// How many deals this shard plays.
static inline int64_t series_share(const struct series_terms *terms)
{
    return (terms->deals - terms->shard + terms->shards - 1) / terms->shards;
}

// The number, from 0, of the deal that this shard plays after `played` others.
static inline int64_t series_deal_number(const struct series_terms *terms, int64_t played)
{
    return played * terms->shards + terms->shard;
}

// A deal's games go pairing by pairing, and in each the lone entrant takes side after side.
static inline int32_t series_games_per_deal(const struct series_terms *terms)
{
    return terms->pairing_count * rules_sides(&terms->rules);
}

// "deals" or "matches", as a flag and a result file have it.
static inline const char *series_unit(const struct series_terms *terms)
{
    return terms->whole_matches ? "matches" : "deals";
}

// "1 deal", "200 matches".
struct phrase series_count(const struct series_terms *terms, int64_t count);
