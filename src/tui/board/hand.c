#include "tui/board/hand.h"

#include "ai/facts/longest_train.h"
#include "rules/tricks.h"

#include <string.h>
#include <sys/param.h>

int hand_index(const struct hand *hand, uint8_t bone)
{
    const uint8_t *found = memchr(hand->order.bones, bone, hand->order.count);
    return found ? (int)(found - hand->order.bones) : -1;
}

// Keeps, in their order, the first `count` bones that are still held, and adds the rest of `held`, highest first.
static void hand_keep(struct hand *hand, uint8_t count, struct bone_set held)
{
    struct hand_order *order = &hand->order;
    order->count = 0;
    for (uint8_t i = 0; i < count; i++)
        if (set_has(held, order->bones[i])) {
            set_remove(&held, order->bones[i]);
            order->bones[order->count++] = order->bones[i];
        }
    for (int bone = MAX_BONES - 1; bone >= 0; bone--)
        if (set_has(held, (uint8_t)bone))
            order->bones[order->count++] = (uint8_t)bone;
}

// Until trumps are named, they are those that are chosen, or else the longest suit.
static enum contract hand_contract(const struct hand *hand, const struct view *view)
{
    if (view->position->bidding.stage == TRICK_PLAYING)
        return view->position->bidding.contract;
    bool is_chosen =
        hand->has_move && hand->move.kind == MOVE_CONTRACT && view->position->bidding.stage == TRICK_NAMING;
    return (enum contract)(is_chosen ? hand->move.call : trick_longest_suit(view->hand));
}

static void hand_sort(struct hand *hand, const struct view *view)
{
    uint8_t *bones = hand->order.bones, first = 0;
    if (hand->sort == SORT_TRUMPS)
        first = trick_sort(hand_contract(hand, view), view->hand, bones);
    if (hand->sort == SORT_TRAIN && !view->position->awaits_engine)
        first = longest_train_of(view->hand, view->position->shows[view->seat], bones);
    for (int pips = 2 * MAX_NUMBER; pips >= 0 && hand->sort == SORT_WEIGHT; pips--)
        FOR_EACH_BONE (bone, view->hand)
            if (bone_pips(bone) == pips)
                bones[first++] = bone;
    hand_keep(hand, first, view->hand);
}

// The sort that suits the game best.
static enum hand_sort hand_own_sort(const struct view *view, const struct settings *settings)
{
    if (rules_have_tricks(&view->position->rules))
        return SORT_TRUMPS;
    return rules_have_trains(&view->position->rules) && settings->plan_train && view->seat != NO_SEAT ? SORT_TRAIN
                                                                                                      : SORT_NUMBER;
}

void hand_reset(struct hand *hand, const struct view *view, const struct settings *settings)
{
    hand->sort = hand_own_sort(view, settings);
    hand->has_move = false;
    hand->chosen = BONE_UNKNOWN;
}

void hand_begin(struct hand *hand, const struct view *view, const struct hand_order *saved)
{
    hand->order = *saved;
    hand->arranged = saved->count > 0;
    hand->fresh = (struct bone_set){{0}};
    if (hand->arranged)
        hand_keep(hand, saved->count, view->hand);
    else
        hand_sort(hand, view);
}

void hand_sort_next(struct hand *hand, const struct view *view, const struct settings *settings)
{
    if (!hand->arranged && hand->sort == SORT_WEIGHT)
        hand->sort = hand_own_sort(view, settings);
    else if (!hand->arranged)
        hand->sort = hand->sort == SORT_NUMBER ? SORT_WEIGHT : SORT_NUMBER;
    hand->arranged = false;
    hand_sort(hand, view);
}

// How many bones, from the left, follow on from the player's own train. Fills in each one's near half.
static uint8_t hand_chain(const struct hand *hand, const struct view *view, uint8_t near[static MAX_BONES])
{
    if (!rules_have_trains(&view->position->rules) || view->seat == NO_SEAT || view->position->awaits_engine ||
        (!hand->arranged && hand->sort != SORT_TRAIN))
        return 0;
    uint8_t length = 0;
    for (uint8_t number = view->position->shows[view->seat];
         length < hand->order.count && set_has(bone_suits[number], hand->order.bones[length]); length++) {
        near[length] = number;
        number = (uint8_t)(bone_pips(hand->order.bones[length]) - number);
    }
    return length;
}

void hand_choose_move(struct hand *hand, struct move move)
{
    hand->move = move;
    hand->has_move = true;
    if (move_takes_bone(move))
        hand->chosen = move.bone;
}

const struct move *hand_other_move(const struct hand *hand)
{
    for (const struct move *move = hand->legal.moves; move < hand->legal.moves + hand->legal.count; move++)
        if (move->kind == MOVE_DRAW || move->kind == MOVE_PASS || move->kind == MOVE_STOP)
            return move;
    return NULL;
}

