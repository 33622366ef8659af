#include "ai/search/playout.h"

#include "ai/eval/simple.h"
#include "ai/eval/twins.h"

enum { MOST_HELD_BACK = 6 };

// Makes the best-rated move of a list, and returns it.
static struct move playout_pick(struct world *world, const struct move_list *list, int64_t *work)
{
    uint16_t best = 0;
    if (list->count > 1) {
        struct situation situation = world_situation(world);
        float ratings[MAX_MOVES];
        *work += evaluate_moves(&world->evaluator, &situation, list, EFFORT_HASTY, ratings);
        for (uint16_t i = 1; i < list->count; i++)
            best = ratings[i] > ratings[best] ? i : best;
    }
    world_move(world, list->moves[best]);
    return list->moves[best];
}

// Lays the planned train of an opening turn. Its last bones may be worth keeping, to play later instead of drawing;
// but few players do that, so only the searching seat considers it.
static void playout_open_train(struct world *world, struct move_list *list, int64_t *work)
{
    const struct position *position = &world->referee.position;
    uint8_t seat = position->turn;
    struct links hand = links_of(world->referee.hands[seat]);
    struct longest_train plan;
    *work += 2 * longest_train_work(position);
    longest_train_find(&hand, position->shows[seat], LONGEST_TRAIN_HASTY, &plan);
    list->moves[1] = (struct move){.kind = MOVE_STOP};
    for (uint8_t i = 0; i < plan.length; i++, ++*work) {
        list->moves[0] = move_play(plan.bones[i], position->shows[seat], seat);
        list->count = seat == world->seat && position->train.chaining && plan.length - i <= MOST_HELD_BACK ? 2 : 1;
        if (playout_pick(world, list, work).kind == MOVE_STOP)
            return;
    }
}

int64_t playout_step(struct world *world, struct rng *rng)
{
    const struct position *position = &world->referee.position;
    struct move_list list;
    int64_t work = 1;
    referee_moves(&world->referee, &list);
    if (list.count == 1) {
        world_move(world, list.moves[0]);
    } else if (world->greedy >> position->turn & 1) {
        work += 1 + (position->rules.ends == ENDS_NONE ? list.count / 2 : list.count);
        world_move(world, greedy_choose(position, &world->referee.hands[position->turn], &list, rng));
    } else if (longest_train_is_due(position)) {
        playout_open_train(world, &list, &work);
    } else {
        twins_drop(position, &list);
        playout_pick(world, &list, &work);
    }
    return work;
}

int64_t playout_finish(struct world *world, struct rng *rng)
{
    int64_t work = 4;
    while (world->referee.position.phase == PHASE_PLAYING)
        work += playout_step(world, rng);
    return work;
}
