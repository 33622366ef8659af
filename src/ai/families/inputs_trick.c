// The networks' inputs in a game of tricks.
#include "ai/families/ai_family.h"
#include "ai/families/trick_strength.h"

#define ROWS struct trick_rows

enum { BONES = 28, BIDS = 16, OFF = 0, TRUMP, NELLO, USES };

struct trick_rows {
    struct common_rows common;
    char rules[6], stage[4], leader[ROLE_COUNT], style[3];
    char bid[2][BIDS + 1], bidder[ROLE_COUNT][4], contract[CONTRACT_NELLO];
    char called[ROLE_COUNT - 1][2]; // whether a seat bid or passed
    char named[2][BONES];

    // Before trumps are named.
    char suit[6][8][3]; // how many the hand has, which of the highest three, and their count
    char doubles[8], danger[16];

    char tricks_left[8], to_make[2][22], to_set[2][14];
    char trick[ROLE_COUNT][3][5];        // whose it is so far, how many are still to play, and its count
    char best[2][2][4][4];               // whether it is the side's and a trump, the unseen above it and of the suit
    char trumps[5][6][3];                // the hand's, the unseen, and the top ones in the hand
    char bone[USES][4][4][3][3];         // the unseen above and below it, its count, and the hand's others of the suit
    char unseen[USES][3][3][3][3];       // its count, the hand's and the unseen above it, and the hand's of its suit
    char lacks[ROLE_COUNT - 1][3][2][2]; // the suit is trumps, led or neither; the hand has some; it has no trumps

    // Only the value network has the rest.
    char dealt_suit[ROLE_COUNT - 1][3][8];
    char dealt_bone[ROLE_COUNT][USES][3][3][3]; // the foes' above it, its count, and the foes who cannot follow it
    char dealt_trumps[ROLE_COUNT - 1][5][2];
    char dealt_answer[ROLE_COUNT - 1][3][3][2]; // how it could beat the best, and the most and least count it can add
    char dealt_named[ROLE_COUNT - 1][BONES];
};

const struct row_counts ai_trick_rows = {offsetof(ROWS, dealt_suit), sizeof(ROWS)};

static size_t inputs_fives(const struct rules *rules, uint32_t bones, int most)
{
    return at_most(trick_mask_count(rules, bones) / 5, most);
}

static size_t inputs_size(uint32_t bones, int most)
{
    return at_most(trick_mask_size(bones), most);
}

static size_t inputs_use(enum contract contract, uint8_t bone)
{
    return contract_is_nello(contract) ? NELLO : trick_trumps(contract) >> bone & 1;
}

// A bit for each of the three highest of a suit that a hand has.
static size_t inputs_tops(uint32_t hand, uint8_t suit)
{
    if (suit == CONTRACT_DOUBLES)
        return (hand >> bone_of(6, 6) & 1) << 2 | (hand >> bone_of(5, 5) & 1) << 1 | (hand >> bone_of(4, 4) & 1);
    uint8_t second = suit == 6 ? 5 : 6, third = suit >= 5 ? 4 : 5;
    return (hand >> bone_of(suit, suit) & 1) << 2 | (hand >> bone_of(suit, second) & 1) << 1 |
           (hand >> bone_of(suit, third) & 1);
}

static void inputs_of_calls(const struct sight *sight, struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct rules *rules = &position->rules;
    const struct trick_state *state = &position->bidding;
    const bool differs[] = {rules->forced_bid, rules->number_trumps,     rules->by_points,
                            rules->sevens,     rules->nello != NELLO_NO, rules_are_moon(rules)};
    for (size_t i = 0; i < sizeof differs; i++)
        if (differs[i])
            INPUT(inputs, rules[i]);
    INPUT(inputs, stage[state->stage]);
    if (state->stage == TRICK_BIDDING)
        INPUT(inputs, leader[sight_role_of(sight, position->leader)]);
    if (state->bid == 0)
        return;
    enum role bidder = sight_role_of(sight, state->bidder);
    size_t level =
        rules_are_moon(rules) ? at_most(state->bid - MOON_LEAST_BID, 4) * 3 : at_most(state->bid - LEAST_BID, BIDS);
    INPUT(inputs, bid[bidder == ROLE_OWN || (rules->teams && bidder == ROLE_ACROSS)][level]);
    INPUT(inputs, bidder[bidder][state->stage]);
    INPUT(inputs, style[state->style]);
    for (int role = ROLE_NEXT; role < ROLE_COUNT; role++)
        if (sight->seats[role] != NO_SEAT)
            INPUT(inputs, called[role - 1][sight->memory->bidders >> sight->seats[role] & 1]);
}

