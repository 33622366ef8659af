#include "ai/families/trick_strength.h"

#include <math.h>

// Within a suit the bones are numbered in order of rank, but for the double.
uint32_t trick_above(enum contract contract, uint8_t suit, uint8_t bone)
{
    if (trick_trumps(contract) >> bone & 1)
        suit = trick_suit_of(contract, bone);
    uint32_t members = trick_suit(contract, suit), later = members & ~((UINT32_C(2) << bone) - 1);
    if (suit == DOUBLES_SUIT)
        return later;
    uint32_t own_double = members & trick_mask(bone_doubles);
    if (contract == CONTRACT_NELLO_LOW)
        return bone_is_double(bone) ? members & ~own_double : later & ~own_double;
    return bone_is_double(bone) ? 0 : later | own_double;
}

// A suit is called for only by bones whose higher half it is.
static uint32_t trick_callers(uint8_t suit)
{
    return suit > 6 ? TRICK_SET : (UINT32_C(1) << bones_in_set(suit)) - 1;
}

int trick_nello_danger(enum contract contract, uint32_t others, uint8_t bone)
{
    uint8_t suit = trick_suit_of(contract, bone), low = bone_low(bone);
    uint32_t below = trick_suit(contract, suit) & ~trick_above(contract, suit, bone);
    int danger = trick_mask_size(below & trick_callers(suit) & others);
    if (!bone_is_double(bone))
        danger += trick_mask_size(trick_suit(contract, low) & ~trick_above(contract, low, bone) & others &
                                  trick_callers(low)) /
                  2;
    return danger;
}

static void traits_of_nello(uint32_t set, uint32_t hand, enum contract contract, float traits[static TRAIT_COUNT])
{
    traits[TRAIT_NELLO] = traits[TRAIT_NELLO_NO_LEAD] = 1;
    FOR_EACH_BIT (bone, hand) {
        float danger = (float)trick_nello_danger(contract, set & ~hand, bone);
        traits[TRAIT_NELLO_DANGER] += danger / 4;
        traits[TRAIT_NELLO_WORST] = fmaxf(traits[TRAIT_NELLO_WORST], danger);
        if (trick_mask_size(trick_above(contract, trick_suit_of(contract, bone), bone) & ~hand) >= 4)
            traits[TRAIT_NELLO_NO_LEAD] = 0;
    }
}

static void traits_of_trumps(const struct rules *rules, uint32_t set, uint32_t hand, enum contract contract,
                             float traits[static TRAIT_COUNT])
{
    uint32_t trumps = trick_trumps(contract) & set;
    FOR_EACH_BIT (bone, hand & trumps) {
        uint32_t above = trick_above(contract, 0, bone) & set;
        traits[TRAIT_TRUMPS]++;
        traits[TRAIT_TOP_TRUMPS] += (float)((above & ~hand) == 0);
        traits[TRAIT_TOP_TRUMP] += (float)(above == 0);
        traits[TRAIT_SECOND_TRUMP] += (float)(above != 0 && (above & (above - 1)) == 0);
    }
    traits[TRAIT_LONG_TRUMPS] = fmaxf(traits[TRAIT_TRUMPS] - 4, 0);
    traits[TRAIT_TRUMP_COUNT] = (float)trick_mask_count(rules, hand & trumps) / 5;
    traits[TRAIT_MISSING_TRUMP_COUNT] = (float)trick_mask_count(rules, ~hand & trumps) / 5;
    traits[TRAIT_DOUBLES_TRUMPS] = (float)(contract == CONTRACT_DOUBLES);
}

static void traits_of_offs(const struct rules *rules, uint32_t set, uint32_t hand, enum contract contract,
                           float traits[static TRAIT_COUNT])
{
    uint32_t offs = 0, exposed = 0;
    FOR_EACH_BIT (bone, hand & ~trick_trumps(contract)) {
        uint8_t suit = bone_high(bone);
        bool is_backed = (hand & ~trick_trumps(contract)) >> bone_of(suit, suit) & 1;
        if ((trick_above(contract, suit, bone) & set & ~hand) == 0) {
            traits[TRAIT_WINNERS]++;
            continue;
        }
        offs |= UINT32_C(1) << bone;
        exposed |= is_backed ? 0 : trick_suit(contract, suit);
        traits[TRAIT_BACKED_OFFS] += (float)is_backed;
    }
    traits[TRAIT_NO_OFF] = (float)(offs == 0);
    traits[TRAIT_OFF_COUNT] = (float)trick_mask_count(rules, offs) / 5;
    traits[TRAIT_COUNT_AT_RISK] = (float)trick_mask_count(rules, exposed & ~hand) / 5;
    traits[TRAIT_NO_TRUMPS] = (float)(contract == CONTRACT_NO_TRUMPS);
    traits[TRAIT_NO_TRUMPS_WINNERS] = traits[TRAIT_NO_TRUMPS] * traits[TRAIT_WINNERS];
}

void trick_find_traits(const struct rules *rules, uint32_t set, uint32_t hand, enum contract contract,
                       float traits[static TRAIT_COUNT])
{
    memset(traits, 0, TRAIT_COUNT * sizeof *traits);
    if (contract == CONTRACT_SEVENS) {
        traits[TRAIT_SEVENS] = 1;
        FOR_EACH_BIT (bone, hand)
            traits[TRAIT_SEVENS_DISTANCE] += (float)abs(bone_pips(bone) - 7) / 4;
    } else if (contract_is_nello(contract)) {
        traits_of_nello(set, hand, contract, traits);
    } else {
        traits_of_trumps(rules, set, hand, contract, traits);
        traits_of_offs(rules, set, hand, contract, traits);
    }
}

static const struct bid_model *trick_model(const struct rules *rules)
{
    return rules_are_moon(rules) ? &bid_model_moon : &bid_model_42;
}

float trick_strength(const struct rules *rules, uint32_t set, uint32_t hand, enum contract contract)
{
    float traits[TRAIT_COUNT], strength = 0;
    trick_find_traits(rules, set, hand, contract, traits);
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        strength += trick_model(rules)->weights[trait] * traits[trait];
    return strength;
}

float trick_make_chance(const struct rules *rules, float strength, uint8_t bid)
{
    return 1 / (1 + expf(trick_model(rules)->bars[trick_bid_level(rules, bid)] - strength));
}
