#include "profile/save_summary.h"

#include "base/translate.h"
#include "record/load.h"
#include "text/explain.h"
#include "text/naming.h"

#include <string.h>
#include <sys/param.h>

void saves_summarise(const char *path, struct save_summary *summary)
{
    struct reader *reader = record_load(path, &summary->state);
    summary->damaged = reader == NULL;
    if (reader == NULL) {
        strlcpy(summary->title, _("Damaged"), sizeof summary->title);
        return;
    }
    const struct header *header = &reader->record.header;
    const struct position *position = reader_position(reader);
    bool over = position->phase == PHASE_OVER;
    snprintf(summary->title, sizeof summary->title, over ? "%s" : _("%s, round %d"), game_title(header->rules.game),
             MAX(position->round, 1));
    uint8_t person = header_only_human(header);
    struct naming naming;
    naming_make(&naming, header, person != NO_SEAT && header->seats[person].name[0] == '\0' ? person : NO_SEAT);
    struct phrase scores = {""};
    for (uint8_t seat = 0; seat < header->rules.players; seat++)
        scores = say_list(scores, say("%s %d", naming_label(&naming, seat), position->scores[seat]).text);
    error_set(&summary->state, over ? N_("Finished: %s.") : N_("So far: %s."), scores.text);
    if (reader->warning.text[0] != '\0')
        error_set(&summary->state, "%s Its torn end is left out.", summary->state.text);
    reader_free(reader);
}
