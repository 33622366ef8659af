#include "ai/playout.h"

#include "ai/simple.h"

// Lays the whole planned train of an opening turn.
static int64_t playout_open_train(struct world *world)
{
    const struct position *position = &world->referee.position;
    uint8_t seat = position->turn;
    struct links hand = links_of(world->referee.hands[seat]);
    int64_t work = playout_rating_work(position, 2);
    struct plan plan;
    plan_find(&hand, position->shows[seat], PLAN_HASTY, &plan);
    for (uint8_t i = 0; i < plan.length; i++)
        world_move(world, (struct move){MOVE_PLAY, plan.bones[i], position->shows[seat], seat});
    return work + plan.length;
}

static int64_t playout_choose(struct world *world, struct move_list *list)
{
    const struct position *position = &world->referee.position;
    if (position->rules.family == FAMILY_TRAIN && position->train.opening_left > 0)
        return playout_open_train(world);
    traits_drop_twins(position, list);
    uint16_t best = 0;
    int64_t work = 0;
    if (list->count > 1) {
        struct outlook outlook;
        float ratings[MAX_MOVES];
        outlook_begin(&outlook, position, &world->tells, world->referee.hands[position->turn], PLAN_HASTY);
        network_rate(world->network, &outlook, list, ratings);
        for (uint16_t i = 1; i < list->count; i++)
            best = ratings[i] > ratings[best] ? i : best;
        work = playout_rating_work(position, list->count);
    }
    world_move(world, list->moves[best]);
    return work;
}

int64_t playout_finish(struct world *world, struct rng *rng)
{
    const struct position *position = &world->referee.position;
    int64_t work = 4;
    for (; position->phase == PHASE_PLAYING; work++) {
        struct move_list list;
        referee_moves(&world->referee, &list);
        if (list.count == 1) {
            world_move(world, list.moves[0]);
        } else if (world->greedy >> position->turn & 1) {
            work += 1 + list.count / 2;
            world_move(world, greedy_choose(position, &list, rng));
        } else {
            work += playout_choose(world, &list);
        }
    }
    return work;
}
