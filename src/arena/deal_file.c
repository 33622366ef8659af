#include "arena/deal_file.h"

#include "base/memory.h"
#include "record/load.h"
#include "table/table.h"

#include <jansson.h>
#include <stdlib.h>

void deal_file_free(struct deal_file *file)
{
    for (size_t i = 0; i < file->count; i++)
        free(file->deals[i].turns);
    free(file->deals);
}

// Its turns are still the round's own.
static struct listed_deal deal_file_take(const struct round_record *round)
{
    struct playback start;
    playback_seek(&start, round, 0);
    const struct position *opening = &start.known.position;
    struct listed_deal listed = {.rules = table_rules_for_round(opening),
                                 .deal = round->sealed.deal,
                                 .turns = round->turns,
                                 .turn_count = round->ending == ENDING_NONE ? round->turn_count : 0};
    listed.deal.lot = opening->leader;
    // Nobody can hand on the lead of a first round.
    if (opening->lead == LEAD_SIDE && listed.turn_count > 0 && listed.turns->move.kind == MOVE_PASS) {
        listed.deal.lot ^= 2;
        listed.turns++;
        listed.turn_count--;
    }
    return listed;
}

// Of the bones alone, in whatever order each hand was written.
static struct run_id deal_file_key(const struct listed_deal *listed)
{
    const struct rules *rules = &listed->rules;
    struct buffer text = {0};
    uint8_t places[MAX_BONES] = {0}, in_hands = (uint8_t)(rules->players * rules->hand);
    for (uint8_t i = 0; i < rules_bones_dealt(rules); i++)
        places[listed->deal.bones[i]] = (uint8_t)(1 + (i < in_hands ? i / rules->hand : i));
    buffer_add_bytes(&text, (const char *)places, sizeof places);
    return series_hash(&text);
}

// Adds it to a set, and returns whether it was there already.
static bool deal_file_has_seen(json_t *seen, const char *key)
{
    bool had = json_object_get(seen, key) != NULL;
    json_object_set_new(seen, key, json_true());
    return had;
}

static bool deal_file_check(struct deal_file *file, const struct reader *reader, struct error *error)
{
    struct rules rules = reader->record.header.rules;
    rules_end_with(&rules, 1);
    if (reader->record.is_view)
        return FAIL(error, "it hides some bones, and a deal needs them all");
    if (file->rules.players == 0)
        file->rules = rules;
    if (rules.game != file->rules.game || rules.players != file->rules.players)
        return FAIL(error, "it is of another game or table than the first");
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rules_value(&rules, rule) != rules_value(&file->rules, rule) && rule != RULE_FIRST_LEAD &&
            rule != RULE_LAST_ENGINE)
            return FAIL(error, "its rule %s differs from the first match's", rule_infos[rule].name);
    return true;
}

static void deal_file_add(struct deal_file *file, const struct record *record, json_t *seen, struct buffer *keys)
{
    for (size_t i = 0; i < record->round_count; i++) {
        struct listed_deal listed = deal_file_take(&record->rounds[i]);
        struct buffer key = {0};
        buffer_add(&key, deal_file_key(&listed).text);
        listed.repeats_hands = deal_file_has_seen(seen, key.bytes);
        buffer_add(&key, ":");
        for (size_t turn = 0; turn < listed.turn_count; turn++)
            buffer_add(&key, move_name(&listed.rules, listed.turns[turn].move).text);
        if (!deal_file_has_seen(seen, key.bytes)) {
            buffer_printf(keys, "%s %d %d %d\n", key.bytes, listed.rules.rounds, listed.rules.first_lead,
                          listed.deal.lot);
            listed.turns = memory_duplicate(listed.turns, listed.turn_count, sizeof *listed.turns);
            file->deals = memory_grow(file->deals, &file->capacity, file->count + 1, sizeof listed);
            file->deals[file->count++] = listed;
        }
        buffer_free(&key);
    }
}

bool deal_file_read(struct deal_file *file, const char *path, struct error *error)
{
    struct loader *loader = loader_open(path, true, error);
    json_t *seen = json_object();
    struct buffer keys = {0};
    enum load_result result = LOAD_FAILED;
    for (size_t number = 1; loader != NULL && (result = loader_next(loader, error)) == LOAD_MATCH; number++) {
        if (!deal_file_check(file, loader_reader(loader), error)) {
            error_prefix(error, "%s: match %zu: ", path, number);
            break;
        }
        deal_file_add(file, &loader_reader(loader)->record, seen, &keys);
    }
    file->id = series_hash(&keys);
    json_decref(seen);
    loader_close(loader);
    return result == LOAD_END && (file->count > 0 || FAIL(error, "%s holds no deal", path));
}