static void inputs_before_trumps(const struct rules *rules, uint32_t hand, uint32_t unseen, struct inputs *inputs)
{
    for (uint8_t suit = 0; suit <= (uint8_t)CONTRACT_DOUBLES; suit++) {
        uint32_t held = hand & trick_trumps((enum contract)suit);
        if (suit < CONTRACT_DOUBLES || trick_mask_size(held) > 2)
            INPUT(inputs, suit[inputs_size(held, 5)][inputs_tops(hand, suit)][inputs_fives(rules, held, 2)]);
    }
    INPUT(inputs, doubles[inputs_size(hand & trick_mask(bone_doubles), 7)]);
    int danger = 0;
    FOR_EACH_BIT (bone, rules->nello != NELLO_NO ? hand : 0)
        danger += trick_nello_danger(CONTRACT_NELLO_SUIT, unseen, bone);
    INPUT(inputs, danger[at_most(danger, 15)]);
}

static void inputs_of_trick(const struct sight *sight, uint32_t unseen, struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct rules *rules = &position->rules;
    const struct trick_state *state = &position->bidding;
    const struct trick *trick = &state->trick;
    uint8_t seat = sight->seats[ROLE_OWN], side = rules_side_of(rules, state->bidder);
    bool is_bidding = side == rules_side_of(rules, seat);
    int lost = state->points[0] + state->points[1] + state->points[2] - state->points[side];
    int to_make = trick_needed(rules, state->bid) - state->points[side];
    int to_set = trick_needed_to_set(rules, state->bid) - lost;
    INPUT(inputs, contract[state->contract]);
    INPUT(inputs, tricks_left[at_most(sight->own.size, 7)]);
    INPUT(inputs, to_make[is_bidding][to_make <= 0 ? 0 : at_most(to_make < 8 ? to_make : 4 + to_make / 2, 21)]);
    INPUT(inputs, to_set[is_bidding][to_set <= 0 ? 0 : at_most(to_set, 13)]);
    if (trick_awaits_lead(position))
        return;
    uint8_t best = trick->bones[trick->best];
    bool is_ours = (rules_side_of(rules, trick->best) == side) == is_bidding;
    INPUT(inputs, trick[sight_role_of(sight, trick->best)][inputs_size(trick_players(position) & ~trick->seats, 3) - 1]
                       [at_most(trick_points(rules, trick) / 5, 4)]);
    INPUT(inputs, best[is_ours][trick_trumps(state->contract) >> best & 1]
                      [inputs_size(trick_above(state->contract, trick->suit, best) & unseen, 3)]
                      [at_most((trick_mask_size(trick_suit(state->contract, trick->suit) & unseen) + 1) / 2, 3)]);
}

static void inputs_of_bones(const struct rules *rules, enum contract contract, uint32_t hand, uint32_t unseen,
                            struct inputs *inputs)
{
    int top_trumps = 0;
    FOR_EACH_BIT (bone, hand | unseen) {
        uint8_t suit = trick_suit_of(contract, bone);
        uint32_t bit = UINT32_C(1) << bone, members = trick_suit(contract, suit) & ~bit;
        uint32_t above = trick_above(contract, suit, bone);
        size_t use = inputs_use(contract, bone), count = (size_t)trick_count(rules, bone) / 5;
        if (hand & bit) {
            INPUT(inputs, bone[use][inputs_size(above & unseen, 3)][inputs_size(members & ~above & unseen, 3)][count]
                              [inputs_size(members & hand, 2)]);
            top_trumps += use == TRUMP && (above & unseen) == 0;
        } else if (count > 0 || use == TRUMP || (above & unseen) == 0) {
            INPUT(inputs, unseen[use][count][inputs_size(above & hand, 2)][inputs_size(above & unseen, 2)]
                                [inputs_size(members & hand, 2)]);
        }
    }
    uint32_t trumps = trick_trumps(contract);
    INPUT(inputs, trumps[inputs_size(trumps & hand, 4)][inputs_size(trumps & unseen, 5)][at_most(top_trumps, 2)]);
}

static void inputs_of_lacks(const struct sight *sight, uint32_t hand, struct inputs *inputs)
{
    const struct trick_state *state = &sight->position->bidding;
    uint8_t trumps = state->contract == CONTRACT_DOUBLES ? DOUBLES_SUIT : (uint8_t)state->contract;
    for (int role = ROLE_NEXT; role < ROLE_COUNT; role++) {
        uint32_t lacks = sight->seats[role] == NO_SEAT ? 0 : sight->memory->lacks[sight->seats[role]];
        FOR_EACH_BIT (suit, lacks) {
            bool is_led = !trick_awaits_lead(sight->position) && suit == state->trick.suit;
            INPUT(inputs, lacks[role - 1][suit == trumps ? 2 : is_led][(hand & trick_suit(state->contract, suit)) != 0]
                               [lacks >> trumps & 1]);
        }
    }
}

