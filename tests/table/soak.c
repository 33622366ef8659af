#include "table/soak.h"
#include "base/memory.h"
#include "record/censor.h"
#include "table/link.h"
#include "table/table.h"
#include "text/typed_rules.h"

#include <stdlib.h>
#include <string.h>

void soak_choose_rules(struct rng *rng, struct rules *rules)
{
    static const int32_t most_tried[RULE_COUNT] = {
        [RULE_HAND] = 20,     [RULE_RESERVE] = 6,     [RULE_CAPICU] = 30,     [RULE_TARGET] = 60,    [RULE_BLANK] = 60,
        [RULE_CHUCHAZO] = 30, [RULE_PASS_BONUS] = 30, [RULE_LEAD_BONUS] = 30, [RULE_LAST_ENGINE] = 2};
    struct rule_choice choice;
    enum game game = (enum game)rng_below(rng, GAME_COUNT);
    uint32_t changes_in_eight = rng_below(rng, 5);
    do {
        choice = (struct rule_choice){.game = game, .players = (uint8_t)(2 + rng_below(rng, MAX_SEATS - 1))};
        for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
            const struct rule_info *info = &rule_infos[rule];
            int32_t steps = ((most_tried[rule] ? most_tried[rule] : info->most) - info->least) / info->step;
            choice.given[rule] = game_has_rule(game, rule) && rng_below(rng, 8) < changes_in_eight;
            choice.values[rule] = info->least + info->step * (int32_t)rng_below(rng, (uint32_t)steps + 1);
            choice.given[rule] &= game_allows_value(game, rule, choice.values[rule]);
        }
        choice.given[RULE_ROUNDS] = true;
        choice.values[RULE_ROUNDS] = 1 + (int32_t)rng_below(rng, 3);
    } while (!rules_resolve(&choice, rules, NULL));
}

static bool soak_check_bones(const struct referee *referee, struct error *error)
{
    const struct position *position = &referee->position;
    struct bone_set seen = position->played, all = rules_bones(&position->rules);
    if (referee->discarders != 0)
        set_add(&seen, referee->discard);
    int count = set_count(seen) + position->boneyard;
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        if (set_count(referee->hands[seat]) != position->held[seat])
            return FAIL(error, "seat %d's count is wrong", seat + 1);
        seen = set_or(seen, referee->hands[seat]);
        count += position->held[seat];
    }
    for (uint8_t i = 0; i < position->boneyard; i++)
        set_add(&seen, referee->boneyard[i]);
    return (count == set_count(all) && set_equals(seen, all)) || FAIL(error, "a bone is lost or doubled");
}

static bool soak_play_round(struct table *table, struct rng *rng, struct error *error)
{
    for (table_deal(table); table_position(table)->phase == PHASE_PLAYING;) {
        struct move_list legal;
        referee_moves(&table->referee, &legal);
        if (legal.count == 0 || table->history.count == MAX_TURNS)
            return FAIL(error, "the round does not end");
        // With every bid as likely as a pass, few rounds would last.
        bool passes = legal.moves[0].kind == MOVE_PASS && rng_below(rng, 2) == 0;
        struct move move = legal.moves[passes ? 0 : rng_below(rng, legal.count)];
        if (!table_move(table, table_position(table)->turn, move, error) || !soak_check_bones(&table->referee, error))
            return false;
    }
    return true;
}

// A view need not say which draw finds the engine.
static void soak_drop_engine_notes(struct buffer *view)
{
    for (char *note = view->bytes; (note = strstr(note, "note " NOTE_ENGINE)) != NULL;)
        *note = '#';
}

static bool soak_reads_back(const struct table *table, const char *text, struct error *error)
{
    struct scene scene = {0};
    scene_restart(&scene);
    scene_feed(&scene, text, strlen(text));
    const struct referee *read = &scene.reader->now.known, *own = &table->referee;
    bool same = read->position.phase == PHASE_OVER && read->position.round == own->position.round &&
                set_equals(read->position.played, own->position.played) &&
                memcmp(read->position.scores, own->position.scores, sizeof own->position.scores) == 0 &&
                memcmp(read->position.shows, own->position.shows, own->position.end_count) == 0;
    for (uint8_t seat = 0; seat < own->position.rules.players; seat++)
        same &= set_equals(read->hands[seat], own->hands[seat]);
    if (scene.closed || !same)
        error_set(error, "line %zu does not read back: %s", scene.reader->line, scene.trouble.text);
    scene_free(&scene);
    return same && !scene.closed;
}

int32_t soak_match(uint64_t seed, struct error *error)
{
    struct rng rng = rng_stream(seed, 0);
    struct header header = {.seeded = true, .seed = seed};
    soak_choose_rules(&rng, &header.rules);
    struct table *table = memory_allocate(1, sizeof *table);
    table_open(table, &header);
    bool sound = true;
    while (sound && table_position(table)->phase == PHASE_BETWEEN)
        sound = soak_play_round(table, &rng, error);

    uint8_t seat = (uint8_t)rng_below(&rng, header.rules.players + 1U);
    struct censor censor = {.seat = seat == header.rules.players ? NO_SEAT : seat};
    struct buffer view = {0};
    censor_catch_up(&censor, table->text.bytes, table->text.length, &view);
    if (seed % 2 == 0)
        soak_drop_engine_notes(&view);
    sound = sound && soak_reads_back(table, table->text.bytes, error) && soak_reads_back(table, view.bytes, error);
    int32_t rounds = sound ? table_position(table)->round : 0;
    buffer_free(&view);
    censor_free(&censor);
    table_free(table);
    free(table);
    return rounds;
}
