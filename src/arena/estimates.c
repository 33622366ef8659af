#include "arena/estimates.h"

#include <math.h>

static const double sprt_risk = 0.05;

// Student's t for a two-sided 95% interval: a table, then the Cornish-Fisher series.
static double estimate_student(double freedom)
{
    static const double first[] = {12.706, 12.706, 4.303, 3.182, 2.776, 2.571};
    if (freedom < 6)
        return first[freedom < 1 ? 0 : (int)freedom];
    return 1.959964 + (2.372272 + (2.822499 + 2.555850 / freedom) / freedom) / freedom;
}

// What an entrant can win on one deal.
struct stake {
    double games, sides;
};

static struct stake estimate_stake(const struct series_terms *terms, uint8_t entrant)
{
    double sides = rules_sides(&terms->rules);
    struct stake stake = {0};
    for (const struct pairing *pairing = terms->pairings; pairing < terms->pairings + terms->pairing_count; pairing++)
        if (pairing->lone == entrant || pairing->field == entrant) {
            stake.games += sides;
            stake.sides += pairing->lone == entrant ? sides : sides * (sides - 1);
        }
    return stake;
}

// The share of a deal's games that were won, with two made-up deals added: one all won and one all lost. They keep
// the variance honest when every real deal went the same way, and count for nothing in a long run.
struct padded {
    double count, mean, variance;
};

static struct padded estimate_pad(struct win_sums wins, int64_t deals, double games)
{
    double most = games * WHOLE_WIN, count = (double)deals + 2;
    double mean = ((double)wins.sum / most + 1) / count;
    double spread = (double)wins.squares / (most * most) + 1 - count * mean * mean;
    return (struct padded){count, mean, fmax(spread, 0.5) / (count - 1)};
}

// The value is the plain mean, and the error reaches to the far end of the padded sample's interval.
static struct estimate estimate_win_rate(struct win_sums wins, int64_t deals, struct stake stake)
{
    struct padded padded = estimate_pad(wins, deals, stake.games);
    double share = deals > 0 ? (double)wins.sum / (stake.games * WHOLE_WIN * (double)deals) : padded.mean;
    double error =
        fabs(share - padded.mean) + estimate_student(padded.count - 1) * sqrt(padded.variance / padded.count);
    double scale = stake.games / stake.sides;
    return (struct estimate){share * scale, fmin(error, fmax(share, 1 - share)) * scale};
}

// A ratio of two sums, since forfeits leave deals with different numbers of games. One made-up deal, as far off as
// an ordinary game's margin, keeps the error honest when there are few.
static struct estimate estimate_margin(const struct margin_sums *sums, uint8_t side_count)
{
    if (sums->deals <= 0 || sums->sides <= 0)
        return (struct estimate){0};
    double sides = (double)sums->sides, mean = (double)sums->sum / sides, others = side_count - 1;
    double squares = ldexp((double)sums->squares_high, 32) + (double)sums->squares_low;
    double spread = squares - 2 * mean * (double)sums->products + mean * mean * (double)sums->sides_squares;
    double made_up = fmax((double)sums->swing, sides) / (double)sums->deals;
    double error = estimate_student((double)sums->deals) * sqrt(fmax(spread, 0) + made_up * made_up) / sides;
    return (struct estimate){mean / others, error / others};
}

// The rate is kept `least` away from 0 and 1.
static double estimate_elo(double win_rate, uint8_t sides, double least)
{
    double rate = fmin(fmax(win_rate, least), 1 - least);
    return 400 * log10(rate * (sides - 1) / (1 - rate));
}

// A clean sweep is rated as if half a game had gone the other way. The interval may reach further: a short run cannot
// rule out odds of a thousand to one.
static struct estimate estimate_elo_of(struct estimate rate, uint8_t sides, double games)
{
    double half_game = 0.5 / fmax(games, sides), furthest = fmin(half_game, 0.001);
    double elo = estimate_elo(rate.value, sides, half_game);
    double above = estimate_elo(rate.value + rate.error, sides, furthest) - elo;
    double below = elo - estimate_elo(rate.value - rate.error, sides, furthest);
    return (struct estimate){elo, fmax(above, below)};
}

struct rating estimate_rate(const struct tally *tally, const struct series_terms *terms, uint8_t entrant)
{
    const struct entrant_sums *sums = &tally->entrants[entrant];
    uint8_t sides = rules_sides(&terms->rules);
    struct stake stake = estimate_stake(terms, entrant);
    struct estimate rate = estimate_win_rate(sums->wins, tally->deals, stake);
    return (struct rating){rate, estimate_margin(&sums->margins, sides),
                           estimate_elo_of(rate, sides, stake.sides * (double)tally->deals)};
}

struct estimate estimate_gap(const struct tally *tally, const struct series_terms *terms, struct pairing pairing)
{
    uint8_t sides = rules_sides(&terms->rules);
    return estimate_elo_of(estimate_versus(tally, terms, pairing.lone, pairing.field), sides,
                           sides * (double)tally->deals);
}

struct estimate estimate_versus(const struct tally *tally, const struct series_terms *terms, uint8_t entrant,
                                uint8_t other)
{
    double sides = rules_sides(&terms->rules);
    int own = series_find_pairing(terms, entrant, other);
    struct win_sums wins = tally->pairings[own >= 0 ? own : series_find_pairing(terms, other, entrant)];
    struct estimate lone = estimate_win_rate(wins, tally->deals, (struct stake){sides, sides});
    return own >= 0 ? lone : (struct estimate){(1 - lone.value) / (sides - 1), lone.error / (sides - 1)};
}

static double estimate_win_rate_at(double elo, uint8_t sides)
{
    return 1 / (1 + (sides - 1) * pow(10, -elo / 400));
}

// The generalised test: each hypothesis is a normal distribution about its own mean, with the variance that suits
// the results best. Unlike one shared variance, that is not fooled by a few deals that happen to agree.
struct sprt estimate_sprt(const struct tally *tally, const struct series_terms *terms)
{
    uint8_t sides = rules_sides(&terms->rules);
    struct sprt sprt = {.bound = log((1 - sprt_risk) / sprt_risk)};
    if (tally->deals == 0)
        return sprt;
    struct win_sums wins = tally->entrants[0].wins;
    double deals = (double)tally->deals, mean = (double)wins.sum / (deals * sides * WHOLE_WIN);
    double variance = estimate_pad(wins, tally->deals, sides).variance;
    double off0 = mean - estimate_win_rate_at(terms->elo0, sides),
           off1 = mean - estimate_win_rate_at(terms->elo1, sides);
    sprt.ratio = deals / 2 * log((variance + off0 * off0) / (variance + off1 * off1));
    if (fabs(sprt.ratio) >= sprt.bound)
        sprt.verdict = sprt.ratio > 0 ? SPRT_ELO1 : SPRT_ELO0;
    return sprt;
}

bool estimate_is_final(const struct tally *tally, const struct series_terms *terms)
{
    return tally->deals >= series_share(terms) || (terms->sprt && estimate_sprt(tally, terms).verdict != SPRT_OPEN);
}
