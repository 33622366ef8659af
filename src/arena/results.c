#include "arena/results.h"

#include "base/lines.h"
#include "base/user_text.h"
#include "table/bot/bot.h"
#include "text/typed_rules.h"

#include <inttypes.h>
#include <jansson.h>

#include <stdlib.h>
#include <string.h>

#define FORMAT_NAME "bones-results "
#define FORMAT_VERSION "1"

static json_t *results_game_settings(const struct series_terms *terms)
{
    json_t *rules = json_object();
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rules_state(&terms->rules, rule))
            json_object_set_new(rules, rule_infos[rule].name,
                                json_string(rule_value_name(rule, rules_value(&terms->rules, rule)).text));
    return json_pack("{s:s, s:s, s:i, s:o}", "game", game_infos[terms->rules.game].name, "unit", series_unit(terms),
                     "seats", terms->rules.players, "rules", rules);
}

// What all the shards of a run share, however many deals it is given. The run's id is a hash of this, so a setting that
// release 1.0 lacked is named only where it is in use.
static json_t *results_shared_settings(const struct series_terms *terms)
{
    json_t *settings = results_game_settings(terms), *entrants = json_array();
    for (uint8_t i = 0; i < terms->entrant_count; i++)
        json_array_append_new(entrants, json_string(player_text(&terms->entrants[i])));
    json_object_update_new(settings,
                           json_pack("{s:o, s:o, s:i, s:o, s:i, s:s}", "seed", json_sprintf("%" PRIu64, terms->seed),
                                     "players", entrants, "move-time", terms->move_ms, "sprt",
                                     terms->sprt ? json_pack("[f, f]", terms->elo0, terms->elo1) : json_array(),
                                     "shards", terms->shards, "version", terms->version));
    if (terms->gauntlet)
        json_object_set_new(settings, "gauntlet", json_true());
    if (series_has_partner(terms))
        json_object_set_new(settings, "partner", json_string(player_text(&terms->partner)));
    if (terms->deal_file.text[0] != '\0')
        json_object_set_new(settings, "deal-file", json_string(terms->deal_file.text));
    return settings;
}

// Frees `json`.
static void results_add_json(struct buffer *text, json_t *json)
{
    char *line = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    buffer_add(text, line == NULL ? "" : line);
    free(line);
    json_decref(json);
}

struct run_id results_run_id(const struct series_terms *terms)
{
    struct buffer text = {0};
    results_add_json(&text, results_shared_settings(terms));
    buffer_printf(&text, " %d", terms->shard + 1);
    return series_hash(&text);
}

// Ties the totals to the settings, so that a damaged file is never taken for a result.
static struct run_id results_check(const struct results *results, const struct sum_list *list)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s %" PRId64 " %" PRId64, results_run_id(&results->terms).text, results->terms.deals,
                  results->records_length);
    for (uint16_t i = 0; i < list->count; i++)
        buffer_printf(&text, " %" PRId64, *list->sums[i]);
    return series_hash(&text);
}

static void results_add_notes(json_t *totals, const struct results *results)
{
    json_t *names = json_array(), *times = json_array();
    for (const struct entrant_notes *notes = results->notes; notes < results->notes + results->terms.entrant_count;
         notes++) {
        json_array_append_new(names, json_string(notes->name));
        json_array_append_new(times, json_pack("[I, I]", (json_int_t)notes->think_ns, (json_int_t)notes->moves));
    }
    if (series_has_bots(&results->terms))
        json_object_set(totals, "names", names);
    if (results->timed)
        json_object_set(totals, "times", times);
    json_decref(names);
    json_decref(times);
}

void results_write_totals(struct buffer *text, struct results *results)
{
    struct sum_list list;
    tally_list(&results->tally, &results->terms, &list);
    json_t *sums = json_array();
    for (uint16_t i = 0; i < list.count; i++)
        json_array_append_new(sums, json_integer(*list.sums[i]));
    json_t *totals = json_pack("{s:o, s:I, s:s}", "sums", sums, "records", (json_int_t)results->records_length, "check",
                               results_check(results, &list).text);
    results_add_notes(totals, results);
    results_add_json(text, totals);
    buffer_add(text, "\n");
}

