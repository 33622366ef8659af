#include "net/league/league_file.h"

#include "base/file.h"
#include "base/json_lines.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/text_input.h"
#include "record/reader.h"
#include "text/typed_rules.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { LEAGUE_VERSION = 1 };

static int32_t result_round_worth(const struct round_record *round, uint8_t seat)
{
    const struct rules *rules = &round->before.rules;
    int32_t gain = round->scores[seat] - round->before.scores[seat], next_best = INT32_MAX;
    if (!rules_low_wins(rules))
        return gain;
    for (uint8_t other = 0; other < rules->players; other++)
        if (other != seat)
            next_best = MIN(next_best, round->scores[other] - round->before.scores[other]);
    return next_best - gain;
}

static json_t *result_seat_json(const struct record *record, const struct position *final, uint8_t seat)
{
    const struct rules *rules = &final->rules;
    int32_t place = 1, times_out = 0, best_round = 0, heaviest_hand = 0;
    for (uint8_t side = 0; side < rules_sides(rules); side++)
        place += position_merit(final, side) > position_merit(final, seat);
    for (size_t i = 0; i < record->round_count; i++) {
        const struct round_record *round = &record->rounds[i];
        best_round = MAX(best_round, result_round_worth(round, seat));
        if (rules_have_tricks(rules))
            continue; // what is left in a hand means nothing there
        times_out += set_is_empty(round->left[seat]);
        heaviest_hand = MAX(heaviest_hand, position_hand_pips(rules, round->left[seat]));
    }
    return json_pack("{ss sb si si si si si si}", "name", header_seat_name(&record->header, seat).text, "computer",
                     !header_is_human(&record->header, seat), "side", rules_side_of(rules, seat) + 1, "place", place,
                     "score", final->scores[seat], "times_out", times_out, "best_round", best_round, "heaviest_hand",
                     heaviest_hand);
}

static json_t *result_json(const struct reader *reader, const char *key, int64_t time)
{
    const struct position *final = reader_position(reader);
    json_t *seats = json_array();
    for (uint8_t seat = 0; seat < final->rules.players; seat++)
        json_array_append_new(seats, result_seat_json(&reader->record, final, seat));
    return json_pack("{si ss sI ss si so}", "version", LEAGUE_VERSION, "key", key, "time", (json_int_t)time, "game",
                     game_infos[final->rules.game].name, "rounds", final->round, "seats", seats);
}

struct league_key league_key_of(const struct id *table, int32_t match)
{
    struct league_key key;
    snprintf(key.text, sizeof key.text, "%s-%d", table->text, match);
    return key;
}

bool league_file_add(const struct home *host, const struct buffer *record, struct league_key key, int64_t time,
                     struct error *error)
{
    char path[PATH_MAX];
    struct reader *reader = reader_new(true);
    bool added = reader_lines(reader, record->bytes, record->length, error) &&
                 (reader_position(reader)->phase == PHASE_OVER || FAIL(error, "the match is not over")) &&
                 file_join(path, sizeof path, host->state, LEAGUE_FILE, error) &&
                 json_line_append_once(path, result_json(reader, key.text, time), SIZE_MAX, error);
    reader_free(reader);
    return added;
}

static bool result_seat_parse(struct result_seat *seat, json_t *object)
{
    const char *name = NULL;
    int computer = 0;
    if (json_unpack(object, "{ss sb si si si si si si}", "name", &name, "computer", &computer, "side", &seat->side,
                    "place", &seat->place, "score", &seat->score, "times_out", &seat->times_out, "best_round",
                    &seat->best_round, "heaviest_hand", &seat->heaviest_hand) != 0 ||
        !text_check_stored_name(name, NULL))
        return false;
    strlcpy(seat->name, name, sizeof seat->name);
    seat->computer = computer != 0;
    return true;
}

static bool result_parse(struct match_result *result, json_t *object)
{
    int version = 0;
    json_int_t time = 0;
    const char *game = NULL;
    json_t *seats = NULL;
    if (json_unpack(object, "{si sI ss so}", "version", &version, "time", &time, "game", &game, "seats", &seats) != 0 ||
        version != LEAGUE_VERSION || !game_find(game, &result->game, NULL) || json_array_size(seats) < 2 ||
        json_array_size(seats) > MAX_SEATS)
        return false;
    result->time = time;
    result->players = (uint8_t)json_array_size(seats);
    for (uint8_t seat = 0; seat < result->players; seat++)
        if (!result_seat_parse(&result->seats[seat], json_array_get(seats, seat)))
            return false;
    return true;
}

// Only old matches that were taken in later are out of order.
static void match_results_insert(struct match_results *results, const struct match_result *result)
{
    results->each = memory_grow(results->each, &results->capacity, results->count + 1, sizeof *result);
    size_t at = results->count++;
    for (; at > 0 && results->each[at - 1].time > result->time; at--)
        results->each[at] = results->each[at - 1];
    results->each[at] = *result;
}

void league_file_parse(struct match_results *results, const struct buffer *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t skipped = strncmp(buffer_text(text), byte_order_mark, 3) == 0 ? 3 : 0;
    *results = (struct match_results){0};
    for (struct lines line = lines_of(buffer_text(text) + skipped, text->length - skipped); lines_next(&line);) {
        struct match_result result = {0};
        json_t *object = json_loadb(line.text, line.length, 0, NULL);
        if (result_parse(&result, object))
            match_results_insert(results, &result);
        else
            skipped_lines_add(&results->skipped, &line);
        json_decref(object);
    }
}

bool league_file_load(struct match_results *results, const struct home *host, struct error *error)
{
    char path[PATH_MAX];
    struct buffer text = {0};
    // Guests read the failure, so it gives no path.
    bool loaded = file_join(path, sizeof path, host->state, LEAGUE_FILE, error) &&
                  (file_read(path, &text, NULL) || errno == ENOENT || FAIL_ERRNO(error, "cannot read %s", LEAGUE_FILE));
    text_input_decode(&text);
    league_file_parse(results, &text);
    buffer_free(&text);
    return loaded;
}

void match_results_free(struct match_results *results)
{
    free(results->each);
    *results = (struct match_results){0};
}