void ai_trick_seen_inputs(const struct sight *sight, struct inputs *inputs)
{
    const struct position *position = sight->position;
    uint32_t hand = trick_mask(sight->hand);
    uint32_t unseen = trick_mask(rules_bones(&position->rules)) & ~trick_mask(position->played) & ~hand;
    bool is_playing = position->bidding.stage == TRICK_PLAYING;
    inputs_of_calls(sight, inputs);
    FOR_EACH_BIT (bone, is_playing ? hand | unseen : hand)
        INPUT(inputs, named[hand >> bone & 1][bone]);
    if (!is_playing) {
        inputs_before_trumps(&position->rules, hand, unseen, inputs);
        return;
    }
    inputs_of_trick(sight, unseen, inputs);
    inputs_of_bones(&position->rules, position->bidding.contract, hand, unseen, inputs);
    inputs_of_lacks(sight, hand, inputs);
}

static void inputs_of_answer(const struct position *position, uint32_t hand, int role, struct inputs *inputs)
{
    const struct trick_state *state = &position->bidding;
    uint32_t following = hand & trick_suit(state->contract, state->trick.suit);
    size_t beats = 0, most = 0, least = 1;
    FOR_EACH_BIT (bone, following != 0 ? following : hand) {
        size_t count = (size_t)trick_count(&position->rules, bone) / 5;
        beats = trick_would_head(position, bone) ? 1 + (following == 0) : beats;
        most = count > most ? count : most;
        least = count < least ? count : least;
    }
    INPUT(inputs, dealt_answer[role - 1][beats][most][least]);
}

static void inputs_of_dealt_hand(const struct sight *sight, const struct bone_set *hands, int role,
                                 struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct trick_state *state = &position->bidding;
    uint8_t seat = sight->seats[role];
    unsigned bidders = rules_side_seats(&position->rules, state->bidder);
    unsigned foes = trick_players(position) & ((bidders >> seat & 1) ? ~bidders : bidders);
    uint32_t hand = trick_mask(hands[seat]), trumps = trick_trumps(state->contract), against = 0;
    FOR_EACH_BIT (foe, foes)
        against |= trick_mask(hands[foe]);
    FOR_EACH_BIT (bone, hand) {
        uint8_t suit = trick_suit_of(state->contract, bone);
        size_t voids = 0; // 2 if one of them can trump it
        FOR_EACH_BIT (foe, foes)
            if ((trick_mask(hands[foe]) & trick_suit(state->contract, suit)) == 0 && voids < 2)
                voids = 1 + ((trick_mask(hands[foe]) & trumps) != 0);
        INPUT(inputs, dealt_bone[role][inputs_use(state->contract, bone)]
                                [inputs_size(trick_above(state->contract, suit, bone) & against, 2)]
                                [trick_count(&position->rules, bone) / 5][voids]);
    }
    if (role == ROLE_OWN)
        return;
    INPUT(inputs, dealt_trumps[role - 1][inputs_size(hand & trumps, 4)][seat == state->bidder]);
    if (!trick_awaits_lead(position) && (trick_players(position) & ~state->trick.seats) >> seat & 1)
        inputs_of_answer(position, hand, role, inputs);
}

void ai_trick_hidden_inputs(const struct sight *sight, const struct bone_set *hands, struct inputs *inputs)
{
    bool is_playing = sight->position->bidding.stage == TRICK_PLAYING;
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (sight->seats[role] == NO_SEAT)
            continue;
        uint32_t hand = role == ROLE_OWN ? 0 : trick_mask(hands[sight->seats[role]]);
        FOR_EACH_BIT (bone, hand)
            INPUT(inputs, dealt_named[role - 1][bone]);
        for (uint8_t suit = 0; !is_playing && suit <= (uint8_t)CONTRACT_DOUBLES; suit++) {
            int length = trick_mask_size(hand & trick_trumps((enum contract)suit));
            if (length >= 3)
                INPUT(inputs, dealt_suit[role - 1][at_most(length - 3, 2)][inputs_tops(hand, suit)]);
        }
        if (is_playing)
            inputs_of_dealt_hand(sight, hands, role, inputs);
    }
}
