#include "arena/tally.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

struct game_result game_result_of(const struct position *position, uint8_t lone_side)
{
    int32_t sign = rules_low_wins(&position->rules) ? -1 : 1, margin = 0;
    unsigned rivals = 0; // with an equal score
    bool beaten = false;
    for (uint8_t side = 0; side < rules_sides(&position->rules); side++) {
        int32_t lead = sign * (position->scores[lone_side] - position->scores[side]);
        margin += lead;
        rivals += lead == 0 && side != lone_side;
        beaten |= lead < 0;
    }
    if (position->outcome.takes_match) {
        beaten = (position_leaders(position) >> lone_side & 1) == 0;
        rivals = 0;
    }
    return (struct game_result){.margin = margin, .win = (uint16_t)(beaten ? 0 : WHOLE_WIN / (1 + rivals))};
}

// What an entrant made of one deal.
struct haul {
    int64_t wins, margin, sides, swing;
};

static void tally_add_wins(struct win_sums *sums, int64_t wins)
{
    sums->sum += wins;
    sums->squares += wins * wins;
}

static void tally_add_haul(struct entrant_sums *entrant, struct haul haul)
{
    struct margin_sums *sums = &entrant->margins;
    int64_t square = haul.margin * haul.margin;
    tally_add_wins(&entrant->wins, haul.wins);
    sums->deals += haul.sides > 0;
    sums->sum += haul.margin;
    sums->squares_high += square >> 32;
    sums->squares_low += square & UINT32_MAX;
    sums->sides += haul.sides;
    sums->sides_squares += haul.sides * haul.sides;
    sums->products += haul.margin * haul.sides;
    sums->swing += haul.swing;
}

// The lone entrant's haul from the games of one pairing.
static struct haul tally_pairing(struct tally *tally, struct pairing pairing, const struct game_result *games,
                                 uint8_t count)
{
    struct haul haul = {0};
    for (const struct game_result *game = games; game < games + count; game++) {
        haul.wins += game->win;
        haul.margin += game->margin;
        haul.swing += abs(game->margin);
        if (game->fault == FAULT_NONE)
            haul.sides++;
        else
            tally->entrants[game->win == 0 ? pairing.lone : pairing.field].forfeits[game->fault]++;
    }
    return haul;
}

static void tally_gather(struct haul *total, struct haul part)
{
    *total = (struct haul){total->wins + part.wins, total->margin + part.margin, total->sides + part.sides,
                           total->swing + part.swing};
}

void tally_add_deal(struct tally *tally, const struct series_terms *terms, const struct game_result *games)
{
    uint8_t sides = rules_sides(&terms->rules);
    struct haul hauls[MAX_ENTRANTS];
    memset(hauls, 0, terms->entrant_count * sizeof *hauls);
    for (uint8_t i = 0; i < terms->pairing_count; i++, games += sides) {
        struct pairing pairing = terms->pairings[i];
        struct haul lone = tally_pairing(tally, pairing, games, sides);
        tally_add_wins(&tally->pairings[i], lone.wins);
        tally_gather(&hauls[pairing.lone], lone);
        tally_gather(&hauls[pairing.field], (struct haul){(int64_t)sides * WHOLE_WIN - lone.wins, -lone.margin,
                                                          lone.sides * (sides - 1), lone.swing});
    }
    for (uint8_t i = 0; i < terms->entrant_count; i++)
        tally_add_haul(&tally->entrants[i], hauls[i]);
    tally->deals++;
}

void entrant_notes_add(struct entrant_notes *notes, const struct entrant_notes *more, uint8_t count)
{
    for (uint8_t i = 0; i < count; i++) {
        if (notes[i].name[0] == '\0')
            strlcpy(notes[i].name, more[i].name, NAME_SIZE);
        notes[i].think_ns += MIN(more[i].think_ns, INT64_MAX - notes[i].think_ns);
        notes[i].moves += MIN(more[i].moves, INT64_MAX - notes[i].moves);
    }
}

static bool tally_within(int64_t sum, int64_t most)
{
    return sum >= 0 && sum <= most;
}

bool tally_is_possible(const struct tally *tally, const struct series_terms *terms)
{
    if (!tally_within(tally->deals, series_share(terms)))
        return false;
    int64_t games = tally->deals * series_games_per_deal(terms);
    bool possible = true;
    for (uint8_t i = 0; i < terms->entrant_count; i++) {
        const struct entrant_sums *sums = &tally->entrants[i];
        possible &= tally_within(sums->wins.sum, games * WHOLE_WIN) && tally_within(sums->margins.deals, tally->deals);
        for (int fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
            possible &= tally_within(sums->forfeits[fault], games);
    }
    return possible;
}

int64_t tally_forfeits(const struct entrant_sums *sums)
{
    int64_t forfeits = 0;
    for (int fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
        forfeits += sums->forfeits[fault];
    return forfeits;
}

void tally_list(struct tally *tally, const struct series_terms *terms, struct sum_list *list)
{
    list->count = 0;
    list->sums[list->count++] = &tally->deals;
    for (struct entrant_sums *entrant = tally->entrants; entrant < tally->entrants + terms->entrant_count; entrant++) {
        struct margin_sums *margins = &entrant->margins;
        int64_t *const sums[] = {&entrant->wins.sum, &entrant->wins.squares,  &margins->deals,
                                 &margins->sum,      &margins->squares_high,  &margins->squares_low,
                                 &margins->sides,    &margins->sides_squares, &margins->products,
                                 &margins->swing};
        for (size_t i = 0; i < COUNT_OF(sums); i++)
            list->sums[list->count++] = sums[i];
        for (int fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
            list->sums[list->count++] = &entrant->forfeits[fault];
    }
    for (uint8_t i = 0; i < terms->pairing_count; i++) {
        list->sums[list->count++] = &tally->pairings[i].sum;
        list->sums[list->count++] = &tally->pairings[i].squares;
    }
}
