// Texas 42 and Moon: each seat bids once, the bidder names trumps, and seven tricks follow.
#include "rules/families/trick_family.h"

static void trick_open(struct position *position)
{
    position->bidding = (struct trick_state){.contract = CONTRACT_NO_TRUMPS};
}

static bool trick_bids_last(const struct position *position)
{
    return seat_after(position, position->turn) == position->leader;
}

uint8_t trick_fixed_bid(const struct position *position, enum bid_style style)
{
    uint8_t marks = style == BID_PLUNGE ? position->rules.plunge : position->rules.splash;
    uint8_t step = bid_step(marks * MARK_POINTS), standing = position->bidding.bid;
    return marks == 0 || step > standing ? step : (uint8_t)(standing + 1);
}

static struct move *trick_add_bid(struct move *next, unsigned step, enum bid_style style)
{
    *next = (struct move){.kind = MOVE_BID, .call = (uint8_t)step, .style = style};
    return next + 1;
}

static struct move *trick_add_bids(const struct position *position, struct bone_set hand, struct move *next)
{
    const struct rules *rules = &position->rules;
    bool moon = rules_are_moon(rules);
    unsigned standing = position->bidding.bid, least = moon ? MOON_LEAST_BID : LEAST_BID;
    unsigned most = moon ? TRICK_COUNT : bid_step(2 * MARK_POINTS), doubles = set_count(set_and(hand, bone_doubles));
    if (!(rules->forced_bid && standing == 0 && trick_bids_last(position)))
        *next++ = (struct move){.kind = MOVE_PASS};
    for (unsigned step = standing < least ? least : standing + 1; step <= most; step++)
        next = trick_add_bid(next, step, BID_PLAIN);
    if (moon ? standing < MOON_BID : standing >= most)
        next = trick_add_bid(next, moon ? MOON_BID : standing + 1, BID_PLAIN);
    if (rules->splash != 0 && doubles >= SPLASH_DOUBLES)
        next = trick_add_bid(next, trick_fixed_bid(position, BID_SPLASH), BID_SPLASH);
    if (rules->plunge != 0 && doubles >= PLUNGE_DOUBLES)
        next = trick_add_bid(next, trick_fixed_bid(position, BID_PLUNGE), BID_PLUNGE);
    return next;
}

enum refusal_code trick_check_contract(const struct position *position, enum contract contract)
{
    const struct rules *rules = &position->rules;
    const struct trick_state *state = &position->bidding;
    if (contract <= CONTRACT_NO_TRUMPS)
        return contract >= CONTRACT_DOUBLES && rules->number_trumps ? REFUSAL_NOT_ALLOWED : REFUSAL_NONE;
    bool nello = contract_is_nello(contract);
    bool has_way = contract == CONTRACT_NELLO || rules->nello_doubles == NELLO_DOUBLES_CHOICE ||
                   contract - CONTRACT_NELLO_SUIT == rules->nello_doubles;
    if (nello ? rules->nello == NELLO_NO || !has_way : !rules->sevens)
        return REFUSAL_NOT_ALLOWED;
    if (state->bid < MARK_POINTS || state->style != BID_PLAIN)
        return REFUSAL_NEEDS_MARK;
    return nello && rules->nello == NELLO_FORCED && !state->unopposed ? REFUSAL_NELLO_OPPOSED : REFUSAL_NONE;
}

// The bones that are nearer to seven pips than one is.
static uint32_t trick_nearer_seven(uint8_t bone)
{
    uint32_t nearer = 0;
    FOR_EACH_BIT (other, TRICK_SET)
        nearer |= (uint32_t)(trick_rank(CONTRACT_SEVENS, 0, other) > trick_rank(CONTRACT_SEVENS, 0, bone)) << other;
    return nearer;
}

// The bones of which the seat would have to play one before it could play this one.
static uint32_t trick_comes_before(const struct position *position, uint8_t bone)
{
    const struct trick_state *state = &position->bidding;
    if (state->contract == CONTRACT_SEVENS)
        return trick_nearer_seven(bone);
    uint32_t suit = trick_awaits_lead(position) ? 0 : trick_suit(state->contract, state->trick.suit);
    return suit >> bone & 1 ? 0 : suit;
}

