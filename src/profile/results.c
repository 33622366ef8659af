#include "profile/results.h"

#include "ai/player.h"
#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/param.h>
#include <time.h>
#include <unistd.h>

#define RESULTS_FILE "results.jsonl"

enum { RESULTS_VERSION = 1, GUEST_RESULTS_BYTES = 4 << 20 };

// A computer is known by its level, and a person by name.
static json_t *results_opponent(const struct header *header, uint8_t seat)
{
    struct player player;
    if (header_is_human(header, seat))
        return json_string(header->names[seat][0] ? header->names[seat] : "human");
    bool is_level = player_parse(header->players[seat], &player, NULL) && player.kind != PLAYER_EXEC;
    return json_string(is_level ? player_kind_name(player.kind) : "bot");
}

static json_t *results_entry(const struct header *header, const struct position *final, uint8_t seat, bool used_undo,
                             const char *key)
{
    const struct rules *rules = &header->rules;
    json_t *opponents = json_array(), *scores = json_array();
    uint8_t leaders = position_leaders(final);
    const char *win = "won";
    for (uint8_t other = 0; other < rules->players; other++) {
        json_array_append_new(scores, json_integer(final->scores[other]));
        if (rules_side_of(rules, other) == rules_side_of(rules, seat))
            continue;
        json_array_append_new(opponents, results_opponent(header, other));
        if (leaders >> other & 1)
            win = "tied";
    }
    return json_pack("{si sI ss si so so ss sb ss*}", "version", RESULTS_VERSION, "time", (json_int_t)time(NULL),
                     "game", game_infos[rules->game].name, "seat", seat + 1, "opponents", opponents, "scores", scores,
                     "result", leaders >> seat & 1 ? win : "lost", "undo", used_undo, "key", key);
}

// Steps to the next line. `*entry` is NULL for one that is not JSON.
static bool results_next(const struct buffer *text, size_t *at, json_t **entry)
{
    if (*at >= text->length)
        return false;
    const char *start = text->bytes + *at, *end = memchr(start, '\n', text->length - *at);
    size_t length = end ? (size_t)(end - start) : text->length - *at;
    *entry = json_loadb(start, length, 0, NULL);
    *at += length + 1;
    return true;
}

static bool results_have_key(const struct buffer *text, const char *key)
{
    bool found = false;
    json_t *entry = NULL;
    for (size_t at = 0; key != NULL && !found && results_next(text, &at, &entry); json_decref(entry)) {
        const char *other = json_string_value(json_object_get(entry, "key"));
        found = other != NULL && strcmp(other, key) == 0;
    }
    return found;
}

static bool results_append(int fd, const struct buffer *old, const json_t *entry)
{
    struct buffer line = {0};
    char *text = json_dumps(entry, JSON_COMPACT);
    bool torn = old->length > 0 && old->bytes[old->length - 1] != '\n';
    buffer_printf(&line, "%s%s\n", torn ? "\n" : "", text ? text : "");
    bool written = text != NULL && file_write_all(fd, line.bytes, line.length);
    free(text);
    buffer_free(&line);
    return written;
}

bool results_add_once(const struct home *home, const struct header *header, const struct position *final, uint8_t seat,
                      bool used_undo, const char *key, struct error *error)
{
    char path[PATH_MAX];
    if (!file_join(path, sizeof path, home->state, RESULTS_FILE, error) || !file_make_folder(home->state, error))
        return false;
    int fd = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return FAIL_ERRNO(error, "cannot open %s", path);
    flock(fd, LOCK_EX); // where locks are missing, appending is still safe
    struct buffer old = {0};
    json_t *entry = results_entry(header, final, seat, used_undo, key);
    bool added = file_read(path, &old, error);
    if (added && home->guest && old.length > GUEST_RESULTS_BYTES)
        added = FAIL(error, "there is no room for more results");
    if (added && !results_have_key(&old, key) && !results_append(fd, &old, entry))
        added = FAIL_ERRNO(error, "cannot write %s", path);
    json_decref(entry);
    buffer_free(&old);
    close(fd);
    return added;
}

bool results_add(const struct home *home, const struct header *header, const struct position *final, uint8_t seat,
                 bool used_undo, struct error *error)
{
    return results_add_once(home, header, final, seat, used_undo, NULL, error);
}

// The tallies are kept in order.
static struct tally *results_tally(struct results *results, const char *game, const char *opponent)
{
    size_t at = 0;
    for (; at < results->count; at++) {
        int order = strcmp(results->tallies[at].game, game);
        order = order ? order : strcmp(results->tallies[at].opponent, opponent);
        if (order == 0)
            return &results->tallies[at];
        if (order > 0)
            break;
    }
    results->tallies = memory_grow(results->tallies, &results->capacity, results->count + 1, sizeof(struct tally));
    struct tally *tally = &results->tallies[at];
    memmove(tally + 1, tally, (results->count++ - at) * sizeof *tally);
    *tally = (struct tally){0};
    strlcpy(tally->game, game, sizeof tally->game);
    strlcpy(tally->opponent, opponent, sizeof tally->opponent);
    return tally;
}

