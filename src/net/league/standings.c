#include "net/league/standings.h"

#include "base/json_lines.h"
#include "base/translate.h"
#include "net/league/league.h"
#include "text/explain.h"
#include "text/time_words.h"
#include "text/typed_rules.h"

#include <inttypes.h>
#include <math.h>
#include <sys/param.h>

enum { NAME_COLUMN = 14, CHAMPIONS_TOLD = 10 };

// A name too long for its column takes a line of its own.
static void standings_tell_ratings(const struct league *league, struct buffer *text)
{
    // TRANSLATORS: the headings of columns, which must keep their widths.
    buffer_printf(text, "%*s%s\n", 4 + NAME_COLUMN, "", _("rating played  won"));
    for (size_t i = 0; i < league->count; i++) {
        const struct league_member *member = &league->members[i];
        int spare = NAME_COLUMN - text_width(member->name);
        buffer_printf(text, "%2zu %s%s%*s%7ld%7" PRId64 "%5" PRId64 "\n", i + 1, member->name, spare < 0 ? "\n" : "",
                      spare < 0 ? 3 + NAME_COLUMN : spare, "", lround(member->rating), member->matches, member->wins);
    }
}

static void standings_tell_versus(const struct league *league, struct buffer *text)
{
    bool any = false;
    for (size_t i = 0; i < league->count; i++)
        for (size_t k = i + 1; k < league->count; k++) {
            const struct league_member *one = &league->members[i], *other = &league->members[k];
            const struct versus *versus = league_versus(league, one, other);
            if (!versus_has_met(versus))
                continue;
            if (!any)
                buffer_printf(text, "\n%s\n", _("Head to head, by who finished higher"));
            any = true;
            buffer_printf(text, "  %s %d, %s %d", one->name, versus->ahead, other->name, versus->behind);
            buffer_printf(text, "%s\n",
                          versus->level > 0 ? say(", %s", say(_("level %d"), versus->level).text).text : "");
        }
}

static void standings_tell_champions(const struct match_results *results, enum game game, struct buffer *text)
{
    buffer_printf(text, "\n%s\n", _("Champions, the latest first"));
    for (size_t i = results->count, told = 0; i-- > 0 && told < CHAMPIONS_TOLD;) {
        const struct match_result *result = &results->each[i];
        struct phrase winners = {""};
        int32_t score = 0;
        if (result->game != game)
            continue;
        for (const struct result_seat *seat = result->seats; seat < result->seats + result->players; seat++)
            if (seat->place == 1) {
                winners = say_list(winners, seat->computer ? say(_("%s (computer)"), seat->name).text : seat->name);
                score = seat->score;
            }
        buffer_printf(text, "  %s  %s\n", date_words(result->time).text,
                      say(_("%s, with %d"), winners.text, score).text);
        told++;
    }
}

enum feat { FEAT_ROUND, FEAT_OUT, FEAT_STREAK, FEAT_HAND, FEAT_COUNT };

static int64_t feat_figure(const struct league_member *member, enum feat feat)
{
    const int64_t figures[FEAT_COUNT] = {member->best_round, member->times_out, member->best_streak,
                                         member->heaviest_hand};
    return figures[feat];
}

static struct phrase feat_words(enum feat feat, enum game game, const char *holders, int figure)
{
    struct rules rules;
    rules_resolve(&(struct rule_choice){.game = game}, &rules, NULL);
    if (feat == FEAT_ROUND && rules_low_wins(&rules))
        return say(_("Best round: %s, %d clear of everybody"), holders, figure);
    if (feat == FEAT_ROUND)
        return say(PLURAL("Best round: %s, %d point", "Best round: %s, %d points", figure), holders, figure);
    if (feat == FEAT_OUT)
        return say(_("Most times out: %s, %d"), holders, figure);
    if (feat == FEAT_STREAK)
        return say(_("Most wins in a row: %s, %d"), holders, figure);
    return say(PLURAL("Heaviest hand left: %s, %d pip", "Heaviest hand left: %s, %d pips", figure), holders, figure);
}

static void standings_tell_records(const struct league *league, struct buffer *text)
{
    buffer_printf(text, "\n%s\n", _("Records"));
    for (enum feat feat = 0; feat < FEAT_COUNT; feat++) {
        struct phrase holders = {""};
        int64_t best = feat == FEAT_STREAK ? 2 : 1;
        for (size_t i = 0; i < league->count; i++)
            best = MAX(best, feat_figure(&league->members[i], feat));
        for (size_t i = 0; i < league->count; i++)
            if (feat_figure(&league->members[i], feat) == best)
                holders = say_list(holders, league->members[i].name);
        if (holders.text[0] != '\0')
            buffer_printf(text, "  %s\n", feat_words(feat, league->game, holders.text, (int)MIN(best, INT32_MAX)).text);
    }
}

// The game that was played last comes first. Returns how many there are.
static size_t standings_order_games(const struct match_results *results, enum game games[static GAME_COUNT])
{
    bool listed[GAME_COUNT] = {false};
    size_t count = 0;
    for (size_t i = results->count; i-- > 0;)
        if (!listed[results->each[i].game]) {
            listed[results->each[i].game] = true;
            games[count++] = results->each[i].game;
        }
    return count;
}

void standings_describe(const struct match_results *results, struct buffer *text)
{
    enum game games[GAME_COUNT];
    size_t count = standings_order_games(results, games);
    if (count == 0)
        explain_line(text, _("No match has been finished at a shared table yet."));
    for (size_t i = 0; i < count; i++) {
        struct league league;
        league_make(&league, results, games[i]);
        buffer_printf(text, "%s# %s\n", i > 0 ? "\n" : "", game_title(games[i]));
        standings_tell_ratings(&league, text);
        standings_tell_versus(&league, text);
        standings_tell_champions(results, games[i], text);
        standings_tell_records(&league, text);
        league_free(&league);
    }
}

static json_t *standings_member_json(const struct league *league, const struct league_member *member)
{
    json_t *all = json_object();
    for (const struct league_member *other = league->members; other < league->members + league->count; other++) {
        const struct versus *versus = league_versus(league, member, other);
        if (versus_has_met(versus))
            json_object_set_new(
                all, other->name,
                json_pack("{si si si}", "ahead", versus->ahead, "behind", versus->behind, "level", versus->level));
    }
    return json_pack("{ss ss sI sI sI so sI si si si}", "name", member->name, "game", game_infos[league->game].name,
                     "matches", (json_int_t)member->matches, "wins", (json_int_t)member->wins, "rating",
                     (json_int_t)lround(member->rating), "versus", all, "times_out", (json_int_t)member->times_out,
                     "best_round", member->best_round, "best_streak", member->best_streak, "heaviest_hand",
                     member->heaviest_hand);
}

void standings_write_json(const struct match_results *results, struct buffer *text)
{
    enum game games[GAME_COUNT];
    for (size_t i = 0, count = standings_order_games(results, games); i < count; i++) {
        struct league league;
        league_make(&league, results, games[i]);
        for (size_t k = 0; k < league.count; k++)
            json_line_add(text, standings_member_json(&league, &league.members[k]), JSON_ENSURE_ASCII);
        league_free(&league);
    }
}

void standings_write_damage(const struct match_results *results, struct buffer *text)
{
    skipped_lines_describe(results->skipped, LEAGUE_FILE, text);
}
