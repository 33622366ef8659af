// The features of a move in Mexican Train.
#include "ai/families/ai_family.h"

#include <string.h>

_Static_assert((int)TRAIN_ENDS_TURN < (int)FEATURE_COUNT, "train features must fit");

// The best chain after a move. Most moves shed a spare or follow the plan, and need no new search.
static void features_replan(const struct outlook *outlook, struct move move, uint8_t from, struct longest_train *plan)
{
    const struct longest_train *old = &outlook->plan;
    bool plays = move.kind == MOVE_PLAY, own = plays && move.end == outlook->seat;
    bool follows = own && move.bone == old->bones[0];
    if (!follows && (own || (plays && memchr(old->bones, move.bone, old->length) != NULL))) {
        longest_train_find(&outlook->hand, from, outlook->plan_steps, plan);
        return;
    }
    plan->length = (uint8_t)(old->length - follows);
    plan->pips = (int16_t)(old->pips - (follows ? bone_pips(move.bone) : 0));
    memcpy(plan->bones, old->bones + follows, plan->length);
}

static void features_of_spares(const struct outlook *outlook, const struct links *spares, uint32_t shared_numbers,
                               float features[static FEATURE_COUNT])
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
    features[TRAIN_SPARE_DOUBLES] = (float)doubles;
    features[TRAIN_SPARES_FIT] = (float)fitting / 2;
    features[TRAIN_SPARE_LINKS] = (float)junctions / 2;
    features[TRAIN_SPARE_NUMBERS] = (float)numbers / 4;
    features[TRAIN_SPARE_ODDS] = (float)odds * outlook->per_unseen * 2;
}

static void features_of_laying(const struct outlook *outlook, const struct position *after, struct move move,
                               const struct links *spares, float features[static FEATURE_COUNT])
{
    uint8_t far = move_far(move);
    bool own = move.end == outlook->seat, mexican = move.end == after->rules.players;
    features[TRAIN_OWN] = own;
    features[TRAIN_MEXICAN] = mexican;
    features[TRAIN_UNMARKS] = (float)(own && (outlook->position->train.marked >> outlook->seat & 1));
    features[TRAIN_OUT] = (float)(after->held[outlook->seat] == 0);
    if (far == move.near && outlook->mine[far] + outlook->others[far] > 0) {
        features[outlook->mine[far] > 0 ? TRAIN_COVERED : TRAIN_BARE] = 1;
        features[TRAIN_COVER_FREE] = (float)((own ? outlook->hand.to[far] : spares->to[far]) != 0);
    }
    if (own)
        return;
    struct longest_train run;
    longest_train_find(spares, far, LONGEST_TRAIN_HASTY, &run);
    features[TRAIN_SPARE_RUN] = (float)run.length / 2;
    if (mexican)
        return;
    features[TRAIN_OWNER_HELD] = 2.0F / (float)(after->held[move.end] + 1);
    features[TRAIN_OWNER_LACKS_FAR] = feature_bit(outlook->memory->lacks[move.end], far);
}

// The numbers that a seat could play on when its turn comes, if nothing changed.
static uint32_t features_numbers_for(const struct position *after, uint8_t seat)
{
    const struct train_state *train = &after->train;
    if (train->bare_count > 0)
        return 1U << after->shows[train->bare[0]];
    return round_memory_numbers(after, train->marked | 1U << seat | 1U << after->rules.players);
}

void ai_train_features(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT])
{
    struct position after = *outlook->position;
    position_apply(&after, move);
    uint8_t seat = outlook->seat, tail = after.shows[seat];
    struct longest_train plan;
    features_replan(outlook, move, tail, &plan);
    struct links spares = outlook->hand;
    for (uint8_t i = 0; i < plan.length; i++) {
        links_flip(&spares, plan.bones[i]);
        tail = (uint8_t)(bone_pips(plan.bones[i]) - tail);
        features[TRAIN_TAIL_DOUBLE] = bone_is_double(plan.bones[i]);
        features[TRAIN_CHAIN_DOUBLES] += features[TRAIN_TAIL_DOUBLE];
    }
    uint32_t shared = round_memory_numbers(&after, (after.train.marked & ~(1U << seat)) | 1U << after.rules.players);
    uint32_t usable = (shared | 1U << after.shows[seat]) & outlook->numbers;

    features[FEATURE_FOLLOW] = (float)__builtin_popcount(usable) / 2;
    features[FEATURE_STUCK] = (float)(usable == 0);
    features[FEATURE_NEXT_STUCK] =
        outlook_stuck_chance(outlook, outlook->next, features_numbers_for(&after, outlook->next));
    features[TRAIN_LEADER_STUCK] =
        outlook_stuck_chance(outlook, outlook->leader, features_numbers_for(&after, outlook->leader));
    features[TRAIN_CHAIN] = (float)plan.length / 3;
    features[TRAIN_CHAIN_PIPS] = (float)plan.pips * outlook->per_pip / 2;
    features[TRAIN_NO_CHAIN] = (float)(plan.length == 0);
    features[TRAIN_SPARES] = (float)(after.held[seat] - plan.length) / 3;
    features[TRAIN_TAIL_UNSEEN] = (float)outlook->others[tail] * outlook->per_pip * 4;
    features[TRAIN_MARKED] = feature_bit(after.train.marked, seat);
    features[TRAIN_OPENING] = longest_train_is_due(outlook->position);
    features[TRAIN_ENDS_TURN] = (float)(move.kind == MOVE_STOP);
    features_of_spares(outlook, &spares, shared, features);
    if (move.kind == MOVE_PLAY)
        features_of_laying(outlook, &after, move, &spares, features);
}
