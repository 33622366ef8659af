#include "arena/merge.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

void merge_free(struct merge *merge)
{
    for (struct merge_part *part = merge->parts; part != NULL && part < merge->parts + merge->part_count; part++)
        free(part->name);
    free(merge->parts);
    buffer_free(&merge->problems);
}

static bool merge_add_sums(struct results *whole, struct results *part, struct error *error)
{
    struct sum_list totals, added;
    tally_list(&whole->tally, &whole->terms, &totals);
    tally_list(&part->tally, &part->terms, &added);
    for (uint16_t i = 0; i < totals.count; i++)
        if (__builtin_add_overflow(*totals.sums[i], *added.sums[i], totals.sums[i]))
            return FAIL(error, "its totals are too large");
    return true;
}

static bool merge_is_same_run(const struct series_terms *terms, const struct series_terms *first, struct error *error)
{
    return results_agree(terms, first, error) &&
           (terms->deals == first->deals ||
            FAIL(error, "%s, not %" PRId64, series_count(terms, terms->deals).text, first->deals));
}

static bool merge_add_run(struct merge *merge, const char *name, struct results *run, struct error *error)
{
    const struct series_terms *terms = &run->terms, *first = &merge->whole.terms;
    if (merge->parts == NULL) {
        merge->whole.terms = *terms;
        merge->part_count = terms->shards;
        merge->parts = memory_allocate((size_t)terms->shards, sizeof *merge->parts);
    } else if (!merge_is_same_run(terms, first, error)) {
        error_prefix(error, "shard %d/%d is from another run than %s: ", terms->shard + 1, terms->shards,
                     merge->parts[first->shard].name);
        return false;
    }
    struct merge_part *part = &merge->parts[terms->shard];
    if (part->name != NULL)
        return FAIL(error, "shard %d/%d is doubled: %s holds it too", terms->shard + 1, terms->shards, part->name);
    *part = (struct merge_part){memory_copy_text(name), run->tally.deals};
    return merge_add_sums(&merge->whole, run, error);
}

void merge_add(struct merge *merge, const char *name, const char *bytes, size_t length)
{
    struct results *run = memory_allocate(1, sizeof *run);
    const char *end = bytes + length;
    size_t line = 0;
    bool parsed = true;
    do {
        struct error error;
        parsed = results_parse(&bytes, end, run, &line, &error);
        if (parsed && merge_add_run(merge, name, run, &error))
            continue;
        if (parsed)
            error_prefix(&error, "%s: ", name);
        else
            error_prefix(&error, "%s:%zu: ", name, line);
        buffer_printf(&merge->problems, "%s\n", error.text);
    } while (parsed && bytes < end);
    free(run);
}

void merge_list_gaps(const struct merge *merge, struct buffer *gaps)
{
    if (merge->part_count < 2)
        return;
    struct series_terms terms = merge->whole.terms;
    for (terms.shard = 0; terms.shard < merge->part_count; terms.shard++) {
        const struct merge_part *part = &merge->parts[terms.shard];
        struct error gap;
        if (part->name == NULL)
            error_set(&gap, "shard %d/%d is missing", terms.shard + 1, terms.shards);
        else if (part->played < series_share(&terms))
            error_set(&gap, "%s: shard %d/%d is unfinished, with %" PRId64 " of its %s played", part->name,
                      terms.shard + 1, terms.shards, part->played, series_count(&terms, series_share(&terms)).text);
        else
            continue;
        buffer_printf(gaps, "%s\n", gap.text);
    }
}

void merge_finish(struct merge *merge)
{
    merge->whole.terms.shard = 0;
    merge->whole.terms.shards = 1;
}
