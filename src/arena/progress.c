#include "arena/progress.h"

#include "arena/estimates.h"
#include "base/translate.h"
#include "base/user_text.h"

#include <inttypes.h>

enum { LEAST_BAR = 5, MOST_BAR = 24 };

static struct phrase progress_time_left(double seconds)
{
    int64_t whole = seconds < 1e9 ? (int64_t)seconds + 1 : 1000000000;
    if (whole >= 3600)
        return say("%" PRId64 ":%02d:%02d", whole / 3600, (int)(whole / 60 % 60), (int)(whole % 60));
    return say("%d:%02d", (int)(whole / 60), (int)(whole % 60));
}

static void progress_standing(struct buffer *text, const struct series_terms *terms, const struct tally *tally)
{
    if (terms->sprt) {
        struct sprt sprt = estimate_sprt(tally, terms);
        buffer_printf(text, "  LLR %+.2f of %.2f", sprt.ratio, sprt.bound);
    } else if (terms->entrant_count == 2 && tally->deals > 0) {
        struct estimate elo = estimate_rate(tally, terms, 0).elo;
        buffer_printf(text, "  Elo %+.0f +/- %.0f", elo.value, elo.error);
    }
}

void progress_line(struct buffer *line, const struct series_terms *terms, const struct tally *tally, int64_t played,
                   int64_t elapsed_ms, int cols)
{
    int64_t share = series_share(terms);
    struct buffer words = {0};
    buffer_printf(&words, "%3d%%  ", (int)(100 * tally->deals / share));
    if (played > 0) {
        struct phrase left =
            progress_time_left((double)(share - tally->deals) * (double)elapsed_ms / 1000 / (double)played);
        buffer_printf(&words, "%s  ", say(terms->sprt ? _("%s left at most") : _("%s left"), left.text).text);
    }
    buffer_printf(&words, "%" PRId64 "/%s", tally->deals, series_count(terms, share).text);
    progress_standing(&words, terms, tally);

    // The bar's width follows from the terminal's alone, so it holds still as the words change.
    int bar = cols / 4 < MOST_BAR ? cols / 4 : MOST_BAR;
    if (bar >= LEAST_BAR) {
        bool blocks = text_locale_is_utf8();
        const char *full = blocks ? "\u2588" : "#", *empty = blocks ? "\u2591" : "-";
        for (int cell = 0; cell < bar; cell++)
            buffer_add(line, cell < bar * tally->deals / share ? full : empty);
        cols -= bar;
    }
    buffer_printf(line, "%-*.*s", cols, cols, buffer_text(&words));
    buffer_free(&words);
}