static void results_count(struct tally *tally, const char *result, bool used_undo)
{
    bool won = strcmp(result, "won") == 0, tied = strcmp(result, "tied") == 0;
    tally->matches++;
    tally->wins += won;
    tally->ties += tied;
    tally->streak = won || tied ? tally->streak + won : 0;
    tally->best_streak = MAX(tally->best_streak, tally->streak);
    tally->with_undo += used_undo;
    tally->wins_with_undo += used_undo && won;
}

static bool results_take(struct results *results, json_t *entry)
{
    int version = 0, used_undo = 0;
    const char *game = NULL, *result = NULL;
    json_t *opponents = NULL;
    if (json_unpack(entry, "{si ss ss so sb}", "version", &version, "game", &game, "result", &result, "opponents",
                    &opponents, "undo", &used_undo) != 0 ||
        version != RESULTS_VERSION || !text_check_name(game, NULL) || json_array_size(opponents) >= MAX_SEATS)
        return false;
    results_count(&results->all, result, used_undo);
    for (size_t i = 0; i < json_array_size(opponents); i++) {
        const char *opponent = json_string_value(json_array_get(opponents, i));
        bool counts = opponent != NULL && text_check_name(opponent, NULL);
        for (size_t earlier = 0; earlier < i; earlier++)
            counts &= !json_equal(json_array_get(opponents, earlier), json_array_get(opponents, i));
        if (counts)
            results_count(results_tally(results, game, opponent), result, used_undo);
    }
    return true;
}

void results_parse_lines(struct results *results, const struct buffer *text)
{
    *results = (struct results){0};
    json_t *entry = NULL;
    for (size_t at = 0, line = 1; results_next(text, &at, &entry); line++, json_decref(entry))
        if (!results_take(results, entry) && results->unreadable++ == 0)
            results->first_unreadable = line;
}

bool results_load(struct results *results, const struct home *home, struct error *error)
{
    char path[PATH_MAX];
    struct buffer text = {0};
    *results = (struct results){0};
    if (!file_join(path, sizeof path, home->state, RESULTS_FILE, error))
        return false;
    bool loaded = (access(path, F_OK) != 0 && errno == ENOENT) || file_read(path, &text, error);
    if (loaded)
        results_parse_lines(results, &text);
    buffer_free(&text);
    return loaded;
}

void results_free(struct results *results)
{
    free(results->tallies);
    *results = (struct results){0};
}

// A name too long for its column takes a line of its own.
static void results_describe_row(const struct tally *tally, const char *label, int label_width, bool wide,
                                 struct buffer *text)
{
    int spare = label_width - 2 - text_width(label);
    buffer_printf(text, "  %s%s%*s%6" PRId64 "%5" PRId64 "%s%6" PRId64 "%5" PRId64, label, spare < 0 ? "\n" : "",
                  spare < 0 ? label_width : spare, "", tally->matches, tally->wins, tally->wins_with_undo ? "*" : " ",
                  tally->streak, tally->best_streak);
    if (wide)
        buffer_printf(text, "%6" PRId64 "%9" PRId64 "%%%11" PRId64, tally->ties,
                      (200 * tally->wins + tally->matches) / (2 * tally->matches), tally->with_undo);
    buffer_add(text, "\n");
}

void results_describe(const struct results *results, int width, struct buffer *text)
{
    bool wide = width >= 72;
    int label_width = wide ? 22 : 14;
    if (results->all.matches == 0)
        buffer_add(text, "No match has been finished yet.\n");
    else
        buffer_printf(text, "%-*splayed  won streak best%s\n", label_width, "Against",
                      wide ? "  tied  win rate  with undo" : "");
    for (size_t i = 0; i < results->count; i++) {
        const struct tally *tally = &results->tallies[i];
        enum game game = GAME_BLOCK;
        if (i == 0 || strcmp(tally[-1].game, tally->game) != 0)
            buffer_printf(text, "\n# %s\n", game_find(tally->game, &game, NULL) ? game_infos[game].title : tally->game);
        results_describe_row(tally, tally->opponent, label_width, wide, text);
    }
    if (results->all.matches > 0) {
        buffer_add(text, "\n# All games\n");
        results_describe_row(&results->all, "everyone", label_width, wide, text);
    }
    if (results->all.with_undo > 0)
        buffer_printf(text,
                      "\n* Undo or a replayed deal helped in %" PRId64 " of the matches and %" PRId64 " of the wins.\n",
                      results->all.with_undo, results->all.wins_with_undo);
    if (results->unreadable > 0)
        buffer_printf(text, "\n" RESULTS_FILE ":%zu: this line cannot be read; %zu left out in all.\n",
                      results->first_unreadable, results->unreadable);
}
