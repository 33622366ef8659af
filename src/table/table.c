#include "table/table.h"

#include "record/reader.h"
#include "record/statement.h"
#include "record/writer.h"
#include "text/refusal_text.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>

void table_open(struct table *table, const struct header *header)
{
    table->header = *header;
    table->referee = (struct referee){0};
    position_start(&table->referee.position, &header->rules, header->start);
    history_begin(&table->history, table_position(table));
    table->revision++;
    table->assisted = false;
    buffer_truncate(&table->text, 0);
    write_header(&table->text, header);
    table->round_offset = table->text.length;
}

void table_free(struct table *table)
{
    buffer_free(&table->text);
}

static void table_lay_out(struct table *table)
{
    table->referee.position = table->before;
    referee_deal(&table->referee, &table->sealed.deal);
    history_begin(&table->history, table_position(table));
}

static void table_deal_given(struct table *table, const struct sealed_deal *sealed)
{
    table->before = *table_position(table);
    table->sealed = *sealed;
    table_lay_out(table);
    table->round_offset = table->text.length;
    write_deal(&table->text, table_position(table), sealed);
}

void table_deal(struct table *table)
{
    const struct header *header = &table->header;
    struct sealed_deal sealed = {0};
    if (header->seeded)
        deal_from_seed(&sealed.deal, table_position(table), header->seed);
    else
        deal_from_system(&sealed.deal, table_position(table));
    seal_make(&sealed, &header->rules, header->seeded ? &header->seed : NULL, table_position(table)->round + 1);
    table_deal_given(table, &sealed);
}

static void table_apply(struct table *table, struct turn turn)
{
    turn.move = referee_move(&table->referee, turn.move);
    table->history.turns[table->history.count++] = turn;
    write_turn(&table->text, turn, &table->referee, &table->sealed);
}

bool table_take_turn(struct table *table, struct turn turn, struct error *error)
{
    const struct position *position = table_position(table);
    if (position->phase == PHASE_PLAYING && turn.seat != position->turn)
        return FAIL(error, "it is %s's turn", header_seat_name(&table->header, position->turn).text);
    if (!move_check(position, table->referee.hands[position->turn], &turn.move, error))
        return false;
    table_apply(table, turn);
    return true;
}

bool table_move(struct table *table, uint8_t seat, struct move move, struct error *error)
{
    return table_take_turn(table, (struct turn){seat, move, MOVER_SEAT}, error);
}

void table_restore(struct table *table, const struct record *record, size_t round_count, size_t turn_count)
{
    struct playback now;
    table_open(table, &record->header);
    table->assisted = record->assisted;
    buffer_truncate(&table->text, 0);
    write_record(&table->text, record, round_count, turn_count, &now);
    if (round_count == 0)
        return;
    table->referee = now.known;
    table->history = now.history;
    table->sealed = record->rounds[round_count - 1].sealed;
    table->before = record->rounds[round_count - 1].before;
    table->round_offset = statement_offset_after_round(table->text.bytes, table->before.round);
}

// The table's own text as a record, to be changed and restored. The caller frees the reader.
static struct reader *table_read_back(const struct table *table)
{
    struct reader *reader = reader_new_versioned();
    reader_lines(reader, table->text.bytes, table->text.length, NULL);
    return reader;
}

void table_give_seat(struct table *table, uint8_t seat, const char *name)
{
    struct reader *reader = table_read_back(table);
    struct record *record = &reader->record;
    record->header.seats[seat] = (struct seat){0};
    strlcpy(record->header.seats[seat].name, name, NAME_SIZE);
    for (struct round_record *round = record->rounds; round < record->rounds + record->round_count; round++)
        for (size_t i = 0; i < round->turn_count; i++)
            if (round->turns[i].seat == seat)
                round->turns[i].by = MOVER_STAND_IN;
    table_restore(table, record, record->round_count, record_last_round(record)->turn_count);
    reader_free(reader);
}

void table_end_early(struct table *table)
{
    struct reader *reader = table_read_back(table);
    struct record *record = &reader->record;
    size_t count = record->round_count - (record_last_round(record)->ending == ENDING_NONE);
    const struct round_record *last = &record->rounds[count - 1];
    rules_end_with(&record->header.rules, last->before.round + 1);
    for (size_t i = 0; i < count; i++)
        record->rounds[i].before.rules = record->header.rules;
    table_restore(table, record, count, last->turn_count);
    write_note(&table->text, NOTE_CUT_SHORT);
    reader_free(reader);
}

// A line game's round can be a first round, which keeps a forced lead. An engine depends on the round's number.
struct rules table_rules_for_round(const struct position *opening)
{
    struct rules rules = opening->rules;
    rules_end_with(&rules, rules_have_engine(&rules) ? opening->round : 1);
    if (game_has_rule(rules.game, RULE_FIRST_LEAD))
        rules.first_lead = opening->lead == LEAD_HIGHEST ? FIRST_LEAD_HIGHEST : FIRST_LEAD_LOT;
    return rules;
}

void table_deal_last(struct table *table, const struct deal *deal, const uint64_t *seed)
{
    const struct rules *rules = &table->header.rules;
    struct sealed_deal sealed = {.deal = *deal};
    position_skip_to(&table->referee.position, rules->rounds);
    seal_make(&sealed, rules, seed, rules->rounds);
    table_deal_given(table, &sealed);
}

void table_open_swapped(struct table *table, const struct table *from)
{
    const struct position *opening = &from->history.opening;
    struct header header = from->header;
    header.rules = table_rules_for_round(opening);
    header.seeded = false;
    memset(header.start, 0, sizeof header.start);
    table_open(table, &header);
    write_note(&table->text, NOTE_REPLAYED);
    table->assisted = true;

    struct deal deal = from->sealed.deal;
    int hand = header.rules.hand, in_hands = header.rules.players * hand;
    for (int i = 0; i < in_hands; i++)
        deal.bones[(i + hand) % in_hands] = from->sealed.deal.bones[i];
    deal.lot = (uint8_t)((opening->leader + 1) % header.rules.players);
    table_deal_last(table, &deal, NULL);
}

void table_rewind(struct table *table, uint16_t turn_count)
{
    statement_cut_moves(&table->text, table->round_offset, turn_count);
    table->revision++;
    struct referee was = table->referee;
    table_lay_out(table);
    for (table->history.count = 0; table->history.count < turn_count; table->history.count++)
        referee_move(&table->referee, referee_recall(&was, table->history.turns[table->history.count].move));
    if (!table->assisted)
        write_note(&table->text, NOTE_UNDO);
    table->assisted = true;
}

void table_note_date(struct table *table)
{
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today) != NULL)
        write_note(&table->text, NOTE_DATE " %04d-%02d-%02d", today.tm_year + 1900, today.tm_mon + 1, today.tm_mday);
}

void table_note_order(struct table *table, uint8_t seat, const struct hand_order *order)
{
    write_order_note(&table->text, seat, order, table->referee.hands[seat]);
}

struct rng table_rng(const struct table *table)
{
    uint64_t moment = (uint64_t)table_position(table)->round * MAX_TURNS + table->history.count;
    return (struct rng){table->header.seeded ? seal_derive(table->header.seed, "choice", moment) : rng_system_seed()};
}
