// The daily deal: one round of a game's usual rules, dealt from the date. While a person plays it, `master` plays their
// seat at a table of its own, to set the par.
#include "ai/ai.h"
#include "ai/eval/utility.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/translate.h"
#include "base/worker.h"
#include "profile/daily_results.h"
#include "profile/saves.h"
#include "record/writer.h"
#include "table/local/local_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DAILY_LINE "\nnote " NOTE_DAILY " "

enum { LEAST_CHOICES = 3, MOST_TRIES = 20 };

struct daily {
    struct worker worker;
    struct table table; // the worker's
    struct daily_result result;
};

// Plays a match of one round by computers, and returns how many choices the first seat had.
static int daily_play(struct table *table, const struct player *first, const struct player *others,
                      const atomic_bool *stop)
{
    int choices = 0;
    for (table_deal(table); table_position(table)->phase == PHASE_PLAYING;) {
        struct view view = table_view(table, table_position(table)->turn);
        struct rng rng = table_rng(table);
        struct move_list legal;
        position_moves(view.position, view.hand, &legal);
        choices += view.seat == 0 && legal.count > 1;
        table_move(table, view.seat, ai_choose(view.seat == 0 ? first : others, &view, &legal, &rng, stop), NULL);
    }
    return choices;
}

// A deal that plays itself is passed over. `greedy` judges that, since its play is the same in every release.
static struct header daily_header(enum game game, const char *date)
{
    static const struct player greedy = {.kind = PLAYER_GREEDY};
    struct table_setup setup = table_setup_round(game);
    struct header header;
    for (int seat = 1; seat < MAX_SEATS; seat++)
        setup.seats[seat].player = (struct player){.kind = PLAYER_STRONG};
    setup.seeded = true;
    table_setup_header(&setup, &header);
    struct table *table = memory_allocate(1, sizeof *table);
    for (uint64_t tries = 0; tries < MOST_TRIES; tries++) {
        header.seed = seal_derive(0, say("daily %s %s", date, game_infos[game].name).text, tries);
        table_open(table, &header);
        if (daily_play(table, &greedy, &greedy, NULL) >= LEAST_CHOICES)
            break;
    }
    table_free(table);
    free(table);
    return header;
}

// Fills in the path of an unfinished save that has this note.
static bool daily_find_save(const struct home *home, const char *note, char path[static PATH_MAX])
{
    struct save_list saves = saves_list(home, SAVES_UNFINISHED);
    path[0] = '\0';
    for (size_t i = 0; i < saves.count && path[0] == '\0'; i++) {
        struct buffer text = {0};
        if (file_read(saves.matches[i].path, &text, NULL) && strstr(buffer_text(&text), note) != NULL)
            strlcpy(path, saves.matches[i].path, PATH_MAX);
        buffer_free(&text);
    }
    saves_free(&saves);
    return path[0] != '\0';
}

static struct link *daily_open(const struct local_profile *profile, enum game game, const char *date,
                               const struct daily_results *results, struct error *error)
{
    const struct daily_result *earlier = daily_results_find(results, date, game);
    struct phrase name = say("%s %s", date, game_infos[game].name);
    char path[PATH_MAX];
    if (earlier == NULL && daily_find_save(profile->home, say(DAILY_LINE "%s\n", name.text).text, path))
        return local_resume(profile, path, NULL, error);
    struct header header = daily_header(game, date);
    strlcpy(header.seats[0].name, profile->settings->name, NAME_SIZE);
    struct local *local = local_new(profile);
    table_open(&local->table, &header);
    if (earlier == NULL) {
        write_note(&local->table.text, NOTE_DAILY " %s", name.text);
    } else {
        write_note(&local->table.text, NOTE_REPLAYED);
        local->table.assisted = local->untouched = true;
        scene_notify(&local->link.scene, _("Only your first try counts. %s"),
                     daily_results_describe(results, earlier).text);
    }
    return local_begin(local, NULL, error);
}

struct link *local_start_daily(const struct local_profile *profile, enum game game, const char *date,
                               struct error *error)
{
    struct daily_results results;
    struct link *link =
        daily_results_load(&results, profile->home, error) ? daily_open(profile, game, date, &results, error) : NULL;
    daily_results_free(&results);
    return link;
}

static int daily_margin(const struct table *table)
{
    return (int)lroundf(utility_margin(table_position(table), 0));
}

static void daily_set_par(struct worker *worker)
{
    struct daily *daily = CONTAINER_OF(worker, struct daily, worker);
    daily_play(&daily->table, &(struct player){.kind = PLAYER_MASTER}, &(struct player){.kind = PLAYER_STRONG},
               &worker->stop);
    daily->result.par = daily_margin(&daily->table);
}

void local_daily_begin(struct local *local)
{
    const struct table *table = &local->table;
    const char *note = strstr(buffer_text(&table->text), DAILY_LINE);
    local_daily_end(local);
    if (note == NULL || table->assisted || header_only_human(&table->header) != 0 ||
        table_position(table)->phase == PHASE_OVER)
        return;
    struct daily *daily = local->daily = memory_allocate(1, sizeof *daily);
    struct error error;
    daily->result.game = table->header.rules.game;
    strlcpy(daily->result.date, note + strlen(DAILY_LINE), DATE_SIZE);
    text_clean(daily->result.date);
    table_open(&daily->table, &table->header);
    local->link.scene.is_contest = true;
    if (worker_start(&daily->worker, daily_set_par, &error)) {
        scene_notify(&local->link.scene, _("The deal of %s: can you do better than master with this hand?"),
                     daily->result.date);
        local->link.scene.notice_is_greeting = true;
    } else {
        scene_notify(&local->link.scene, "%s", error.text);
        local_daily_end(local);
    }
}

// Only a script can finish the round before `master` does, and have to wait.
void local_daily_score(struct local *local)
{
    struct daily *daily = local->daily;
    struct daily_results results = {0};
    struct error error;
    if (daily == NULL)
        return;
    worker_finish(&daily->worker);
    daily->result.margin = daily_margin(&local->table);
    if (!daily_results_add(local->profile.home, &daily->result, &error) ||
        !daily_results_load(&results, local->profile.home, &error))
        scene_notify(&local->link.scene, _("The result is not in the statistics: %s"), error.text);
    error_set(&local->link.scene.caption, "%s", daily_results_describe(&results, &daily->result).text);
    daily_results_free(&results);
}

void local_daily_end(struct local *local)
{
    if (local->daily != NULL) {
        worker_cancel(&local->daily->worker);
        table_free(&local->daily->table);
    }
    free(local->daily);
    local->daily = NULL;
    local->link.scene.is_contest = false;
}
