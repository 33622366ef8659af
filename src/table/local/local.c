// A local table in play: computers at their pace, requests, the save, and whose view is on show.
#include "base/clock.h"
#include "base/memory.h"
#include "profile/saves.h"
#include "profile/statistics.h"
#include "table/local/local_table.h"

#include <stdlib.h>
#include <string.h>

static struct local *local_of(struct link *link)
{
    return CONTAINER_OF(link, struct local, link);
}

// The computer that is to play, if any.
static struct computer *local_computer(const struct local *local)
{
    const struct position *position = table_position(&local->table);
    return position->phase == PHASE_PLAYING ? local->computers[position->turn] : NULL;
}

// With nobody seated, nobody is waited for between rounds.
static bool local_deals_itself(const struct local *local)
{
    return table_position(&local->table)->phase == PHASE_BETWEEN && header_humans(&local->table.header) == 0;
}

static int local_pause_ms(const struct local *local)
{
    static const int pauses[SPEED_COUNT] = {[SPEED_SLOW] = 1500, [SPEED_NORMAL] = 800, [SPEED_FAST] = 300};
    const struct history *history = &local->table.history;
    int pause = pauses[local->setup.settings->speed];
    if (local_deals_itself(local))
        return 5 * pause;
    bool same_seat =
        history->count > 0 && history->turns[history->count - 1].seat == table_position(&local->table)->turn;
    return same_seat ? pause * 2 / 5 : pause;
}

static void local_save(struct local *local)
{
    struct error *trouble = &local->link.scene.trouble;
    trouble->text[0] = '\0';
    if (local->setup.home->guest && local->table.text.length > GUEST_SAVE_BYTES)
        error_set(trouble, "Not saved: a guest's match may take %d KiB", GUEST_SAVE_BYTES >> 10);
    else if (!save_write(&local->save, &local->table.text, local->table.revision, trouble))
        error_prefix(trouble, "Not saved: ");
}

static void local_finish(struct local *local)
{
    const struct table *table = &local->table;
    uint8_t humans = header_humans(&table->header);
    struct error error;
    // A match that was loaded as finished still counts if a crash kept it from the finished shelf.
    bool was_listed = saves_finish(local->setup.home, local->save.path);
    if ((was_listed || !local->counted) && humans != 0 &&
        !statistics_add(local->setup.home, &table->header, table_position(table), (uint8_t)__builtin_ctz(humans),
                        table->assisted, &error))
        scene_notify(&local->link.scene, "The result is not in the statistics: %s", error.text);
    local->counted = true;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (local->computers[seat] != NULL)
            computer_finish(local->computers[seat], table);
}

// The person who is to play, or else the one on show; at a new deal, the first who will play.
static uint8_t local_next_viewer(const struct local *local, bool fresh)
{
    const struct position *position = table_position(&local->table);
    uint8_t humans = header_humans(&local->table.header), seat = position->turn;
    if (humans == 0)
        return NO_SEAT;
    if (!fresh && (position->phase != PHASE_PLAYING || local_computer(local) != NULL))
        return local->censor.seat;
    while ((humans >> seat & 1) == 0)
        seat = (uint8_t)((seat + 1) % position->rules.players);
    return seat;
}

static void local_show(struct local *local, bool restart, bool fresh)
{
    struct scene *scene = &local->link.scene;
    uint8_t viewer = local_next_viewer(local, fresh);
    bool several = __builtin_popcount(header_humans(&local->table.header)) > 1;
    scene->covered |=
        several && (fresh || viewer != local->censor.seat) && table_position(&local->table)->phase == PHASE_PLAYING;
    if (restart || viewer != local->censor.seat) {
        censor_free(&local->censor);
        local->censor = (struct censor){.seat = viewer};
        scene_restart(scene);
    }
    struct buffer view = {0};
    censor_catch_up(&local->censor, local->table.text.bytes, local->table.text.length, &view);
    scene_feed(scene, buffer_text(&view));
    buffer_free(&view);
}

static void local_offer(struct local *local)
{
    struct scene *scene = &local->link.scene;
    const struct position *position = table_position(&local->table);
    bool playing = position->phase == PHASE_PLAYING, own_turn = playing && local_computer(local) == NULL;
    scene->offers = (unsigned)own_turn << REQUEST_MOVE | (unsigned)(playing && !own_turn) << REQUEST_HURRY |
                    (unsigned)(position->phase == PHASE_BETWEEN) << REQUEST_CONTINUE |
                    (unsigned)(position->phase == PHASE_OVER) << REQUEST_REMATCH |
                    (unsigned)(local_undo_point(local) >= 0) << REQUEST_UNDO |
                    (unsigned)(local->redo_count > local->table.history.count) << REQUEST_REDO |
                    (unsigned)(playing && local->censor.seat != NO_SEAT) << REQUEST_ORDER;
    if (scene->covered)
        scene->offers = 1U << REQUEST_CONTINUE;
}

enum change { CHANGE_MOVE, CHANGE_DEAL, CHANGE_REWIND, CHANGE_MATCH };

// Follows up on any change to the table. The move is on disk before it is shown.
static void local_changed(struct local *local, enum change change)
{
    for (int seat = 0; seat < MAX_SEATS && local->asked; seat++)
        if (local->computers[seat] != NULL)
            computer_cancel(local->computers[seat]);
    local->asked = local->answered = false;
    local->due_ms = clock_now_ms() + local_pause_ms(local);
    local_save(local);
    if (table_position(&local->table)->phase == PHASE_OVER)
        local_finish(local);
    local_show(local, change >= CHANGE_REWIND, change == CHANGE_DEAL || change == CHANGE_MATCH);
    local_offer(local);
}

