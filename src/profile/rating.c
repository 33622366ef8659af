// Glickman's method: a rating is a mean and a variance, and each result moves it by as much as it tells.
#include "profile/rating.h"

#include "base/memory.h"
#include "match/player.h"

#include <math.h>

enum {
    FIRST_ERROR = 300,
    DRIFT = 15,       // how much a person may change from one match to the next
    USUAL_ROUNDS = 9, // in a match of Draw, which the levels were rated on
    MOST_ROUNDS = 28,
};

void trend_add(struct trend *trend, double value, int64_t time)
{
    trend->values = memory_grow(trend->values, &trend->capacity, trend->count + 1, sizeof *trend->values);
    trend->first_time = trend->count == 0 ? time : trend->first_time;
    trend->last_time = time;
    trend->values[trend->count++] = (float)value;
}

static double rating_before(const struct personal_rating *rating, size_t matches)
{
    return rating->trend.count > matches ? rating->trend.values[rating->trend.count - matches - 1]
                                         : (double)FIRST_RATING;
}

double rating_now(const struct personal_rating *rating)
{
    return rating_before(rating, 0);
}

int rating_change(const struct personal_rating *rating)
{
    return (int)(lround(rating_now(rating)) - lround(rating_before(rating, 1)));
}

double rating_error(const struct personal_rating *rating)
{
    return rating->trend.count > 0 ? sqrt(rating->variance) : FIRST_ERROR;
}

// Each side's chance is in proportion to e to its strength, and partners have the mean of theirs.
static double rating_expect(double own, const struct rated_match *match, double slope)
{
    if (match->partner != 0)
        return 1 / (1 + exp(slope * (match->opponents[0] + match->opponents[1] - own - match->partner) / 2));
    double odds_against = 0;
    for (size_t i = 0; i < match->opponent_count; i++)
        odds_against += exp(slope * (match->opponents[i] - own));
    return 1 / (1 + odds_against);
}

void rating_add(struct personal_rating *rating, const struct rated_match *match)
{
    // Skill adds up with the rounds, and luck with their root. So a lone round tells little.
    double slope = M_LN10 / 400 * sqrt(fmin(fmax(match->rounds, 1), MOST_ROUNDS) / USUAL_ROUNDS);
    double own = rating_now(rating), expected = rating_expect(own, match, slope);
    double own_slope = match->partner != 0 ? slope / 2 : slope;
    double variance = pow(rating_error(rating), 2) + DRIFT * DRIFT;
    rating->variance = 1 / (1 / variance + own_slope * own_slope * expected * (1 - expected));
    trend_add(&rating->trend, own + rating->variance * own_slope * (match->score - expected), match->time);
}
