// Keeps a local match on disk, and says truly whether it is.
#include "table/local/local_table.h"

#include "base/clock.h"
#include "base/lines.h"
#include "base/translate.h"
#include "profile/practice_log.h"
#include "profile/saves.h"
#include "text/phrase.h"

#include <errno.h>
#include <string.h>
#include <sys/param.h>

enum { RETRY_MS = 1000 };

static void local_file_away(struct local *local)
{
    const struct table *table = &local->table;
    uint8_t humans = header_humans(&table->header);
    struct error error;
    // A match that was loaded as finished still counts if a crash kept it from the finished folder.
    bool was_listed = saves_finish(local->profile.home, local->save.path);
    bool counts = (was_listed || !local->counted) && humans != 0;
    if (counts && statistics_add(local->profile.home, &table->header, table_position(table),
                                 (uint8_t)__builtin_ctz(humans), table->assisted, &error))
        error_set(&local->link.scene.caption, "%s", practice_log_last_change(local->profile.home).text);
    else if (counts)
        scene_notify(&local->link.scene, _("The result is not in the statistics: %s"), error.text);
    local_daily_score(local);
    local->counted = local->filed = true;
}

static bool local_write(struct local *local, bool flush)
{
    struct scene *scene = &local->link.scene;
    struct error cause;
    if (local->profile.home->guest && local->table.text.length > GUEST_SAVE_BYTES)
        return FAIL(&scene->trouble, "Not saved: a guest's match may take %d KiB", GUEST_SAVE_BYTES >> 10);
    if (scene->keeping == KEEPING_FAILED && !local->named_by_player)
        saves_make_folder(local->profile.home);
    if (save_write(&local->save, &local->table.text, local->table.revision, &cause) &&
        (!flush || save_flush(&local->save, &cause)))
        return true;
    error_set(&scene->brief_trouble, "Not saved: %s", strerror(errno));
    return FAIL(&scene->trouble, "Not saved: %s", cause.text);
}

static void local_try_save(struct local *local, bool flush)
{
    struct scene *scene = &local->link.scene;
    if (local->filed)
        return;
    scene->trouble.text[0] = scene->brief_trouble.text[0] = '\0';
    bool over = table_position(&local->table)->phase == PHASE_OVER;
    if (!local_write(local, flush || over)) {
        scene->keeping = local->untouched ? KEEPING_UNWANTED : KEEPING_FAILED;
        local->save_due_ms = clock_now_ms() + RETRY_MS;
        return;
    }
    scene->keeping = local->untouched || local->save.is_stream ? KEEPING_UNWANTED : KEEPING_SAVED;
    if (over)
        local_file_away(local);
}

void local_save(struct local *local)
{
    local_try_save(local, false);
}

void local_save_for_sure(struct local *local)
{
    local_try_save(local, true);
}

// A hand is arranged in many small steps, so each note takes the place of one that stands just before it.
void local_save_order(struct local *local, const struct hand_order *order)
{
    struct buffer *text = &local->table.text;
    struct phrase lead = say("note " NOTE_ORDER " %d", local->viewer + 1);
    const char *last = lines_last(text, 1);
    if (strncmp(last, lead.text, strlen(lead.text)) == 0 && !local->save.is_stream) {
        buffer_truncate(text, (size_t)(last - text->bytes));
        save_take_back(&local->save, text->length);
        struct censor *censor = &local->views[local->viewer].censor;
        censor->read = MIN(censor->read, text->length);
    }
    table_note_order(&local->table, local->viewer, order);
    local_save(local);
}

int local_save_timeout(const struct local *local)
{
    return local->link.scene.keeping == KEEPING_FAILED ? clock_until(local->save_due_ms) : -1;
}
