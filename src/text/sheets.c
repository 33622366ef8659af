#include "text/sheets.h"

#include "base/memory.h"

#include <stdlib.h>

void sheet_log(const struct naming *naming, const struct round_record *round, size_t turn_count, struct buffer *text)
{
    struct playback *playback = memory_allocate(1, sizeof *playback);
    const struct position *position = &playback->known.position;
    playback_seek(playback, round, 0);
    if (round->sealed.seal[0] != '\0')
        buffer_printf(text, "The deal was sealed before play: %.16s...\n", round->sealed.seal);
    for (size_t i = 0; i < turn_count; i++) {
        playback_step(playback, round);
        buffer_printf(text, "%3zu  ", i + 1);
        narrate_turn(naming, &playback->known, round->turns[i], text);
        buffer_add(text, "\n");
    }
    if (position->phase == PHASE_BETWEEN || position->phase == PHASE_OVER) {
        narrate_outcome(naming, position, text);
        buffer_add(text, playback->whole && round->sealed.salt[0] && round->sealed.seal[0]
                             ? "\nThe seal was checked, and matches the deal.\n"
                             : "\n");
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

static void sheet_row(const struct naming *naming, const struct rules *rules, const char *label, const int32_t *scores,
                      int column, struct buffer *text)
{
    buffer_printf(text, column > 0 ? "%-6s" : "%s.", label);
    for (uint8_t side = 0; side < rules_sides(rules); side++)
        if (column > 0)
            buffer_printf(text, "%*d", column, scores[side]);
        else
            buffer_printf(text, "%s %s: %d", side > 0 ? ";" : "", naming_side(naming, rules, side).text, scores[side]);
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
        buffer_add(text, "Round ");
        for (uint8_t side = 0; side < rules_sides(rules); side++)
            sheet_cell(naming_side(naming, rules, side).text, column, text);
        buffer_add(text, "\n");
    }
    for (size_t i = 0; i < record->round_count && record->rounds[i].before.round < now->round; i++) {
        const struct round_record *round = &record->rounds[i];
        bool is_current = round->before.round + 1 == now->round;
        int32_t gains[MAX_SEATS] = {0};
        for (uint8_t side = 0; side < rules_sides(rules); side++)
            gains[side] = (is_current ? now->scores[side] : round->scores[side]) - round->before.scores[side];
        char label[32];
        snprintf(label, sizeof label, column > 0 ? "%d" : "Round %d", round->before.round + 1);
        if (!is_current || now->phase != PHASE_PLAYING || rules->ends != ENDS_NONE)
            sheet_row(naming, rules, label, gains, column, text);
    }
    sheet_row(naming, rules, "Total", now->scores, column, text);
}

void sheet_bones(struct bone_set bones, struct buffer *text)
{
    const char *joint = "";
    for (int bone = MAX_BONES - 1; bone >= 0; bone--)
        if (set_has(bones, (uint8_t)bone)) {
            buffer_printf(text, "%s%s", joint, bone_name((uint8_t)bone).text);
            joint = " ";
        }
}
