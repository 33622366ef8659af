#include "net/league/league.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>

// Elo's method. A match is a game against each other person at the table, and moves a rating by at most MOST_CHANGE.
enum { FIRST_LEAGUE_RATING = 1500, MOST_CHANGE = 32 };

static struct league_member *league_enrol(struct league *league, const char *name)
{
    for (size_t i = 0; i < league->count; i++)
        if (strcasecmp(league->members[i].name, name) == 0)
            return &league->members[i];
    league->members = memory_grow(league->members, &league->capacity, league->count + 1, sizeof *league->members);
    struct league_member *member = &league->members[league->count];
    *member = (struct league_member){.serial = league->count++, .rating = FIRST_LEAGUE_RATING};
    strlcpy(member->name, name, sizeof member->name);
    return member;
}

static void league_count_seat(struct league_member *member, const struct result_seat *seat)
{
    member->matches++;
    member->wins += seat->place == 1;
    member->times_out += seat->times_out;
    member->streak = seat->place == 1 ? member->streak + 1 : 0;
    member->best_streak = MAX(member->best_streak, member->streak);
    member->best_round = MAX(member->best_round, seat->best_round);
    member->heaviest_hand = MAX(member->heaviest_hand, seat->heaviest_hand);
}

// Counts a seat's meetings, and returns the change in its rating. `members` has NULL for a computer.
static double league_meet(struct league *league, const struct match_result *result,
                          struct league_member *const *members, uint8_t seat)
{
    double surprise = 0;
    int met = 0;
    for (uint8_t other = 0; other < result->players; other++) {
        if (members[other] == NULL || result->seats[other].side == result->seats[seat].side)
            continue;
        int32_t own = result->seats[seat].place, theirs = result->seats[other].place;
        struct versus *versus = league_versus(league, members[seat], members[other]);
        versus->ahead += own < theirs;
        versus->behind += own > theirs;
        versus->level += own == theirs;
        double expected = 1 / (1 + pow(10, (members[other]->rating - members[seat]->rating) / 400));
        surprise += (own < theirs) + 0.5 * (own == theirs) - expected;
        met++;
    }
    return met > 0 ? MOST_CHANGE * surprise / met : 0;
}

static void league_count_match(struct league *league, const struct match_result *result)
{
    struct league_member *members[MAX_SEATS] = {0};
    double changes[MAX_SEATS] = {0};
    for (uint8_t seat = 0; seat < result->players; seat++)
        members[seat] = result->seats[seat].computer ? NULL : league_enrol(league, result->seats[seat].name);
    for (uint8_t seat = 0; seat < result->players; seat++)
        changes[seat] = members[seat] != NULL ? league_meet(league, result, members, seat) : 0;
    for (uint8_t seat = 0; seat < result->players; seat++)
        if (members[seat] != NULL) {
            members[seat]->rating += changes[seat];
            league_count_seat(members[seat], &result->seats[seat]);
        }
}

static int league_compare(const void *one, const void *other)
{
    const struct league_member *a = one, *b = other;
    if (a->rating != b->rating)
        return a->rating > b->rating ? -1 : 1;
    return a->wins != b->wins ? (a->wins < b->wins) - (a->wins > b->wins) : strcasecmp(a->name, b->name);
}

void league_make(struct league *league, const struct match_results *results, enum game game)
{
    *league = (struct league){.game = game};
    for (size_t i = 0; i < results->count; i++)
        for (uint8_t seat = 0; results->each[i].game == game && seat < results->each[i].players; seat++)
            if (!results->each[i].seats[seat].computer)
                league_enrol(league, results->each[i].seats[seat].name);
    if (league->count == 0)
        return;
    league->versus = memory_allocate(league->count * league->count, sizeof *league->versus);
    for (size_t i = 0; i < results->count; i++)
        if (results->each[i].game == game)
            league_count_match(league, &results->each[i]);
    qsort(league->members, league->count, sizeof *league->members, league_compare);
}

void league_free(struct league *league)
{
    free(league->members);
    free(league->versus);
    *league = (struct league){0};
}
