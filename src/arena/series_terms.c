#include "arena/series_terms.h"

#include "base/translate.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const int64_t max_games = 10000000000; // keeps every sum in a tally within 64 bits

bool series_add_entrant(struct series_terms *terms, const char *text, struct error *error)
{
    struct player player;
    if (terms->entrant_count == MAX_ENTRANTS)
        return FAIL(error, "at most %d players can meet in one run", MAX_ENTRANTS);
    if (!player_parse(text, &player, error))
        return false;
    if (player.kind == PLAYER_HUMAN)
        return FAIL(error, "a person cannot play in \"bones match\"; \"bones play\" seats people");
    terms->entrants[terms->entrant_count++] = player;
    return true;
}

// Playing alone against a field is not the same as being the field, so a round robin has each pair do both.
static void series_pair(struct series_terms *terms)
{
    bool both_ways = terms->entrant_count > 2 && rules_sides(&terms->rules) > 2;
    terms->pairing_count = 0;
    for (uint8_t lone = 0; lone < terms->entrant_count; lone++)
        for (uint8_t field = 0; field < terms->entrant_count; field++)
            if (lone < field || (both_ways && lone > field))
                terms->pairings[terms->pairing_count++] = (struct pairing){lone, field};
}

static bool series_check_sprt(const struct series_terms *terms, struct error *error)
{
    if (terms->entrant_count != 2)
        return FAIL(error, "--sprt compares two players, not %u", terms->entrant_count);
    if (!(fabs(terms->elo0) <= MAX_SPRT_ELO && fabs(terms->elo1) <= MAX_SPRT_ELO))
        return FAIL(error, "--sprt takes Elo differences from -%d to %d", MAX_SPRT_ELO, MAX_SPRT_ELO);
    return terms->elo0 < terms->elo1 || FAIL(error, "--sprt needs ELO0 below ELO1, as in 0,10");
}

bool series_complete(struct series_terms *terms, struct error *error)
{
    if (terms->entrant_count < 2)
        return FAIL(error, "a match needs at least two players");
    series_pair(terms);
    if (terms->deals * series_games_per_deal(terms) > max_games)
        return FAIL(error, "that is more than ten billion games");
    return !terms->sprt || series_check_sprt(terms, error);
}

int series_find_pairing(const struct series_terms *terms, uint8_t lone, uint8_t field)
{
    for (int i = 0; i < terms->pairing_count; i++)
        if (terms->pairings[i].lone == lone && terms->pairings[i].field == field)
            return i;
    return -1;
}

bool series_has_bots(const struct series_terms *terms)
{
    for (uint8_t i = 0; i < terms->entrant_count; i++)
        if (terms->entrants[i].kind == PLAYER_EXEC)
            return true;
    return false;
}

struct phrase series_count(const struct series_terms *terms, int64_t count)
{
    return say(terms->whole_matches ? PLURAL("%" PRId64 " match", "%" PRId64 " matches", count)
                                    : PLURAL("%" PRId64 " deal", "%" PRId64 " deals", count),
               count);
}
