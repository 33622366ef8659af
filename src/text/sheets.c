#include "text/sheets.h"

#include "base/memory.h"
#include "base/translate.h"
#include "text/explain.h"

#include <stdlib.h>

void sheet_log(const struct naming *naming, const struct round_record *round, size_t turn_count, struct buffer *text)
{
    struct playback *playback = memory_allocate(1, sizeof *playback);
    const struct position *position = &playback->known.position;
    playback_seek(playback, round, 0);
    if (round->sealed.seal[0] != '\0')
        explain_line(text, say(_("The deal was sealed before play: %.16s..."), round->sealed.seal).text);
    for (size_t i = 0; i < turn_count; i++) {
        playback_step(playback, round);
        struct phrase turn = narrate_turn(naming, position, round->turns[i], referee_last_drawn(&playback->known));
        buffer_printf(text, "%3zu  %s\n", i + 1, turn.text);
    }
    if (position->phase == PHASE_BETWEEN || position->phase == PHASE_OVER) {
        narrate_outcome(naming, position, text);
        buffer_add(text, "\n");
        if (playback->whole && round->sealed.salt[0] && round->sealed.seal[0])
            explain_line(text, _("The seal was checked, and matches the deal."));
    }
    free(playback);
}

// Right-aligned in `width` columns, and cut if need be.
static void sheet_cell(const char *cell, int width, struct buffer *text)
{
    const char *end = cell;
    int used = 0;
    for (const char *next = cell; *next != '\0'; end = next) {
        int wider = used + text_character_width(text_next(&next));
        if (wider >= width)
            break;
        used = wider;
    }
    buffer_printf(text, "%*s%.*s", width - used, "", (int)(end - cell), cell);
}

void sheet_sides(const struct naming *naming, const struct rules *rules, const int32_t *scores, struct buffer *text)
{
    for (uint8_t side = 0; side < rules_sides(rules); side++)
        buffer_printf(text, "%s%s: %d", side > 0 ? "; " : "", naming_side_label(naming, rules, side).text,
                      scores[side]);
}

static void sheet_row(const struct naming *naming, const struct rules *rules, const char *label, const int32_t *scores,
                      int column, struct buffer *text)
{
    buffer_printf(text, column > 0 ? "%-6s" : "%s. ", label);
    for (uint8_t side = 0; column > 0 && side < rules_sides(rules); side++)
        buffer_printf(text, "%*d", column, scores[side]);
    if (column == 0)
        sheet_sides(naming, rules, scores, text);
    buffer_add(text, "\n");
}

void sheet_scores(const struct naming *naming, const struct record *record, const struct position *now, int width,
                  struct buffer *text)
{
    const struct rules *rules = &now->rules;
    int column = (width - 6) / rules_sides(rules);
    column = column > 24 ? 24 : column;
    column = column < 8 ? 0 : column;
    if (column > 0) {
        buffer_printf(text, "%-6s", _("Round"));
        for (uint8_t side = 0; side < rules_sides(rules); side++)
            sheet_cell(naming_side_label(naming, rules, side).text, column, text);
        buffer_add(text, "\n");
    }
    for (size_t i = 0; i < record->round_count && record->rounds[i].before.round < now->round; i++) {
        const struct round_record *round = &record->rounds[i];
        bool is_current = round->before.round + 1 == now->round;
        int32_t gains[MAX_SEATS] = {0};
        for (uint8_t side = 0; side < rules_sides(rules); side++)
            gains[side] = (is_current ? now->scores[side] : round->scores[side]) - round->before.scores[side];
        char label[32];
        snprintf(label, sizeof label, column > 0 ? "%d" : _("Round %d"), round->before.round + 1);
        if (!is_current || now->phase != PHASE_PLAYING || rules->ends != ENDS_NONE)
            sheet_row(naming, rules, label, gains, column, text);
    }
    sheet_row(naming, rules, _("Total"), now->scores, column, text);
}

struct phrase sheet_bones(struct bone_set bones)
{
    struct phrase list = {""};
    FOR_EACH_BONE (bone, bones)
        list = say("%s%s%s", bone_name(bone).text, list.text[0] != '\0' ? " " : "", list.text);
    return list;
}
