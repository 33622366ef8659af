#include "ai/search/budget.h"

#include "base/clock.h"

#include <stddef.h>

enum {
    STRONG_WORK = 250000,
    MASTER_WORK = 3200000,
    NS_PER_MS = 1000000,
    SPARE_NS = 200000, // for the playout in hand, and the answer
};

struct budget budget_for(const struct player *player, const atomic_bool *stop)
{
    struct budget budget = {.work = INT64_MAX, .playouts = INT64_MAX, .stop = stop};
    if (player->playouts > 0)
        budget.playouts = player->playouts;
    else if (player->kind != PLAYER_FLAT)
        budget.work = player->kind == PLAYER_MASTER ? MASTER_WORK : STRONG_WORK;
    if (player->ms > 0)
        budget.deadline_ns = clock_now_ns() + (int64_t)player->ms * NS_PER_MS - SPARE_NS;
    return budget;
}

struct budget budget_half(const struct budget *budget)
{
    int64_t deadline_ns = budget->deadline_ns == 0 ? 0 : (budget->deadline_ns + clock_now_ns()) / 2;
    return (struct budget){budget->work / 2, budget->playouts / 2, deadline_ns, budget->stop};
}

bool budget_is_cut_off(const struct budget *budget)
{
    return (budget->stop != NULL && atomic_load_explicit(budget->stop, memory_order_relaxed)) ||
           (budget->deadline_ns != 0 && clock_now_ns() >= budget->deadline_ns);
}

bool budget_is_spent(const struct budget *budget)
{
    return budget->work <= 0 || budget->playouts <= 0 || budget_is_cut_off(budget);
}
