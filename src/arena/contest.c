#include "arena/contest.h"

#include "arena/stats.h"
#include "base/clock.h"

#include <string.h>
#include <sys/resource.h>

enum { KEEP_EVERY_MS = 100, MAX_NOTICES = 12 };

bool contest_open(struct contest *contest, const struct journal_options *options, struct error *error)
{
    if (!journal_open(&contest->journal, options, &contest->results, error))
        return false;
    contest->kept_deals = contest->results.tally.deals;
    contest->over = stats_is_final(&contest->results.tally, &contest->results.terms);
    return true;
}

// Each bot's process takes three descriptors, and a large table on many threads has hundreds of processes.
static void contest_allow_descriptors(const struct terms *terms, int32_t threads)
{
    rlim_t needed = 64 + (rlim_t)threads * (8 + 3 * (rlim_t)terms_games_per_deal(terms) * terms->rules.players);
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return;
    limit.rlim_cur = needed < limit.rlim_max ? needed : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

void contest_start(struct contest *contest, int32_t threads, struct gallery *gallery)
{
    if (contest->over)
        return;
    struct umpire_setup setup = {.terms = &contest->results.terms,
                                 .gallery = gallery,
                                 .keep_records = contest->journal.records.fd >= 0,
                                 .quiet_bots = gallery != NULL};
    contest_allow_descriptors(setup.terms, threads);
    contest->crew = crew_start(setup, contest->results.tally.deals, threads, &contest->failure);
    contest->over = contest->crew == NULL;
}

int contest_watch(const struct contest *contest, struct pollfd *watched)
{
    *watched = (struct pollfd){.fd = contest->over ? -1 : crew_fd(contest->crew), .events = POLLIN};
    bool unkept = !contest->over && contest->kept_deals != contest->results.tally.deals;
    return unkept ? clock_until(contest->kept_at_ms + KEEP_EVERY_MS) : -1;
}

static void contest_note_forfeits(struct contest *contest, const char *lines, size_t length)
{
    for (const char *line = lines; line < lines + length && contest->notice_count <= MAX_NOTICES;) {
        size_t line_length = strcspn(line, "\n") + 1;
        if (contest->notice_count++ < MAX_NOTICES)
            buffer_add_bytes(&contest->notices, line, line_length);
        else
            buffer_add(&contest->notices, "further forfeits are only counted; --records keeps each one's cause\n");
        line += line_length;
    }
}

// The test is tried after every deal, so where it stops does not depend on how the deals were batched.
static void contest_take(struct contest *contest, const struct batch *batch)
{
    struct results *results = &contest->results;
    const struct game_result *games = batch->games;
    int32_t games_per_deal = terms_games_per_deal(&results->terms), taken = 0;
    struct tally before = results->tally;
    for (; taken < batch->count && !contest->over; taken++, games += games_per_deal) {
        tally_add_deal(&results->tally, &results->terms, games);
        contest->over = results->terms.sprt && stats_is_final(&results->tally, &results->terms);
    }
    struct batch_mark mark = taken > 0 ? batch->marks[taken - 1] : (struct batch_mark){0};
    contest_note_forfeits(contest, buffer_text(&batch->forfeits), mark.forfeits);
    if (!journal_add_records(&contest->journal, results, buffer_text(&batch->records), mark.records, &contest->failure))
        results->tally = before;
    else if (!contest->over)
        contest->failure = batch->failure;
    contest->over = contest->failure.text[0] != '\0' || stats_is_final(&results->tally, &results->terms);
}

void contest_pump(struct contest *contest)
{
    const struct batch *batch = contest->over ? NULL : crew_next(contest->crew);
    if (batch != NULL) {
        contest_take(contest, batch);
        crew_release(contest->crew);
    }
    int64_t now = clock_now_ms();
    if (contest->over || contest->kept_deals == contest->results.tally.deals ||
        now < contest->kept_at_ms + KEEP_EVERY_MS)
        return;
    contest->over = !journal_keep(&contest->journal, &contest->results, false, &contest->failure);
    contest->kept_deals = contest->results.tally.deals;
    contest->kept_at_ms = now;
}

bool contest_close(struct contest *contest, struct error *error)
{
    bool failed = contest->failure.text[0] != '\0';
    bool kept = journal_keep(&contest->journal, &contest->results, true, failed ? NULL : &contest->failure);
    if (contest->crew != NULL)
        crew_stop(contest->crew);
    journal_close(&contest->journal);
    buffer_free(&contest->notices);
    return (kept && !failed) || FAIL(error, "%s", contest->failure.text);
}
