#include "ai/bout.h"
#include "base/memory.h"
#include "text/typed_rules.h"

#include <stdlib.h>
#include <string.h>

const char *const bout_tables[BOUT_TABLE_COUNT] = {
    "block 2",
    "draw 2",
    "partners 4",
    "cuban 4",
    "jamaican 4",
    "fives 2",
    "muggins 3",
    "fives-threes 2",
    "bergen 2",
    "matador 2",
    "train 4",
    "chickenfoot 4",
    "draw 3 draw=free reserve=2",
    "fives 4 teams=yes out=both draw=one target=20",
    "matador 2 set=18 hand=5",
    "jamaican 4 love=yes capicu=1",
    "train 2 set=6 opening=single cover=free last-double=cover",
    "train 8 set=9",
    "chickenfoot 2 set=6 arms=6",
    "dominican 4",
    "puerto-rican 4",
    "brazilian 4",
    "six-love 4",
    "cutthroat 3",
    "threes 2",
    "42 4",
    "42-family 4 sevens=yes nello-doubles=choice",
    "42 4 all-pass=forced scoring=points",
    "moon 3 all-pass=forced",
    "train 2 set=6 hand=3 engine=dealt draw=until own-first=yes unmark=any",
    "chickenfoot 3 set=6 hand=4 engine=highest draw=until",
};

static void bout_require(bool ok, const struct error *error)
{
    if (ok)
        return;
    fprintf(stderr, "%s\n", error->text);
    abort();
}

struct rules bout_rules(const char *table)
{
    char *words = memory_copy_text(table), *rest = words;
    struct rule_choice choice = {0};
    struct rules rules;
    struct error error;
    bout_require(game_find(strsep(&rest, " "), &choice.game, &error), &error);
    choice.players = (uint8_t)strtol(strsep(&rest, " "), NULL, 10);
    while (rest != NULL) {
        const char *name = strsep(&rest, "=");
        bout_require(rule_choice_set(&choice, name, strsep(&rest, " "), &error), &error);
    }
    bout_require(rules_resolve(&choice, &rules, &error), &error);
    free(words);
    return rules;
}

struct player bout_player(const char *text)
{
    struct player player;
    struct error error;
    bout_require(player_parse(text, &player, &error), &error);
    return player;
}

struct reader *bout_read(const char *text)
{
    char *lines = memory_copy_text(text);
    struct reader *reader = reader_new(true);
    struct error error;
    bout_require(reader_line(reader, "bones 1", &error), &error);
    for (char *rest = lines; rest != NULL;)
        bout_require(reader_line(reader, strsep(&rest, "\n"), &error), &error);
    bout_require(reader_finish(reader, &error), &error);
    free(lines);
    return reader;
}

void bout_redeal(struct bout *bout)
{
    struct rules rules = bout->referee.position.rules;
    position_start(&bout->referee.position, &rules, NULL);
    referee_deal(&bout->referee, &bout->deal);
    history_begin(&bout->history, &bout->referee.position);
}

void bout_open(struct bout *bout, const char *table, uint64_t seed)
{
    struct rules rules = bout_rules(table);
    position_start(&bout->referee.position, &rules, NULL);
    deal_from_seed(&bout->deal, &bout->referee.position, seed);
    bout->rng = rng_stream(seed, 0);
    bout_redeal(bout);
}

bool bout_is_on(const struct bout *bout)
{
    return bout->referee.position.phase == PHASE_PLAYING;
}

struct view bout_view(const struct bout *bout)
{
    return referee_view(&bout->referee, &bout->history, bout->referee.position.turn);
}

struct move bout_ask(const struct bout *bout, const struct player *player, struct rng *rng)
{
    struct view view = bout_view(bout);
    struct move_list legal;
    referee_moves(&bout->referee, &legal);
    return player->kind == PLAYER_ORACLE ? ai_choose_oracle(player, &bout->referee, &legal, rng)
                                         : ai_choose(player, &view, &legal, rng, NULL);
}

void bout_move(struct bout *bout, struct move move)
{
    uint8_t seat = bout->referee.position.turn;
    history_add(&bout->history, seat, referee_move(&bout->referee, move));
}

struct move bout_step(struct bout *bout, const struct player *player)
{
    struct move move = bout_ask(bout, player, &bout->rng);
    bout_move(bout, move);
    return move;
}
