#include "rules/tricks.h"

int trick_points(const struct rules *rules, const struct trick *trick)
{
    int points = 1;
    FOR_EACH_BIT (seat, trick->seats)
        points += trick_count(rules, trick->bones[seat]);
    return points;
}

static int trick_all_points(const struct rules *rules)
{
    return rules_are_moon(rules) ? TRICK_COUNT : MARK_POINTS;
}

int trick_needed(const struct rules *rules, uint8_t bid)
{
    return bid < trick_all_points(rules) ? bid : trick_all_points(rules);
}

int trick_needed_to_set(const struct rules *rules, uint8_t bid)
{
    return trick_all_points(rules) - trick_needed(rules, bid) + 1;
}

uint8_t trick_longest_suit(struct bone_set hand)
{
    uint8_t longest = 0;
    for (uint8_t number = 1; number < 7; number++)
        if (set_count(set_and(hand, bone_suits[number])) >= set_count(set_and(hand, bone_suits[longest])))
            longest = number;
    return longest;
}

static int trick_sort_key(enum contract contract, uint8_t bone)
{
    uint8_t suit = trick_suit_of(contract, bone);
    if (contract == CONTRACT_SEVENS)
        return trick_rank(contract, suit, bone);
    return trick_rank(contract, suit, bone) + 64 * (trick_trumps(contract) >> bone & 1 ? 2 * DOUBLES_SUIT : suit);
}

uint8_t trick_sort(enum contract contract, struct bone_set hand, uint8_t *bones)
{
    uint8_t count = 0;
    FOR_EACH_BONE (bone, hand) {
        uint8_t place = count++;
        for (; place > 0 && trick_sort_key(contract, bones[place - 1]) <= trick_sort_key(contract, bone); place--)
            bones[place] = bones[place - 1];
        bones[place] = bone;
    }
    return count;
}

struct move trick_plain_choice(struct bone_set hand, const struct move_list *legal)
{
    struct move move = legal->moves[0];
    uint8_t longest = trick_longest_suit(hand);
    if (move.kind == MOVE_CONTRACT)
        move.call = longest;
    FOR_EACH_BIT (bone, move.kind == MOVE_DISCARD ? trick_mask(hand) & ~trick_trumps(longest) : 0)
        if (set_has(bone_suits[longest], move.bone) || bone_pips(bone) < bone_pips(move.bone))
            move.bone = bone;
    return move;
}

int trick_list(const struct history *history, struct trick tricks[static TRICK_COUNT])
{
    struct position position = history->opening;
    int count = 0;
    for (uint16_t i = 0; i < history->count; i++) {
        position_apply(&position, history->turns[i].move);
        if (trick_is_whole(&position))
            tricks[count++] = position.bidding.trick;
    }
    return count;
}