// In Mexican Train, the next bone of a planned train is first shown on that train, and a spare elsewhere.
void hand_choose_bone(struct hand *hand, const struct view *view, uint8_t bone)
{
    uint8_t near[MAX_BONES];
    bool is_next = hand_chain(hand, view, near) > 0 && hand->order.bones[0] == bone;
    hand->chosen = bone;
    if (hand->legal.count > 0 && position_awaits_call(view->position))
        return;
    hand->has_move = false;
    for (uint16_t i = 0; i < hand->legal.count; i++) {
        struct move move = hand->legal.moves[i];
        bool trains = rules_have_trains(&view->position->rules);
        bool better = !hand->has_move || (trains && (is_next ? move.end : hand->move.end) == view->seat);
        if (move_takes_bone(move) && move.bone == bone && better)
            hand_choose_move(hand, move);
    }
    if (hand->legal.count > 0 && !move_takes_bone(hand->legal.moves[0]))
        hand_choose_move(hand, hand->legal.moves[0]);
}

static void hand_note_draws(struct hand *hand, const struct view *view)
{
    const struct history *history = view->history;
    if (history->count > 0 && history->turns[history->count - 1].seat == view->seat &&
        history->turns[history->count - 1].move.kind == MOVE_PLAY)
        hand->fresh = (struct bone_set){{0}};
    FOR_EACH_BONE (bone, view->hand)
        if (hand_index(hand, bone) < 0) {
            hand->fresh = (struct bone_set){{0}};
            set_add(&hand->fresh, bone);
            hand->chosen = hand->unaided ? BONE_UNKNOWN : bone;
        }
}

// Unaided, only a pass or a draw is chosen to begin with.
static void hand_begin_call(struct hand *hand, const struct view *view)
{
    struct move plain = trick_plain_choice(view->hand, &hand->legal);
    hand->chosen = BONE_UNKNOWN;
    hand->typed = 0;
    if (!hand->unaided || plain.kind == MOVE_PASS || plain.kind == MOVE_DRAW)
        hand_choose_move(hand, plain);
}

void hand_follow(struct hand *hand, const struct view *view, bool own_turn)
{
    hand_note_draws(hand, view);
    hand_keep(hand, hand->order.count, view->hand);
    hand->has_move = false;
    if (hand_sorts_itself(hand))
        hand_sort(hand, view);
    hand->legal.count = 0;
    if (own_turn)
        position_moves(view->position, view->hand, &hand->legal);
    if (own_turn && rules_have_tricks(&view->position->rules) && hand->legal.moves[0].kind != MOVE_PLAY) {
        hand_begin_call(hand, view);
        return;
    }
    uint8_t was = hand_index(hand, hand->chosen) >= 0 ? hand->chosen : BONE_UNKNOWN;
    hand_choose_bone(hand, view, was);
    for (uint8_t i = 0; own_turn && !hand->unaided && !hand->has_move && i < hand->order.count; i++)
        hand_choose_bone(hand, view, hand->order.bones[i]);
}

bool hand_choose_end(struct hand *hand, uint8_t end)
{
    if (hand->has_move && hand->move.kind == MOVE_PLAY && hand->move.end == end)
        return true; // a matador stays the way round that it is shown
    for (uint16_t i = 0; i < hand->legal.count; i++) {
        struct move move = hand->legal.moves[i];
        if (move.kind == MOVE_PLAY && move.bone == hand->chosen && move.end == end) {
            hand_choose_move(hand, move);
            return true;
        }
    }
    return false;
}

static int hand_wrap(int index, int step, int count)
{
    if (index < 0)
        return step > 0 ? 0 : count - 1;
    return (index + step + count) % count;
}

void hand_step_bone(struct hand *hand, const struct view *view, int step)
{
    if (hand->order.count > 0)
        hand_choose_bone(hand, view,
                         hand->order.bones[hand_wrap(hand_index(hand, hand->chosen), step, hand->order.count)]);
}

// Steps through the plays in the order of the hand: all of them, or just those of one bone.
static bool hand_step_among(struct hand *hand, int step, bool any_bone)
{
    struct move_list plays = {0};
    for (uint8_t place = 0; place < hand->order.count; place++)
        for (uint16_t i = 0; i < hand->legal.count; i++) {
            struct move move = hand->legal.moves[i];
            if (move_takes_bone(move) && move.bone == hand->order.bones[place] &&
                (any_bone || move.bone == hand->chosen))
                plays.moves[plays.count++] = move;
        }
    if (plays.count > 0)
        hand_choose_move(
            hand, plays.moves[hand_wrap(hand->has_move ? move_list_find(&plays, hand->move) : -1, step, plays.count)]);
    return plays.count > 1;
}

bool hand_step_end(struct hand *hand, int step)
{
    return hand_step_among(hand, step, false);
}

