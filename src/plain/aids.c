#include "plain/aids.h"

#include "base/memory.h"
#include "text/coach_text.h"
#include "text/sheets.h"

#include <stdlib.h>

enum { MOVES_TOLD = 5 };

static bool aids_allowed(const struct scene *scene, bool setting, struct buffer *text)
{
    if (!setting || scene->aids_forbidden)
        buffer_printf(text, "That aid is switched off %s.\n", setting ? "at this table" : "in your settings");
    return setting && !scene->aids_forbidden;
}

void aids_hint(const struct scene *scene, const struct settings *settings, const struct naming *naming,
               struct buffer *text)
{
    if (!aids_allowed(scene, settings->hints, text))
        return;
    if (!scene_offers(scene, REQUEST_MOVE)) {
        buffer_add(text, "A hint is for your own turn.\n");
        return;
    }
    struct view view = reader_view(scene->reader);
    struct advice *advice = memory_allocate(1, sizeof *advice);
    coach_advise(&(struct player){.kind = PLAYER_MASTER}, &view, &(struct rng){view.history->count}, NULL, advice);
    for (int i = 0; i < advice->count && i < MOVES_TOLD; i++)
        buffer_printf(text, "%s\n", coach_text_advice(naming, &view.position->rules, &advice->moves[i]).text);
    free(advice);
}

void aids_tracker(const struct scene *scene, const struct settings *settings, const struct naming *naming,
                  struct buffer *text)
{
    if (!aids_allowed(scene, settings->tracker, text))
        return;
    struct view view = reader_view(scene->reader);
    struct knowledge knowledge;
    knowledge_from_history(&knowledge, view.history);
    buffer_add(text, "Unseen: ");
    sheet_bones(view_unseen(&view), text);
    buffer_add(text, "\n");
    for (uint8_t seat = 0; seat < view.position->rules.players; seat++) {
        uint32_t lacks = seat == view.seat ? 0 : knowledge_lacks(&knowledge, seat, view_unseen(&view));
        if (lacks != 0)
            buffer_printf(text, "%s has", naming->names[seat].text);
        FOR_EACH_BIT (number, lacks)
            buffer_printf(text, " no %u%s", number, lacks >> number == 1 ? ".\n" : ",");
    }
}
