#include "arena/report.h"

#include "arena/estimates.h"
#include "base/json_lines.h"
#include "base/translate.h"
#include "base/user_text.h"
#include "text/explain.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

static json_t *report_entrant_json(const struct series_terms *terms, const struct tally *tally, uint8_t entrant)
{
    const struct entrant_sums *sums = &tally->entrants[entrant];
    struct rating rating = estimate_rate(tally, terms, entrant);
    json_t *causes = json_object(), *versus = json_array();
    for (int fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
        if (sums->forfeits[fault] > 0)
            json_object_set_new(causes, fault_name((enum fault)fault), json_integer(sums->forfeits[fault]));
    for (uint8_t other = 0; other < terms->entrant_count; other++) {
        struct estimate rate = other == entrant ? (struct estimate){0} : estimate_versus(tally, terms, entrant, other);
        json_array_append_new(
            versus, other == entrant ? json_null()
                                     : json_pack("{s:f, s:f}", "win_rate", rate.value, "win_rate_error", rate.error));
    }
    return json_pack("{s:s, s:f, s:f, s:f, s:f, s:f, s:f, s:I, s:o, s:o}", "name",
                     player_text(&terms->entrants[entrant]), "win_rate", rating.win_rate.value, "win_rate_error",
                     rating.win_rate.error, "margin", rating.margin.value, "margin_error", rating.margin.error, "elo",
                     rating.elo.value, "elo_error", rating.elo.error, "forfeits", (json_int_t)tally_forfeits(sums),
                     "forfeit_causes", causes, "versus", versus);
}

static json_t *report_sprt_json(const struct series_terms *terms, const struct tally *tally)
{
    static const char *const verdicts[] = {[SPRT_OPEN] = "open", [SPRT_ELO0] = "H0", [SPRT_ELO1] = "H1"};
    struct sprt sprt = estimate_sprt(tally, terms);
    return json_pack("{s:f, s:f, s:f, s:f, s:s}", "elo0", terms->elo0, "elo1", terms->elo1, "llr", sprt.ratio, "bound",
                     sprt.bound, "verdict", verdicts[sprt.verdict]);
}

static void report_print_json(FILE *stream, const struct series_terms *terms, const struct tally *tally)
{
    json_t *players = json_array();
    for (uint8_t entrant = 0; entrant < terms->entrant_count; entrant++)
        json_array_append_new(players, report_entrant_json(terms, tally, entrant));
    json_t *run = json_pack("{s:s, s:I, s:I, s:i, s:o, s:b, s:o}", "game", game_infos[terms->rules.game].name, "deals",
                            (json_int_t)tally->deals, "games", (json_int_t)tally->deals * series_games_per_deal(terms),
                            "sides", rules_sides(&terms->rules), "seed", json_sprintf("%" PRIu64, terms->seed),
                            "finished", estimate_is_final(tally, terms), "players", players);
    if (terms->shards > 1)
        json_object_set_new(run, "shard", json_sprintf("%d/%d", terms->shard + 1, terms->shards));
    if (terms->sprt)
        json_object_set_new(run, "sprt", report_sprt_json(terms, tally));
    json_line_print(stream, run, JSON_REAL_PRECISION(12));
}

// "All Fives, 2 players", and any rules that differ from the preset's.
static void report_describe_game(struct buffer *text, const struct series_terms *terms)
{
    struct rule_choice choice = rules_to_choice(&terms->rules);
    buffer_printf(text, _("%s, %u players"), game_title(terms->rules.game), terms->rules.players);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (choice.given[rule] && (rule != RULE_ROUNDS || terms->whole_matches))
            buffer_printf(text, ", %s %s", rule_infos[rule].name, rule_value_name(rule, choice.values[rule]).text);
}

static void report_heading(struct buffer *text, const struct series_terms *terms, const struct tally *tally)
{
    report_describe_game(text, terms);
    struct phrase played = series_count(terms, tally->deals);
    if (!estimate_is_final(tally, terms))
        played = say(_("%s of %" PRId64 " (unfinished)"), played.text, series_share(terms));
    buffer_add(text, "\n");
    // TRANSLATORS: the first argument is a count, such as "200 deals".
    buffer_printf(text, _("%s from every seating, %" PRId64 " games, seed %" PRIu64), played.text,
                  tally->deals * series_games_per_deal(terms), terms->seed);
    if (terms->shards > 1)
        buffer_printf(text, ", %s", say(_("shard %d/%d"), terms->shard + 1, terms->shards).text);
    buffer_add(text, "\n");
}

// A name that is too long for its column has a line of its own.
static void report_name(struct buffer *text, const struct series_terms *terms, uint8_t entrant, int width)
{
    int room = width - text_width(player_text(&terms->entrants[entrant]));
    buffer_printf(text, "%2d %s%s%*s", entrant + 1, player_text(&terms->entrants[entrant]), room < 0 ? "\n   " : "",
                  room < 0 ? width : room, "");
}

static int report_name_width(const struct series_terms *terms)
{
    enum { LEAST = 6, MOST = 24 };
    int width = LEAST;
    for (uint8_t entrant = 0; entrant < terms->entrant_count; entrant++) {
        int own = text_width(player_text(&terms->entrants[entrant]));
        width = own > width && own <= MOST ? own : width;
    }
    return width;
}

static const char *report_plus_minus(void)
{
    return text_locale_is_utf8() ? " \u00b1 " : "+/-";
}

static void report_ratings(struct buffer *text, const struct series_terms *terms, const struct tally *tally)
{
    int width = report_name_width(terms);
    const char *within = report_plus_minus();
    buffer_printf(text, "\n   %-*s  %7s%10s%8s%16s\n", width, _("player"), _("wins %"), "", _("margin"), "Elo");
    for (uint8_t entrant = 0; entrant < terms->entrant_count; entrant++) {
        struct rating rating = estimate_rate(tally, terms, entrant);
        report_name(text, terms, entrant, width);
        buffer_printf(text, "  %7.2f%s%-6.2f ", 100 * rating.win_rate.value, within, 100 * rating.win_rate.error);
        if (tally->entrants[entrant].margins.deals > 0)
            buffer_printf(text, "%+8.2f%s%-6.2f", rating.margin.value, within, rating.margin.error);
        else
            buffer_printf(text, "%8s%9s", _("none"), "");
        buffer_printf(text, "%+7.1f%s%.1f\n", rating.elo.value, within, rating.elo.error);
    }
}

static void report_cross_table(struct buffer *text, const struct series_terms *terms, const struct tally *tally)
{
    int width = report_name_width(terms);
    buffer_printf(text, "\n%s\n   %*s",
                  say(rules_sides(&terms->rules) > 2 ? _("Wins %% of each row, playing alone, against each column:")
                                                     : _("Wins %% of each row against each column:"))
                      .text,
                  width, "");
    for (uint8_t other = 0; other < terms->entrant_count; other++)
        buffer_printf(text, "%7d", other + 1);
    for (uint8_t entrant = 0; entrant < terms->entrant_count; entrant++) {
        buffer_add(text, "\n");
        report_name(text, terms, entrant, width);
        for (uint8_t other = 0; other < terms->entrant_count; other++)
            if (other == entrant)
                buffer_printf(text, "%7s", "-");
            else
                buffer_printf(text, "%7.1f", 100 * estimate_versus(tally, terms, entrant, other).value);
    }
    buffer_add(text, "\n");
}

static void report_forfeits(struct buffer *text, const struct series_terms *terms, const struct tally *tally)
{
    for (uint8_t entrant = 0; entrant < terms->entrant_count; entrant++) {
        const struct entrant_sums *sums = &tally->entrants[entrant];
        int64_t forfeits = tally_forfeits(sums);
        if (forfeits == 0)
            continue;
        buffer_printf(text, PLURAL("%s forfeited %" PRId64 " game", "%s forfeited %" PRId64 " games", forfeits),
                      player_text(&terms->entrants[entrant]), forfeits);
        const char *separator = ":";
        for (int fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
            if (sums->forfeits[fault] > 0) {
                buffer_printf(text, "%s %" PRId64 " %s", separator, sums->forfeits[fault],
                              fault_name((enum fault)fault));
                separator = ",";
            }
        buffer_add(text, ".\n");
    }
}

static void report_verdict(struct buffer *text, const struct series_terms *terms, const struct tally *tally)
{
    uint8_t sides = rules_sides(&terms->rules);
    if (terms->sprt) {
        struct sprt sprt = estimate_sprt(tally, terms);
        buffer_printf(text, _("SPRT %g,%g: LLR %+.2f, bounds -%.2f and +%.2f.\n"), terms->elo0, terms->elo1, sprt.ratio,
                      sprt.bound, sprt.bound);
        if (sprt.verdict == SPRT_OPEN)
            buffer_add(text, _("Not settled yet.\n"));
        else
            buffer_printf(text,
                          sprt.verdict == SPRT_ELO1 ? _("H1 accepted: %s is above %g Elo.\n")
                                                    : _("H0 accepted: %s is below %g Elo.\n"),
                          player_text(&terms->entrants[0]), sprt.verdict == SPRT_ELO1 ? terms->elo0 : terms->elo1);
    } else if (terms->entrant_count == 2) {
        struct estimate rate = estimate_rate(tally, terms, 0).win_rate;
        double lead = rate.value - 1.0 / sides;
        bool twins = strcmp(player_text(&terms->entrants[0]), player_text(&terms->entrants[1])) == 0;
        struct phrase winner = say("%s", player_text(&terms->entrants[lead < 0]));
        if (twins) // TRANSLATORS: one of two players of the same name.
            winner = say(lead < 0 ? _("The second %s") : _("The first %s"), winner.text);
        if (fabs(lead) < 1e-14)
            buffer_add(text, _("A tie.\n"));
        else
            buffer_printf(text,
                          fabs(lead) > rate.error ? _("%s wins.\n")
                                                  : _("%s wins, but by no more than luck could explain.\n"),
                          winner.text);
    }
    buffer_printf(text, _("Errors are 95%% intervals. Equal players win %.4g%% each.\n"), 100.0 / sides);
}

void report_print(FILE *stream, const struct series_terms *terms, const struct tally *tally, bool json)
{
    if (json) {
        report_print_json(stream, terms, tally);
        return;
    }
    struct buffer text = {0};
    report_heading(&text, terms, tally);
    if (tally->deals > 0) {
        report_ratings(&text, terms, tally);
        if (terms->entrant_count > 2)
            report_cross_table(&text, terms, tally);
        buffer_add(&text, "\n");
        report_forfeits(&text, terms, tally);
        report_verdict(&text, terms, tally);
    }
    text_print(stream, buffer_text(&text));
    buffer_free(&text);
}
