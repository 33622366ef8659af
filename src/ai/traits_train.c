// The traits of a move in Mexican Train.
#include "ai/traits_family.h"

#include <string.h>

_Static_assert((int)TRAIN_ENDS_TURN < (int)TRAIT_COUNT, "train traits must fit");

// The best chain after a move. Most moves shed a spare or follow the plan, and need no new search.
static void traits_replan(const struct outlook *outlook, struct move move, uint8_t from, struct plan *plan)
{
    const struct plan *old = &outlook->plan;
    bool plays = move.kind == MOVE_PLAY, own = plays && move.end == outlook->seat;
    bool follows = own && move.bone == old->bones[0];
    if (!follows && (own || (plays && memchr(old->bones, move.bone, old->length) != NULL))) {
        plan_find(&outlook->hand, from, outlook->plan_steps, plan);
        return;
    }
    plan->length = (uint8_t)(old->length - follows);
    plan->pips = (int16_t)(old->pips - (follows ? bone_pips(move.bone) : 0));
    memcpy(plan->bones, old->bones + follows, plan->length);
}

static void traits_of_spares(const struct outlook *outlook, const struct links *spares, uint32_t shared_numbers,
                             float traits[static TRAIT_COUNT])
{
    int doubles = 0, fitting = 0, junctions = 0, numbers = 0, odds = 0;
    FOR_EACH_BIT (number, outlook->numbers) {
        uint32_t links = spares->to[number];
        int held = links != 0;
        doubles += (int)(links >> number & 1);
        fitting += held & (int)(shared_numbers >> number);
        junctions += (links & (links - 1)) != 0;
        numbers += held;
        odds += held * outlook->others[number];
    }
    traits[TRAIN_SPARE_DOUBLES] = (float)doubles;
    traits[TRAIN_SPARES_FIT] = (float)fitting / 2;
    traits[TRAIN_SPARE_LINKS] = (float)junctions / 2;
    traits[TRAIN_SPARE_NUMBERS] = (float)numbers / 4;
    traits[TRAIN_SPARE_ODDS] = (float)odds * outlook->per_unseen * 2;
}

static void traits_of_laying(const struct outlook *outlook, const struct position *after, struct move move,
                             const struct links *spares, float traits[static TRAIT_COUNT])
{
    uint8_t far = move_far(move);
    bool own = move.end == outlook->seat, mexican = move.end == after->rules.players;
    traits[TRAIN_OWN] = own;
    traits[TRAIN_MEXICAN] = mexican;
    traits[TRAIN_UNMARKS] = (float)(own && (outlook->position->train.marked >> outlook->seat & 1));
    traits[TRAIN_OUT] = (float)(after->held[outlook->seat] == 0);
    if (far == move.near && outlook->mine[far] + outlook->others[far] > 0) {
        traits[outlook->mine[far] > 0 ? TRAIN_COVERED : TRAIN_BARE] = 1;
        traits[TRAIN_COVER_FREE] = (float)((own ? outlook->hand.to[far] : spares->to[far]) != 0);
    }
    if (own)
        return;
    struct plan run;
    plan_find(spares, far, PLAN_HASTY, &run);
    traits[TRAIN_SPARE_RUN] = (float)run.length / 2;
    if (mexican)
        return;
    traits[TRAIN_OWNER_HELD] = 2.0F / (float)(after->held[move.end] + 1);
    traits[TRAIN_OWNER_LACKS_FAR] = trait_bit(outlook->tells->lacks[move.end], far);
}

// The numbers that a seat could play on when its turn comes, if nothing changed.
static uint32_t traits_numbers_for(const struct position *after, uint8_t seat)
{
    const struct train_state *train = &after->train;
    if (train->bare_count > 0)
        return 1U << after->shows[train->bare[0]];
    return tells_numbers(after, train->marked | 1U << seat | 1U << after->rules.players);
}

void traits_of_train(const struct outlook *outlook, struct move move, float traits[static TRAIT_COUNT])
{
    struct position after = *outlook->position;
    position_apply(&after, move);
    uint8_t seat = outlook->seat, tail = after.shows[seat];
    struct plan plan;
    traits_replan(outlook, move, tail, &plan);
    struct links spares = outlook->hand;
    for (uint8_t i = 0; i < plan.length; i++) {
        links_flip(&spares, plan.bones[i]);
        tail = (uint8_t)(bone_pips(plan.bones[i]) - tail);
        traits[TRAIN_TAIL_DOUBLE] = bone_is_double(plan.bones[i]);
        traits[TRAIN_CHAIN_DOUBLES] += traits[TRAIN_TAIL_DOUBLE];
    }
    uint32_t shared = tells_numbers(&after, (after.train.marked & ~(1U << seat)) | 1U << after.rules.players);
    uint32_t usable = (shared | 1U << after.shows[seat]) & outlook->numbers;

    traits[TRAIT_FOLLOW] = (float)__builtin_popcount(usable) / 2;
    traits[TRAIT_STUCK] = (float)(usable == 0);
    traits[TRAIT_NEXT_STUCK] = outlook_stuck_chance(outlook, outlook->next, traits_numbers_for(&after, outlook->next));
    traits[TRAIN_LEADER_STUCK] =
        outlook_stuck_chance(outlook, outlook->leader, traits_numbers_for(&after, outlook->leader));
    traits[TRAIN_CHAIN] = (float)plan.length / 3;
    traits[TRAIN_CHAIN_PIPS] = (float)plan.pips * outlook->per_pip / 2;
    traits[TRAIN_NO_CHAIN] = (float)(plan.length == 0);
    traits[TRAIN_SPARES] = (float)(after.held[seat] - plan.length) / 3;
    traits[TRAIN_TAIL_UNSEEN] = (float)outlook->others[tail] * outlook->per_pip * 4;
    traits[TRAIN_MARKED] = trait_bit(after.train.marked, seat);
    traits[TRAIN_OPENING] = traits_is_opening(outlook->position);
    traits[TRAIN_ENDS_TURN] = (float)(move.kind == MOVE_STOP);
    traits_of_spares(outlook, &spares, shared, traits);
    if (move.kind == MOVE_PLAY)
        traits_of_laying(outlook, &after, move, &spares, traits);
}
