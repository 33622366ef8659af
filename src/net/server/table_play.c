#include "net/server/tables.h"
#include "text/table_words.h"

#include <string.h>
#include <time.h>

// How often a seat's arrangement of its hand is kept in a round, besides once for each of its moves.
enum { ORDERS_A_ROUND = 32 };

bool dealer_is_settled(const struct room *room)
{
    return room->announced && room->trouble.text[0] == '\0' && !room->hall->closing &&
           moment_equals(room->told.moment, room_progress(room).moment);
}

static void dealer_deal(struct room *room)
{
    table_deal(&room->ledger.table);
    memset(room->orders_kept, 0, sizeof room->orders_kept);
    room->covered = NO_SEAT;
    keeper_save(room->keeper);
}

static void dealer_begin_match(struct room *room)
{
    struct ledger *ledger = &room->ledger;
    struct header header;
    table_setup_header(&ledger->terms.setup, &header, NULL);
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        memcpy(header.seats[seat].name, ledger->people[seat].name, NAME_SIZE);
    table_open(&ledger->table, &header);
    table_note_date(&ledger->table);
    ledger->match++;
    ledger->ended = 0;
    ledger->credited = false;
    dealer_deal(room);
}

static bool dealer_is_open(const struct ledger *ledger, uint8_t seat)
{
    return !person_exists(&ledger->people[seat]) && player_is_human(&ledger->terms.setup.seats[seat].player);
}

// The fewest seats that hold everybody, and that the game can be played with.
static uint8_t dealer_fewest_seats(const struct ledger *ledger, uint8_t players)
{
    struct rule_choice choice = ledger->terms.setup.choice;
    struct rules rules;
    choice.players = 0;
    for (uint8_t seat = 0; seat < players; seat++)
        if (!dealer_is_open(ledger, seat))
            choice.players++;
    while (choice.players < players && !rules_resolve(&choice, &rules, NULL))
        choice.players++;
    return choice.players;
}

static void dealer_remove_seat(struct ledger *ledger, uint8_t seat)
{
    size_t after = MAX_SEATS - 1U - seat;
    memmove(ledger->people + seat, ledger->people + seat + 1, after * sizeof ledger->people[0]);
    struct seat *seats = ledger->terms.setup.seats;
    memmove(seats + seat, seats + seat + 1, after * sizeof *seats);
    ledger->people[MAX_SEATS - 1] = (struct person){0};
    seats[MAX_SEATS - 1] = (struct seat){0};
}

void dealer_start(struct room *room, bool fill)
{
    struct ledger *ledger = &room->ledger;
    uint8_t players = terms_rules(&ledger->terms).players;
    uint8_t wanted = fill ? players : dealer_fewest_seats(ledger, players);
    for (uint8_t seat = players; seat-- > 0;) {
        if (dealer_is_open(ledger, seat) && players > wanted) {
            dealer_remove_seat(ledger, seat);
            players--;
        } else if (dealer_is_open(ledger, seat)) {
            ledger->terms.setup.seats[seat].player = house_player;
        }
    }
    ledger->terms.setup.choice.players = players;
    if (ledger->terms.timer_seconds > 0)
        herald_chat(room, "* A computer plays any turn that takes over %s.",
                    timer_words(ledger->terms.timer_seconds).text);
    dealer_begin_match(room);
}

bool dealer_move(struct room *room, uint8_t seat, struct move move, struct error *error)
{
    struct table *table = &room->ledger.table;
    if (!table_move(table, seat, move, error))
        return false;
    room->orders_kept[seat]--;
    if (table_position(table)->turn != room->covered)
        room->covered = NO_SEAT;
    if (table_position(table)->phase == PHASE_OVER)
        room->ledger.ended = time(NULL);
    keeper_save(room->keeper);
    steward_update(room->steward);
    return true;
}

void dealer_continue(struct room *room, struct moment moment)
{
    const struct table *table = &room->ledger.table;
    struct progress now = room_progress(room);
    if (now.stage != TABLE_PLAYING || now.turn != NO_SEAT || !moment_equals(moment, now.moment))
        return;
    if (table->text.length < LIMIT_RECORD_BYTES)
        dealer_deal(room);
    else
        herald_chat(room, "* The record has reached its limit of %d KiB, so no more rounds can be dealt.",
                    LIMIT_RECORD_BYTES >> 10);
}

void dealer_rematch(struct room *room, struct moment moment, const struct person *asker)
{
    if (room->told.stage != TABLE_OVER || moment.match != room->ledger.match || moment.match != room->told.moment.match)
        return;
    ledger_put_by(&room->ledger);
    room->ledger.terms.setup.seeded = false; // or it would deal the hands that everybody has just seen
    herald_chat(room, "* %s has started a rematch.", asker->name);
    dealer_begin_match(room);
}

void dealer_keep_order(struct room *room, uint8_t seat, const struct hand_order *order)
{
    struct table *table = &room->ledger.table;
    if (room_progress(room).turn == NO_SEAT || room->orders_kept[seat] >= ORDERS_A_ROUND ||
        table->text.length >= LIMIT_RECORD_BYTES)
        return;
    room->orders_kept[seat]++;
    table_note_order(table, seat, order);
    keeper_save(room->keeper);
}

bool dealer_may_stand_in(const struct room *room)
{
    uint8_t seat = room->told.turn;
    if (seat == NO_SEAT || !person_exists(&room->ledger.people[seat]) || room->covered == seat)
        return false;
    unsigned absent = ~(unsigned)room_present(room) | room->overdue;
    return ((absent & ~(unsigned)room->ledger.stand_ins) >> seat & 1) != 0;
}

void dealer_stand_in(struct room *room)
{
    uint8_t seat = room->told.turn;
    const char *name = room->ledger.people[seat].name;
    if (room_present(room) >> seat & 1) {
        room->covered = seat;
        herald_chat(room, "* A computer plays this turn for %s.", name);
    } else {
        room->ledger.stand_ins |= (uint8_t)(1U << seat);
        herald_chat(room, "* A computer plays until %s is back.", name);
        keeper_save(room->keeper);
    }
    herald_update(room);
}
