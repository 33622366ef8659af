#include "net/server/table_play.h"

#include "net/server/broadcast.h"
#include "net/server/table_store.h"
#include "text/typed_rules.h"

#include <string.h>
#include <time.h>

// How often a seat's arrangement of its hand is kept in a round, besides once for each of its moves.
enum { ORDERS_A_ROUND = 32 };

static void table_play_deal(struct shared_table *shared)
{
    table_deal(&shared->file.table);
    shared->server->steps++;
    memset(shared->orders_kept, 0, sizeof shared->orders_kept);
    shared->covered = NO_SEAT;
    table_store_save(shared->store);
}

static void table_play_begin_match(struct shared_table *shared)
{
    struct table_file *file = &shared->file;
    struct header header;
    table_setup_header(&file->terms.setup, &header);
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        memcpy(header.seats[seat].name, file->people[seat].name, NAME_SIZE);
    table_open(&file->table, &header);
    table_note_date(&file->table);
    file->match++;
    file->ended = 0;
    file->credited = false;
    table_play_deal(shared);
}

// The fewest seats that hold everybody, and that the game can be played with.
static uint8_t table_play_fewest_seats(const struct table_file *file, uint8_t players)
{
    struct rule_choice choice = file->terms.setup.choice;
    struct rules rules;
    choice.players = 0;
    for (uint8_t seat = 0; seat < players; seat++)
        if (!table_file_seat_is_open(file, seat))
            choice.players++;
    while (choice.players < players && !rules_resolve(&choice, &rules, NULL))
        choice.players++;
    return choice.players;
}

static void table_play_remove_seat(struct table_file *file, uint8_t seat)
{
    size_t after = MAX_SEATS - 1U - seat;
    memmove(file->people + seat, file->people + seat + 1, after * sizeof file->people[0]);
    struct seat *seats = file->terms.setup.seats;
    memmove(seats + seat, seats + seat + 1, after * sizeof *seats);
    file->people[MAX_SEATS - 1] = (struct person){0};
    seats[MAX_SEATS - 1] = (struct seat){0};
}

void table_play_start(struct shared_table *shared, bool fill)
{
    struct table_file *file = &shared->file;
    uint8_t players = terms_rules(&file->terms).players;
    uint8_t wanted = fill ? players : table_play_fewest_seats(file, players);
    for (uint8_t seat = players; seat-- > 0;) {
        if (table_file_seat_is_open(file, seat) && players > wanted) {
            table_play_remove_seat(file, seat);
            players--;
        } else if (table_file_seat_is_open(file, seat)) {
            file->terms.setup.seats[seat].player = house_player;
        }
    }
    file->terms.setup.choice.players = players;
    if (file->terms.timer_seconds > 0)
        broadcast_chat(shared, NOTICE(NOTICE_TIMER, .number = file->terms.timer_seconds));
    table_play_begin_match(shared);
}

bool table_play_move(struct shared_table *shared, uint8_t seat, struct move move, struct error *error)
{
    struct table *table = &shared->file.table;
    if (!table_move(table, seat, move, error))
        return false;
    shared->server->steps++;
    shared->orders_kept[seat]--;
    if (table_position(table)->turn != shared->covered)
        shared->covered = NO_SEAT;
    if (table_position(table)->phase == PHASE_OVER)
        shared->file.ended = time(NULL);
    table_store_save(shared->store);
    shared->wind_clock(shared->clock);
    return true;
}

void table_play_continue(struct shared_table *shared, struct moment moment)
{
    const struct table *table = &shared->file.table;
    struct progress now = shared_table_progress(shared);
    if (now.stage != TABLE_PLAYING || now.turn != NO_SEAT || !moment_equals(moment, now.moment))
        return;
    if (table->text.length < LIMIT_RECORD_BYTES)
        table_play_deal(shared);
    else
        broadcast_chat(shared, NOTICE(NOTICE_RECORD_FULL, .number = LIMIT_RECORD_BYTES >> 10));
}

void table_play_rematch(struct shared_table *shared, struct moment moment, const struct person *asker)
{
    if (shared->told.stage != TABLE_OVER || moment.match != shared->file.match ||
        moment.match != shared->told.moment.match)
        return;
    table_file_put_by(&shared->file);
    shared->file.terms.setup.seeded = false; // or it would deal the hands that everybody has just seen
    broadcast_chat(shared, NOTICE(NOTICE_REMATCH, .name = asker->name));
    table_play_begin_match(shared);
}

void table_play_keep_order(struct shared_table *shared, uint8_t seat, const struct hand_order *order)
{
    struct table *table = &shared->file.table;
    if (shared_table_progress(shared).turn == NO_SEAT || shared->orders_kept[seat] >= ORDERS_A_ROUND ||
        table->text.length >= LIMIT_RECORD_BYTES)
        return;
    shared->orders_kept[seat]++;
    table_note_order(table, seat, order);
    table_store_save(shared->store);
}

void table_play_stand_in(struct shared_table *shared)
{
    uint8_t seat = shared->told.turn;
    const char *name = shared->file.people[seat].name;
    if (shared_table_present(shared) >> seat & 1) {
        shared->covered = seat;
        broadcast_chat(shared, NOTICE(NOTICE_STAND_IN_TURN, .name = name));
    } else {
        shared->file.stand_ins |= (uint8_t)(1U << seat);
        broadcast_chat(shared, NOTICE(NOTICE_STAND_IN, .name = name));
        table_store_save(shared->store);
    }
    broadcast_update(shared);
}
