#include "match/record.h"

#include "base/memory.h"

#include <stdlib.h>

const char *const mover_names[MOVER_COUNT] = {"seat", "stand-in", "table"};

void record_drop_rounds(struct record *record)
{
    for (size_t i = 0; i < record->round_count; i++)
        free(record->rounds[i].turns);
    record->round_count = 0;
}

void record_free(struct record *record)
{
    record_drop_rounds(record);
    free(record->rounds);
    for (size_t i = 0; i < record->remark_count; i++)
        free(record->remarks[i].line);
    free(record->remarks);
    *record = (struct record){.you = NO_SEAT};
}

struct round_record *record_last_round(const struct record *record)
{
    return record->round_count > 0 ? &record->rounds[record->round_count - 1] : NULL;
}

void record_add_round(struct record *record, const struct round_record *round)
{
    record->rounds = memory_grow(record->rounds, &record->round_capacity, record->round_count + 1, sizeof *round);
    record->rounds[record->round_count++] = *round;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        record->orders[seat].count = 0;
}

void record_add_turn(struct record *record, struct turn turn)
{
    struct round_record *round = &record->rounds[record->round_count - 1];
    round->turns = memory_grow(round->turns, &round->turn_capacity, round->turn_count + 1, sizeof turn);
    round->turns[round->turn_count++] = turn;
}

void record_add_remark(struct record *record, const char *line)
{
    const struct round_record *round = record_last_round(record);
    record->remarks =
        memory_grow(record->remarks, &record->remark_capacity, record->remark_count + 1, sizeof *record->remarks);
    record->remarks[record->remark_count++] =
        (struct remark){record->round_count, round ? round->turn_count : 0, memory_copy_text(line)};
}

void record_copy(struct record *copy, const struct record *record)
{
    *copy = *record;
    copy->rounds = memory_duplicate(record->rounds, record->round_count, sizeof *record->rounds);
    copy->remarks = memory_duplicate(record->remarks, record->remark_count, sizeof *record->remarks);
    copy->round_capacity = copy->round_count;
    copy->remark_capacity = copy->remark_count;
    for (struct round_record *round = copy->rounds; round < copy->rounds + copy->round_count; round++) {
        round->turns = memory_duplicate(round->turns, round->turn_count, sizeof *round->turns);
        round->turn_capacity = round->turn_count;
    }
    for (size_t i = 0; i < copy->remark_count; i++)
        copy->remarks[i].line = memory_copy_text(record->remarks[i].line);
}

bool record_next_note(const struct record *record, struct note_search *search)
{
    char lead[64];
    size_t length = (size_t)snprintf(lead, sizeof lead, "note %s ", search->kind);
    while (search->next < record->remark_count) {
        const struct remark *remark = &record->remarks[search->next++];
        if (remark->rounds != search->rounds || remark->turns != search->turns ||
            strncmp(remark->line, lead, length) != 0)
            continue;
        search->seat = (uint8_t)(remark->line[length] - '1');
        if (search->seat < record->header.rules.players && remark->line[length + 1] == ' ') {
            search->text = remark->line + length + 2;
            return true;
        }
    }
    return false;
}
