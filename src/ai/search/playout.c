#include "ai/search/playout.h"

#include "ai/eval/simple.h"
#include "ai/eval/twins.h"

static int64_t playout_choose(struct world *world, struct move_list *list)
{
    struct situation situation = world_situation(world);
    if (longest_train_is_due(situation.position)) {
        struct rated_opening best;
        int64_t work = evaluate_openings(world->evaluator, &situation, NULL, EFFORT_HASTY, &best);
        world_open(world, &best.opening);
        return work + best.opening.count;
    }
    float ratings[MAX_MOVES];
    uint16_t best = 0;
    int64_t work = evaluate_moves(world->evaluator, &situation, list, ratings);
    for (uint16_t i = 1; i < list->count; i++)
        best = ratings[i] > ratings[best] ? i : best;
    world_move(world, list->moves[best]);
    return work;
}

int64_t playout_run(struct world *world, int choices, struct rng *rng)
{
    const struct position *position = &world->referee.position;
    int64_t work = 4;
    for (; position->phase == PHASE_PLAYING && choices > 0; work++) {
        struct move_list list;
        referee_moves(&world->referee, &list);
        if (list.count > 1 && (world->greedy >> position->turn & 1)) {
            work += 1 + (position->rules.ends == ENDS_NONE ? list.count / 2 : list.count);
            world_move(world, greedy_choose(position, &world->referee.hands[position->turn], &list, rng));
            continue;
        }
        if (list.count > 1)
            twins_drop(position, &list);
        if (list.count == 1) {
            world_move(world, list.moves[0]);
            continue;
        }
        choices -= position->turn == world->seat;
        work += playout_choose(world, &list);
    }
    return work;
}