static void trick_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list)
{
    struct move *next = list->moves;
    uint32_t held = trick_mask(*hand);
    switch (position->bidding.stage) {
    case TRICK_BIDDING:
        next = trick_add_bids(position, *hand, next);
        break;
    case TRICK_EXCHANGING:
        if (position->boneyard > 0)
            *next++ = (struct move){.kind = MOVE_DRAW};
        FOR_EACH_BIT (bone, position->boneyard > 0 ? 0 : held)
            *next++ = (struct move){.kind = MOVE_DISCARD, .bone = bone};
        break;
    case TRICK_NAMING:
        for (unsigned contract = 0; contract <= CONTRACT_SEVENS; contract++)
            if (trick_check_contract(position, (enum contract)contract) == REFUSAL_NONE)
                *next++ = (struct move){.kind = MOVE_CONTRACT, .call = (uint8_t)contract};
        break;
    case TRICK_PLAYING:
        FOR_EACH_BIT (bone, held)
            if ((trick_comes_before(position, bone) & held) == 0)
                *next++ = move_play(bone, bone_high(bone), NO_END);
        break;
    }
    list->count = (uint16_t)(next - list->moves);
}

static void trick_take(struct position *position)
{
    struct trick_state *state = &position->bidding;
    uint8_t side = rules_side_of(&position->rules, state->trick.best);
    state->tricks[side]++;
    state->points[side] = (uint8_t)(state->points[side] + trick_points(&position->rules, &state->trick));
    position->turn = state->trick.best;
    enum ending ending = trick_ending(position);
    if (ending != ENDING_NONE)
        position_end_round(position, ending, state->bidder);
}

static void trick_play(struct position *position, struct move move)
{
    struct trick *trick = &position->bidding.trick;
    uint8_t seat = position->turn;
    if (trick_awaits_lead(position))
        *trick =
            (struct trick){.leader = seat, .best = seat, .suit = trick_suit_of(position->bidding.contract, move.bone)};
    else if (trick_would_head(position, move.bone))
        trick->best = seat;
    trick->bones[seat] = move.bone;
    trick->seats |= (uint8_t)(1U << seat);
    if (trick_is_whole(position)) {
        trick_take(position);
        return;
    }
    do
        position_pass_turn(position);
    while ((trick_players(position) >> position->turn & 1) == 0);
}

static void trick_bid(struct position *position, struct move move)
{
    struct trick_state *state = &position->bidding;
    bool is_last = trick_bids_last(position);
    if (move.kind == MOVE_BID) {
        state->unopposed = is_last && state->bid == 0;
        state->bid = move.call;
        state->bidder = position->turn;
        state->style = move.style;
    }
    if (!is_last) {
        position_pass_turn(position);
    } else if (state->bid == 0) {
        position_end_round(position, ENDING_PASSED, NO_SEAT);
    } else {
        position->turn = state->style == BID_PLAIN ? state->bidder : state->bidder ^ 2;
        state->stage = position->boneyard > 0 ? TRICK_EXCHANGING : TRICK_NAMING;
    }
}

static void trick_call(struct position *position, struct move move)
{
    struct trick_state *state = &position->bidding;
    if (move.kind == MOVE_DISCARD) {
        position->held[position->turn]--;
        state->stage = TRICK_NAMING;
    } else if (move.kind == MOVE_CONTRACT) {
        state->contract = (enum contract)move.call;
        state->stage = TRICK_PLAYING;
    } else {
        trick_bid(position, move);
    }
}

static struct proof trick_proof(const struct position *before, struct move move)
{
    struct proof proof = {0};
    if (move.kind == MOVE_PLAY)
        proof.not_held = trick_bones(trick_comes_before(before, move.bone));
    else if (move.kind == MOVE_BID && move.style != BID_PLAIN)
        proof.doubles = move.style == BID_PLUNGE ? PLUNGE_DOUBLES : SPLASH_DOUBLES;
    return proof;
}

static bool trick_is_blocked(const struct position *position, const struct bone_set *hands, uint8_t hand_count)
{
    (void)position, (void)hands, (void)hand_count;
    return false;
}

static enum setup_fault trick_set_up(struct position *position, const struct told_table *told)
{
    (void)position, (void)told;
    return SETUP_NO_SUCH_PART;
}

static uint8_t trick_first_twin(const struct position *position, uint8_t end)
{
    (void)position, (void)end;
    return 0;
}

static uint64_t trick_no_ends(const struct position *position)
{
    (void)position;
    return 0;
}

static uint8_t trick_most_ends(const struct rules *rules)
{
    (void)rules;
    return 0;
}

const struct family_traits trick_traits = {.tricks = true};

const struct family_rules trick_rules =
    FAMILY_RULES(trick_open, trick_list_moves, trick_play, trick_call, trick_is_blocked, trick_settle, trick_judge,
                 trick_proof, trick_set_up, trick_first_twin, trick_no_ends, trick_no_ends, trick_most_ends);