static void local_deal(struct local *local)
{
    table_deal(&local->table);
    local->redo_count = 0;
    local_changed(local, CHANGE_DEAL);
}

static void local_move(struct local *local, uint8_t seat, struct move move)
{
    struct error error;
    if (!table_move(&local->table, seat, move, &error)) {
        scene_notify(&local->link.scene, "%s", error.text);
        return;
    }
    local->redo_count = 0;
    local->asked = false;
    local_changed(local, CHANGE_MOVE);
}

static void local_replace_computer(struct local *local, const struct error *cause)
{
    uint8_t seat = table_position(&local->table)->turn;
    scene_notify(&local->link.scene, "%s forfeits, and Steady takes over: %s",
                 header_seat_name(&local->table.header, seat).text, cause->text);
    table_note(&local->table, "forfeit %d %s", seat + 1, cause->text);
    computer_free(local->computers[seat]);
    local->computers[seat] = computer_new("steady", NULL);
    local->asked = false;
}

static bool local_is_held(const struct local *local)
{
    return local->link.paused || local->link.scene.covered;
}

static void local_pump(struct link *link)
{
    struct local *local = local_of(link);
    struct computer *computer = local_computer(local);
    // A question already put is followed up even during a pause, since a bot's clock is running.
    if (computer != NULL && !local->asked && !local_is_held(local)) {
        computer_ask(computer, &local->table);
        local->asked = true;
    }
    if (local->asked && !local->answered) {
        struct error error;
        enum computer_answer answer = computer_answer(computer, &local->answer, &error);
        local->answered = answer == COMPUTER_MOVED;
        if (answer == COMPUTER_FAILED)
            local_replace_computer(local, &error);
    }
    if (local->was_paused && !local_is_held(local))
        local->due_ms = clock_now_ms() + local_pause_ms(local);
    local->was_paused = local_is_held(local);
    if (local->was_paused || clock_until(local->due_ms) > 0)
        return;
    if (local->answered)
        local_move(local, table_position(&local->table)->turn, local->answer);
    else if (local_deals_itself(local))
        local_deal(local);
}

static int local_watch(struct link *link, struct pollfd *watched)
{
    const struct local *local = local_of(link);
    *watched = (struct pollfd){.fd = -1};
    if (local->asked && !local->answered)
        return computer_watch(local_computer(local), watched);
    if (local_is_held(local) || (local_computer(local) == NULL && !local_deals_itself(local)))
        return -1;
    return local->answered || local_deals_itself(local) ? clock_until(local->due_ms) : 0;
}

static void local_continue(struct local *local)
{
    if (!local->link.scene.covered) {
        local_deal(local);
        return;
    }
    local->link.scene.covered = false;
    local_offer(local);
}

static void local_send(struct link *link, const struct request *request)
{
    struct local *local = local_of(link);
    struct error error;
    if (!scene_offers(&link->scene, request->kind))
        return;
    switch (request->kind) {
    case REQUEST_MOVE:
        local->untouched = false;
        local_move(local, local->censor.seat, request->move);
        break;
    case REQUEST_CONTINUE:
        local_continue(local);
        break;
    case REQUEST_HURRY:
        local->due_ms = 0;
        break;
    case REQUEST_UNDO:
        local_undo(local);
        local_changed(local, CHANGE_REWIND);
        break;
    case REQUEST_REDO:
        local_redo(local);
        local_changed(local, CHANGE_MOVE);
        break;
    case REQUEST_REMATCH:
        if (local_rematch(local, &error))
            local_changed(local, CHANGE_MATCH);
        else
            scene_notify(&link->scene, "%s", error.text);
        break;
    case REQUEST_ORDER:
        table_note_order(&local->table, local->censor.seat, request->order);
        local_save(local);
        break;
    case REQUEST_CHAT:
    case REQUEST_STAND_IN:
        break;
    }
}

static void local_close(struct link *link)
{
    struct local *local = local_of(link);
    if (local->untouched)
        saves_discard(local->setup.home, local->save.path);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        computer_free(local->computers[seat]);
    save_close(&local->save);
    censor_free(&local->censor);
    table_free(&local->table);
    scene_free(&link->scene);
    free(local);
}

struct local *local_new(const struct local_setup *setup)
{
    static const struct link_kind kind = {local_watch, local_pump, local_send, local_open_swapped, local_close};
    struct local *local = memory_allocate(1, sizeof *local);
    local->link.kind = &kind;
    local->setup = *setup;
    local->save.fd = -1;
    return local;
}

struct link *local_launch(struct local *local, struct error *error)
{
    const struct header *header = &local->table.header;
    for (uint8_t seat = 0; seat < header->rules.players; seat++) {
        if (header_is_human(header, seat))
            continue;
        bool runs_command = strncmp(header->players[seat], "exec:", 5) == 0;
        if (local->setup.home->guest && runs_command)
            error_set(error, "a guest cannot run a command");
        else
            local->computers[seat] = computer_new(header->players[seat], error);
        if (local->computers[seat] == NULL) {
            error_prefix(error, "seat %d: ", seat + 1);
            local_close(&local->link);
            return NULL;
        }
    }
    const struct position *position = table_position(&local->table);
    local->counted = position->phase == PHASE_OVER;
    if (position->round == 0)
        table_deal(&local->table);
    local_changed(local, CHANGE_MATCH);
    if (local->named_by_player && !local->counted && !local->save.is_stream)
        saves_remember(local->setup.home, local->save.path, header->rules.game);
    return &local->link;
}
