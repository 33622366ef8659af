#include "profile/daily_results.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/translate.h"
#include "profile/home_lines.h"
#include "text/typed_rules.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DAILY_VERSION = 1, DAY_SECONDS = 86400, MOST_MARGIN = 1000000 };

// Days since 1970, or a negative number for what is no date.
static int64_t daily_day(const char *date)
{
    struct tm parts = {0};
    const char *end = strptime(date, "%Y-%m-%d", &parts);
    return end != NULL && *end == '\0' ? timegm(&parts) / DAY_SECONDS : -1;
}

bool daily_results_add(const struct home *home, const struct daily_result *result, struct error *error)
{
    const char *game = game_infos[result->game].name;
    return home_add_line(home, DAILY_FILE,
                         json_pack("{si ss ss ss si si}", "version", DAILY_VERSION, "key",
                                   say("%s %s", result->date, game).text, "date", result->date, "game", game, "margin",
                                   result->margin, "par", result->par),
                         error);
}

static bool daily_result_read(json_t *entry, struct daily_result *result)
{
    const char *date = NULL, *game = NULL;
    int version = 0;
    return json_unpack(entry, "{si ss ss si si}", "version", &version, "date", &date, "game", &game, "margin",
                       &result->margin, "par", &result->par) == 0 &&
           version == DAILY_VERSION && strlcpy(result->date, date, DATE_SIZE) < DATE_SIZE && daily_day(date) >= 0 &&
           game_find(game, &result->game, NULL) && llabs(result->margin) + llabs(result->par) < MOST_MARGIN;
}

void daily_results_parse_lines(struct daily_results *results, const struct buffer *text)
{
    *results = (struct daily_results){0};
    for (struct lines line = lines_of(text->bytes, text->length); lines_next(&line);) {
        json_t *entry = json_loadb(line.text, line.length, 0, NULL);
        results->each = memory_grow(results->each, &results->capacity, results->count + 1, sizeof *results->each);
        if (daily_result_read(entry, &results->each[results->count]))
            results->count++;
        else
            skipped_lines_add(&results->skipped, &line);
        json_decref(entry);
    }
}

bool daily_results_load(struct daily_results *results, const struct home *home, struct error *error)
{
    struct buffer text = {0};
    bool loaded = home_read_lines(home, DAILY_FILE, &text, error);
    daily_results_parse_lines(results, &text);
    buffer_free(&text);
    return loaded;
}

void daily_results_free(struct daily_results *results)
{
    free(results->each);
    *results = (struct daily_results){0};
}

const struct daily_result *daily_results_find(const struct daily_results *results, const char *date, enum game game)
{
    for (size_t i = 0; i < results->count; i++)
        if (results->each[i].game == game && strcmp(results->each[i].date, date) == 0)
            return &results->each[i];
    return NULL;
}

// A deal that was finished late stands out of order, so each day is looked for among them all.
static bool daily_results_have_day(const struct daily_results *results, int64_t day)
{
    size_t left = results->count;
    while (left > 0 && daily_day(results->each[left - 1].date) != day)
        left--;
    return left > 0;
}

int daily_results_streak(const struct daily_results *results, const char *date)
{
    int64_t last = daily_day(date) - !daily_results_have_day(results, daily_day(date));
    int streak = 0;
    while (daily_results_have_day(results, last - streak))
        streak++;
    return streak;
}

struct phrase daily_results_describe(const struct daily_results *results, const struct daily_result *result)
{
    int gap = result->margin - result->par, streak = daily_results_streak(results, result->date);
    struct phrase score = say(gap > 0   ? _("You %+d, master %+d: %d better.")
                              : gap < 0 ? _("You %+d, master %+d: %d worse.")
                                        : _("You %+d, master %+d: level."),
                              result->margin, result->par, abs(gap));
    return streak < 2
               ? score
               : say("%s %s", score.text, say(PLURAL("%d day in a row.", "%d days in a row.", streak), streak).text);
}
