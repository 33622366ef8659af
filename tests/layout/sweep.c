#include "layout/sweep.h"

#include "base/memory.h"
#include "layout/audit.h"
#include "layout/rounds.h"
#include "tui/felt/table_draw.h"

#include <stdlib.h>

static struct rules sweep_rules(uint64_t seed, struct rng *rng)
{
    // The games that branch are the hardest, and so come up most.
    static const enum game extra[] = {GAME_FIVES, GAME_FIVES, GAME_CHICKENFOOT, GAME_CHICKENFOOT, GAME_TRAIN};
    // The games of tricks come last, and have a test of their own.
    uint64_t pick = seed % (GAME_42 + COUNT_OF(extra));
    enum game game = pick < GAME_42 ? (enum game)pick : extra[pick - GAME_42];
    int set = 6 + 3 * (int)rng_below(rng, 5);
    const struct game_info *info = &game_infos[game];
    int players = info->least_players + (int)rng_below(rng, info->most_players - info->least_players + 1U);
    if (set == 6 && players > 4)
        players = 4;
    // Dealing nearly every bone makes the longest tables.
    int most = (bones_in_set((uint8_t)set) - 1) / players;
    struct rules rules = random_round_rules(game, set, players, rng_below(rng, 2) == 0 ? most : (most + 1) / 2);
    if (game == GAME_CHICKENFOOT && rng_below(rng, 3) == 0)
        rules.arms = 6;
    if (rules.family == FAMILY_LINE)
        rules.target = MAX_TARGET;
    return rules;
}

static struct layout_size sweep_size(struct rng *rng)
{
    static const struct layout_size usual[] = {{.cols = 40, .rows = 10},
                                               {.cols = 80, .rows = 12},
                                               {.cols = 120, .rows = 30},
                                               {.cols = 160, .rows = 33, .digits = true}};
    uint32_t pick = rng_below(rng, 8);
    if (pick < COUNT_OF(usual))
        return usual[pick];
    uint32_t reach = pick < 6 ? 8 : 40;
    return (struct layout_size){.cols = 40 + (int)rng_below(rng, 4 * reach), .rows = 10 + (int)rng_below(rng, reach)};
}

bool sweep_round(uint64_t seed, struct buffer *report)
{
    struct rng rng = rng_stream(seed, 2);
    struct rules rules = sweep_rules(seed, &rng);
    struct layout_size size = sweep_size(&rng);
    struct random_round *round = memory_allocate(1, sizeof *round);
    random_round_deal(round, &rules, seed);
    size.anticlockwise = seed % 2 == 1;
    struct settings settings = {.digits = size.digits, .anticlockwise = size.anticlockwise};
    struct naming naming;
    naming_make(&naming, &(struct header){.rules = rules}, 0);
    struct table_scene scene = {.position = &round->referee.position,
                                .history = &round->history,
                                .settings = &settings,
                                .naming = &naming,
                                .boneyard = true,
                                .slide = 1};
    struct canvas canvas = {.unicode = true, .colour = true};
    canvas_reset(&canvas, size.cols, size.rows);
    struct layout *layout = layout_new();
    const char *fault = NULL;
    do {
        table_draw(layout, &canvas, canvas.clip, &scene);
        fault = audit_table(&canvas, layout_picture(layout, scene.history, size), scene.position, scene.history);
    } while (fault == NULL && random_round_play(round));
    if (fault != NULL) {
        buffer_printf(report, "round %ju, %s on double-%u at %dx%d, turn %u: %s\n", (uintmax_t)seed,
                      game_infos[rules.game].name, rules.set, size.cols, size.rows, round->history.count, fault);
        scene.outlined = true;
        table_draw(layout, &canvas, canvas.clip, &scene);
        canvas_write_text(&canvas, report);
    }
    layout_free(layout);
    canvas_free(&canvas);
    free(round);
    return fault == NULL;
}
