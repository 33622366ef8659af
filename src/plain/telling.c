#include "plain/telling.h"

#include "base/memory.h"
#include "text/sheets.h"

#include <stdlib.h>
#include <string.h>

static void telling_scores(const struct position *position, const struct naming *naming, struct buffer *text)
{
    buffer_add(text, "Scores.");
    for (uint8_t side = 0; side < rules_sides(&position->rules); side++)
        buffer_printf(text, "%s %s: %d", side > 0 ? ";" : "", naming_side(naming, &position->rules, side).text,
                      position->scores[side]);
    buffer_add(text, ".\n");
}

static void telling_outcome(const struct referee *known, const struct naming *naming, struct buffer *text)
{
    const struct position *position = &known->position;
    narrate_outcome(naming, position, text);
    buffer_add(text, "\n");
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        if (position->held[seat] == 0)
            continue;
        buffer_printf(text, "%s had ", naming->names[seat].text);
        sheet_bones(known->hands[seat], text);
        buffer_printf(text, " left: %d pips.\n", position->outcome.pips[seat]);
    }
    telling_scores(position, naming, text);
    if (position->phase == PHASE_OVER) {
        narrate_result(naming, position, text);
        buffer_add(text, "\n");
    }
}

static void telling_round_title(const struct position *position, struct buffer *text)
{
    buffer_printf(text, "\n%s, ", game_infos[position->rules.game].title);
    narrate_progress(position, ", ", text);
    if (position->rules.family != FAMILY_LINE)
        buffer_printf(text, ", engine %u-%u", position->engine, position->engine);
    buffer_add(text, ".\n");
}

static void telling_turns(struct telling *telling, const struct record *record, const struct naming *naming,
                          struct buffer *text)
{
    const struct round_record *round = record_last_round(record);
    bool new_round = telling->rounds != record->round_count;
    if (new_round || telling->turns > round->turn_count) {
        if (!new_round)
            buffer_printf(text, "Back to move %zu.\n", round->turn_count + 1);
        telling->turns = new_round ? 0 : round->turn_count;
        telling->rounds = record->round_count;
        telling->outcome = false;
    }
    struct playback *playback = memory_allocate(1, sizeof *playback);
    playback_seek(playback, round, telling->turns);
    if (new_round)
        telling_round_title(&playback->known.position, text);
    for (; telling->turns < round->turn_count; telling->turns++) {
        struct turn turn = round->turns[telling->turns];
        playback_step(playback, round);
        struct referee told = playback->known;
        // Others at this keyboard read the same lines, and a finished round knows every draw.
        if (turn.seat != record->you || turn.seat != naming->you)
            memset(told.boneyard, BONE_UNKNOWN, sizeof told.boneyard);
        narrate_turn(naming, &told, turn, text);
        buffer_add(text, "\n");
    }
    if (round->ending != ENDING_NONE && !telling->outcome)
        telling_outcome(&playback->known, naming, text);
    telling->outcome = round->ending != ENDING_NONE;
    free(playback);
}

static void telling_company(struct telling *telling, const struct scene *scene, const struct naming *naming,
                            struct buffer *text)
{
    FOR_EACH_BIT (seat, scene->away ^ telling->away)
        buffer_printf(text, "%s is %s.\n", naming->names[seat].text, scene->away >> seat & 1 ? "away" : "back");
    telling->away = scene->away;
}

static void telling_chat(struct telling *telling, const struct scene *scene, struct buffer *text)
{
    const char *chat = buffer_text(&scene->chat), *fresh = chat + scene->chat.length;
    for (; telling->chats < scene->chat_count && fresh > chat; telling->chats++)
        for (fresh--; fresh > chat && fresh[-1] != '\n';)
            fresh--;
    telling->chats = scene->chat_count;
    buffer_add(text, fresh);
}

void telling_catch_up(struct telling *telling, const struct scene *scene, const struct naming *naming,
                      struct buffer *text)
{
    if (telling->notices != scene->notice_count)
        buffer_printf(text, "%s\n", scene->notice.text);
    telling->notices = scene->notice_count;
    telling_chat(telling, scene, text);
    if (!scene_is_ready(scene))
        return;
    const struct record *record = &scene->reader->record;
    if (telling->epoch == 0 && scene->shared && record->said_seeded)
        buffer_add(text, "The host seeded this table, and so can know its deals.\n");
    if (telling->epoch == 0 && scene->shared)
        buffer_printf(text, "Hints and the tracker are %s at this table.\n", scene->aids_forbidden ? "off" : "allowed");
    telling->epoch = scene->epoch;
    telling_turns(telling, record, naming, text);
    telling_company(telling, scene, naming, text);
}

static void telling_ends(const struct position *position, const struct naming *naming, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    uint64_t open = position_open_ends(position), ends = open | ((UINT64_C(1) << position->end_count) - 1);
    bool trains = rules->family == FAMILY_TRAIN;
    buffer_add(text, trains ? "Trains:" : "Ends:");
    FOR_EACH_BIT (end, ends) {
        buffer_printf(text, "%s %s", end > 0 ? "," : "", end_name(rules, end).text);
        if (trains)
            buffer_printf(text, " (%s%s)", end == rules->players ? "Mexican" : naming->names[end].text,
                          position->train.marked >> end & 1 ? ", open" : "");
        buffer_printf(text, " shows %u", position->shows[end]);
    }
    buffer_add(text, ends == 0 ? " none yet." : ".");
    if (ends != 0 && rules->ends != ENDS_NONE && rules->ends != ENDS_BERGEN) {
        buffer_add(text, " The count is ");
        narrate_ends(position, text);
        buffer_add(text, ".");
    }
    buffer_add(text, "\n");
}

void telling_position(const struct scene *scene, const struct naming *naming, struct buffer *text)
{
    struct view view = reader_view(scene->reader);
    const struct position *position = view.position;
    telling_ends(position, naming, text);
    buffer_add(text, "Bones:");
    for (uint8_t seat = 0; seat < position->rules.players; seat++)
        if (seat != view.seat)
            buffer_printf(text, " %s has %u,", naming->names[seat].text, position->held[seat]);
    buffer_printf(text, " the boneyard %u. ", position->boneyard);
    telling_scores(position, naming, text);
    if (view.seat == NO_SEAT)
        return;
    if (naming->you == view.seat)
        buffer_add(text, "Your hand: ");
    else
        buffer_printf(text, "%s's hand: ", naming->names[view.seat].text);
    sheet_bones(view.hand, text);
    buffer_add(text, "\n");
}

void telling_moves(const struct position *position, const struct move_list *legal, const struct naming *naming,
                   const struct settings *settings, struct buffer *text)
{
    struct buffer duty = {0};
    narrate_duty(position, &duty);
    buffer_printf(text, duty.length > 0 ? "Legal moves (%s):" : "Legal moves%s:", buffer_text(&duty));
    buffer_free(&duty);
    for (uint16_t i = 0; i < legal->count; i++) {
        struct move move = legal->moves[i];
        buffer_printf(text, "%s %d) ", i > 0 ? ";" : "", i + 1);
        if (settings->preview_score && position_play_points(position, move) > 0) {
            buffer_add(text, "play ");
            narrate_preview(naming, position, move, true, text);
        } else {
            buffer_add(text, move_name(&position->rules, move).text);
        }
    }
    buffer_add(text, "\n");
}
