// Least squares, with each gap weighted by its certainty. Where the gaps disagree by more than their errors allow, as
// when A beats B, B beats C and C beats A, every interval widens to match.
#include "arena/elo_fit.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

static const double errors_in_interval = 1.96;

static size_t elo_find_apart(const struct elo_gap *gaps, size_t gap_count, size_t anchor, size_t count)
{
    bool *joined = memory_allocate(count, sizeof *joined);
    joined[anchor] = true;
    for (size_t pass = 1; pass < count; pass++)
        for (const struct elo_gap *gap = gaps; gap < gaps + gap_count; gap++)
            joined[gap->one] = joined[gap->other] = joined[gap->one] || joined[gap->other];
    size_t apart = 0;
    while (apart < count && joined[apart])
        apart++;
    free(joined);
    return apart;
}

// Gauss-Jordan, in place. The matrix is positive definite, so no row need be exchanged.
static void elo_invert(double *matrix, size_t count)
{
    for (size_t pivot = 0; pivot < count; pivot++) {
        double *top = matrix + pivot * count, scale = top[pivot];
        top[pivot] = 1;
        for (size_t col = 0; col < count; col++)
            top[col] /= scale;
        for (double *row = matrix; row < matrix + count * count; row += count) {
            if (row == top)
                continue;
            double factor = row[pivot];
            row[pivot] = 0;
            for (size_t col = 0; col < count; col++)
                row[col] -= factor * top[col];
        }
    }
}

// The floor keeps the sums in a range that doubles can hold together.
static double elo_weight(const struct elo_gap *gap)
{
    return 1 / pow(fmax(gap->lead.error, 0.001), 2);
}

static double elo_widening(const struct elo_gap *gaps, size_t gap_count, const struct estimate *ratings, size_t count)
{
    double misfit = 0;
    for (const struct elo_gap *gap = gaps; gap < gaps + gap_count; gap++)
        misfit += elo_weight(gap) *
                  pow(errors_in_interval * (ratings[gap->one].value - ratings[gap->other].value - gap->lead.value), 2);
    return gap_count < count ? 1 : sqrt(fmax(1, misfit / (double)(gap_count + 1 - count)));
}

size_t elo_fit(const struct elo_gap *gaps, size_t gap_count, size_t anchor, struct estimate *ratings, size_t count)
{
    size_t apart = elo_find_apart(gaps, gap_count, anchor, count);
    if (apart < count)
        return apart;
    double *matrix = memory_allocate(count * count, sizeof *matrix), *leads = memory_allocate(count, sizeof *leads);
    for (const struct elo_gap *gap = gaps; gap < gaps + gap_count; gap++) {
        double weight = elo_weight(gap);
        matrix[gap->one * count + gap->one] += weight;
        matrix[gap->other * count + gap->other] += weight;
        matrix[gap->one * count + gap->other] -= weight;
        matrix[gap->other * count + gap->one] -= weight;
        leads[gap->one] += weight * gap->lead.value;
        leads[gap->other] -= weight * gap->lead.value;
    }
    for (size_t i = 0; i < count; i++)
        matrix[anchor * count + i] = matrix[i * count + anchor] = i == anchor;
    leads[anchor] = 0;
    elo_invert(matrix, count);
    for (size_t i = 0; i < count; i++) {
        ratings[i] = (struct estimate){0, i == anchor ? 0 : sqrt(fmax(matrix[i * count + i], 0))};
        for (size_t other = 0; other < count; other++)
            ratings[i].value += matrix[i * count + other] * leads[other];
    }
    double widening = elo_widening(gaps, gap_count, ratings, count);
    for (size_t i = 0; i < count; i++)
        ratings[i].error *= widening;
    free(matrix);
    free(leads);
    return count;
}

uint8_t elo_fit_run(const struct tally *tally, const struct series_terms *terms,
                    struct estimate ratings[static MAX_ENTRANTS])
{
    struct elo_gap gaps[MAX_PAIRINGS];
    uint8_t anchor = (uint8_t)(terms->entrant_count - 1);
    for (uint8_t i = 0; i < terms->entrant_count && terms->entrant_count > 2; i++)
        anchor = terms->entrants[i].kind == PLAYER_GREEDY ? i : anchor;
    for (uint8_t i = 0; i < terms->pairing_count; i++) {
        struct pairing pairing = terms->pairings[i];
        gaps[i] = (struct elo_gap){pairing.lone, pairing.field, estimate_gap(tally, terms, pairing)};
    }
    elo_fit(gaps, terms->pairing_count, anchor, ratings, terms->entrant_count);
    return anchor;
}