void hand_step_play(struct hand *hand, int step)
{
    hand_step_among(hand, step, true);
}

void hand_choose_call(struct hand *hand, const struct view *view, int index)
{
    hand_choose_move(hand, hand->legal.moves[index]);
    hand->typed = 0;
    if (hand_sorts_itself(hand))
        hand_sort(hand, view);
}

// It does not go round, so one step back from a pass is not the highest bid.
void hand_step_call(struct hand *hand, const struct view *view, int step)
{
    int index = hand->has_move ? move_list_find(&hand->legal, hand->move) + step : 0;
    hand_choose_call(hand, view, MAX(MIN(index, hand->legal.count - 1), 0));
}

// The first call whose number begins with those digits, or -1.
static int hand_find_call(const struct hand *hand, int digits)
{
    for (int i = 0; i < hand->legal.count; i++) {
        struct move move = hand->legal.moves[i];
        int number = move.kind == MOVE_BID ? bid_points(move.call) : move.call;
        while (number > 9 && number > digits)
            number /= 10;
        if (number == digits && (move.kind == MOVE_BID || (move.kind == MOVE_CONTRACT && move.call < CONTRACT_DOUBLES)))
            return i;
    }
    return -1;
}

void hand_type_call(struct hand *hand, const struct view *view, int digit)
{
    int digits = 10 * hand->typed + digit;
    digits = hand_find_call(hand, digits) >= 0 ? digits : digit;
    if (hand_find_call(hand, digits) < 0)
        return;
    hand_choose_call(hand, view, hand_find_call(hand, digits));
    hand->typed = (uint8_t)digits;
}

void hand_place(struct hand *hand, int index)
{
    uint8_t *bones = hand->order.bones;
    int from = hand_index(hand, hand->chosen);
    if (from < 0 || index < 0 || index >= hand->order.count)
        return;
    for (int step = index > from ? 1 : -1; from != index; from += step)
        bones[from] = bones[from + step];
    bones[index] = hand->chosen;
    hand->arranged = true;
}

uint64_t hand_choices(const struct hand *hand)
{
    uint64_t ends = 0;
    for (uint16_t i = 0; i < hand->legal.count; i++) {
        struct move move = hand->legal.moves[i];
        if (move.kind == MOVE_PLAY && move.bone == hand->chosen && move.end != NO_END)
            ends |= UINT64_C(1) << move.end;
    }
    return ends;
}

static uint8_t hand_most_held(const struct view *view)
{
    const struct history *history = view->history;
    int held = history->opening.held[view->seat], most = held;
    for (const struct turn *turn = history->turns; turn < history->turns + history->count; turn++) {
        held += turn->seat != view->seat ? 0 : (turn->move.kind == MOVE_DRAW) - move_takes_bone(turn->move);
        most = MAX(most, held);
    }
    return (uint8_t)most;
}

// A trump stands with its trump half first.
static void hand_mark_trumps(const struct hand *hand, const struct view *view, struct hand_scene *scene)
{
    enum contract contract = hand_contract(hand, view);
    bool is_named =
        view->position->bidding.stage == TRICK_PLAYING || (hand->has_move && hand->move.kind == MOVE_CONTRACT);
    scene->trumps = set_and(view->hand, trick_bones(is_named ? trick_trumps(contract) : 0));
    for (uint8_t i = 0; i < scene->count && contract < CONTRACT_DOUBLES && (is_named || hand_sorts_itself(hand)); i++)
        if (set_has(bone_suits[contract], scene->bones[i]))
            scene->first[i] = contract;
    scene->unkeyed = hand->legal.count > 0 && position_awaits_call(view->position);
}

void hand_fill_scene(const struct hand *hand, const struct view *view, const struct settings *settings,
                     struct hand_scene *scene)
{
    *scene = (struct hand_scene){.settings = settings,
                                 .set = view->position->rules.set,
                                 .count = hand->order.count,
                                 .most = hand_most_held(view),
                                 .has_train = rules_have_trains(&view->position->rules),
                                 .chosen = hand_index(hand, hand->chosen),
                                 .fresh = hand->fresh};
    for (uint8_t i = 0; i < scene->count; i++) {
        scene->bones[i] = hand->order.bones[i];
        scene->first[i] = bone_high(scene->bones[i]);
    }
    scene->planned = hand_chain(hand, view, scene->first);
    if (rules_have_tricks(&view->position->rules))
        hand_mark_trumps(hand, view, scene);
    if (hand->legal.count == 0 || !settings->mark_playable ||
        (rules_have_tricks(&view->position->rules) && hand->legal.moves[0].kind != MOVE_PLAY))
        return;
    scene->dull = view->hand;
    for (uint16_t i = 0; i < hand->legal.count; i++)
        if (hand->legal.moves[i].kind == MOVE_PLAY)
            set_remove(&scene->dull, hand->legal.moves[i].bone);
}