void results_write(struct buffer *text, struct results *results)
{
    json_t *settings = results_shared_settings(&results->terms);
    json_object_set_new(settings, "shard", json_integer(results->terms.shard + 1));
    json_object_set_new(settings, "deals", json_integer(results->terms.deals));
    buffer_add(text, FORMAT_NAME FORMAT_VERSION "\n");
    results_add_json(text, settings);
    buffer_add(text, "\n");
    results_write_totals(text, results);
}

static bool results_read_rules(const char *game, json_int_t seats, json_t *values, struct rules *rules,
                               struct error *error)
{
    struct rule_choice choice = {.players = (uint8_t)seats};
    if (seats < 2 || seats > MAX_SEATS || !json_is_object(values))
        return FAIL(error, "the game's settings are damaged");
    if (!game_find(game, &choice.game, error))
        return false;
    for (void *item = json_object_iter(values); item != NULL; item = json_object_iter_next(values, item)) {
        const char *value = json_string_value(json_object_iter_value(item));
        if (!rule_choice_set(&choice, json_object_iter_key(item), value == NULL ? "" : value, error))
            return false;
    }
    return rules_resolve(&choice, rules, error);
}

static bool results_read_entrants(const json_t *entrants, struct series_terms *terms, struct error *error)
{
    for (size_t i = 0; i < json_array_size(entrants); i++) {
        const char *text = json_string_value(json_array_get(entrants, i));
        if (!series_add_entrant(terms, text == NULL ? "" : text, error))
            return false;
    }
    return true;
}

static bool results_read_settings(json_t *settings, struct series_terms *terms, struct error *error)
{
    const char *game = "", *unit = "", *seed = "", *version = "", *partner = NULL, *deal_file = "";
    int gauntlet = 0;
    json_t *rules = NULL, *entrants = NULL, *sprt = NULL;
    json_int_t seats = 0, move_ms = 0, shard = 0, shards = 0, deals = 0;
    json_error_t fault;
    if (json_unpack_ex(settings, &fault, 0,
                       "{s:s, s:s, s:I, s:o, s:s, s:o, s:I, s:o, s:I, s:s, s:I, s:I, s?b, s?s, s?s}", "game", &game,
                       "unit", &unit, "seats", &seats, "rules", &rules, "seed", &seed, "players", &entrants,
                       "move-time", &move_ms, "sprt", &sprt, "shards", &shards, "version", &version, "shard", &shard,
                       "deals", &deals, "gauntlet", &gauntlet, "partner", &partner, "deal-file", &deal_file) != 0)
        return FAIL(error, "the settings are damaged: %s", fault.text);
    if (deals < 1 || deals > MAX_DEALS || shard < 1 || shard > shards || shards > MAX_SHARDS || move_ms < 0 ||
        move_ms > MAX_BOT_MS)
        return FAIL(error, "the settings are damaged: a number is out of range");
    *terms = (struct series_terms){.whole_matches = strcmp(unit, "matches") == 0,
                                   .deals = deals,
                                   .shard = (int32_t)shard - 1,
                                   .shards = (int32_t)shards,
                                   .move_ms = (int32_t)move_ms,
                                   .gauntlet = gauntlet};
    terms->sprt = json_unpack(sprt, "[F, F]", &terms->elo0, &terms->elo1) == 0;
    strlcpy(terms->version, version, sizeof terms->version);
    text_clean(terms->version);
    strlcpy(terms->deal_file.text, deal_file, sizeof terms->deal_file.text);
    text_clean(terms->deal_file.text);
    return results_read_rules(game, seats, rules, &terms->rules, error) && text_to_seed(seed, &terms->seed, error) &&
           results_read_entrants(entrants, terms, error) &&
           (partner == NULL || series_set_partner(terms, partner, error)) && series_complete(terms, error);
}

static bool results_read_notes(const json_t *totals, struct results *results)
{
    json_t *names = json_object_get(totals, "names"), *times = json_object_get(totals, "times");
    results->timed = times != NULL;
    for (uint8_t i = 0; i < results->terms.entrant_count; i++) {
        const char *name = names != NULL ? json_string_value(json_array_get(names, i)) : "";
        json_int_t think_ns = 0, moves = 0;
        if (name == NULL || (name[0] != '\0' && !text_check_name(name, NULL)) ||
            (times != NULL && json_unpack(json_array_get(times, i), "[I, I]", &think_ns, &moves) != 0) ||
            think_ns < 0 || moves < 0)
            return false;
        results->notes[i] = (struct entrant_notes){.think_ns = think_ns, .moves = moves};
        strlcpy(results->notes[i].name, name, NAME_SIZE);
    }
    return true;
}

static bool results_read_totals(json_t *totals, struct results *results, struct error *error)
{
    struct sum_list list;
    tally_list(&results->tally, &results->terms, &list);
    json_t *sums = NULL;
    json_int_t records = 0;
    const char *check = "";
    bool whole = json_unpack(totals, "{s:o, s:I, s:s}", "sums", &sums, "records", &records, "check", &check) == 0 &&
                 json_array_size(sums) == list.count && records >= NO_RECORDS;
    for (uint16_t i = 0; whole && i < list.count; i++)
        *list.sums[i] = json_integer_value(json_array_get(sums, i));
    results->records_length = records;
    if (!whole || !results_read_notes(totals, results) || !tally_is_possible(&results->tally, &results->terms))
        return FAIL(error, "the totals are damaged");
    return strcmp(check, results_check(results, &list).text) == 0 ||
           FAIL(error, "the totals do not match their check; the file was changed or damaged");
}

static bool results_starts(const char *bytes, const char *end, const char *start)
{
    return (size_t)(end - bytes) >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool results_read_version(const char *bytes, const char *end, struct error *error)
{
    if (results_starts(bytes, end, FORMAT_NAME FORMAT_VERSION "\n") ||
        results_starts(bytes, end, FORMAT_NAME FORMAT_VERSION "\r\n"))
        return true;
    if (results_starts(bytes, end, FORMAT_NAME) && memchr(bytes, '\n', (size_t)(end - bytes)) != NULL)
        return FAIL(error, "these results are in a newer format than this bones reads");
    return FAIL(error, "this is not a file that \"bones match --out\" wrote");
}

bool results_parse(const char **bytes, const char *end, struct results *results, size_t *line, struct error *error)
{
    enum { LINE_VERSION, LINE_SETTINGS, LINE_TOTALS };
    size_t count = 0;
    memset(results, 0, sizeof *results);
    ++*line;
    if (!results_read_version(*bytes, end, error))
        return false;
    for (struct lines next = lines_of(*bytes, (size_t)(end - *bytes)); lines_next(&next) && next.ended; count++) {
        if (count > LINE_TOTALS && results_starts(*bytes, end, FORMAT_NAME))
            return true;
        *bytes = next.rest;
        if (count == LINE_VERSION)
            continue;
        ++*line;
        json_t *json = json_loadb(next.text, next.length, 0, NULL);
        bool read = json == NULL             ? FAIL(error, "this line is damaged")
                    : count == LINE_SETTINGS ? results_read_settings(json, &results->terms, error)
                                             : results_read_totals(json, results, error);
        json_decref(json);
        if (!read)
            return false;
    }
    *bytes = end;
    return count > LINE_TOTALS || FAIL(error, "the file is cut short before its first totals");
}

static void results_add_value(struct buffer *text, json_t *value)
{
    results_add_json(text, value != NULL ? json_incref(value) : json_null());
}

static bool results_same_values(json_t *found, json_t *wanted, struct error *error)
{
    json_t *keys = json_copy(found);
    json_object_update_missing(keys, wanted);
    bool same = true;
    for (void *item = json_object_iter(keys); same && item != NULL; item = json_object_iter_next(keys, item)) {
        const char *key = json_object_iter_key(item);
        json_t *one = json_object_get(found, key), *other = json_object_get(wanted, key);
        if (json_is_object(one)) {
            same = results_same_values(one, other, error);
        } else if (!json_equal(one, other)) {
            struct buffer first = {0}, second = {0};
            results_add_value(&first, one);
            results_add_value(&second, other);
            same = FAIL(error, "%s %s, not %s", key, first.bytes, second.bytes);
            buffer_free(&first);
            buffer_free(&second);
        }
    }
    json_decref(keys);
    return same;
}

// Frees both.
static bool results_same_settings(json_t *found, json_t *wanted, struct error *error)
{
    bool same = results_same_values(found, wanted, error);
    json_decref(found);
    json_decref(wanted);
    return same;
}

bool results_agree(const struct series_terms *found, const struct series_terms *wanted, struct error *error)
{
    return results_same_settings(results_shared_settings(found), results_shared_settings(wanted), error);
}

bool results_share_game(const struct series_terms *found, const struct series_terms *wanted, struct error *error)
{
    return results_same_settings(results_game_settings(found), results_game_settings(wanted), error);
}
