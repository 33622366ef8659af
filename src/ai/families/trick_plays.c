// A play to a trick is worth the points that it is likely to win or lose there, less what the bone would be worth
// later. The weights are in points, and were tuned by matches between copies with slightly different ones.
#include "ai/families/trick_ratings.h"

static const struct {
    float thrown_count; // the share of its count that a seat throws to a friend when it cannot follow
    float given_count;  // and when it can
    float forced_count; // and that it must give up to a foe
    float trump;        // kept for later
    float high_trump;   // more, if none beats it
    float high_bone;    // likewise, for another bone
    float safe_count;   // the share of its count that a bone which will win brings home
    float kept_count;   // and that any bone may lose
    float last_of_suit;
    float pips;
    float pull; // leading a trump while an opponent may hold one
    float defenders_pull;
    float needless_pull;
    float trick;      // where count matters
    float bare_trick; // and where it does not
    float rescue;     // the share of an ally's chance to beat the best that is counted on
    float own_trick;  // in Moon, where an ally's trick scores for the ally
} weights = {.thrown_count = 0.58F,
             .given_count = 0.89F,
             .forced_count = 0.21F,
             .trump = 0.74F,
             .high_trump = 8.4F,
             .high_bone = 1.2F,
             .safe_count = 0.63F,
             .kept_count = 0.24F,
             .last_of_suit = 0.78F,
             .pips = 0.33F,
             .pull = 12,
             .defenders_pull = 4.5F,
             .needless_pull = 6.6F,
             .trick = 2.6F,
             .bare_trick = 4,
             .rescue = 0.22F,
             .own_trick = 0.93F};

// What the seat to play knows, worked out once for all its bones.
struct table_sense {
    const struct position *position;
    enum contract contract;
    uint32_t hand, unseen, trumps;
    uint32_t possible[4]; // the unseen bones that each seat may hold
    uint8_t allies;       // a bit for each seat that wants what this one does
    uint8_t waiting;      // and for each that plays to the trick after it
    bool is_bidding_side;
    bool counts; // or else only tricks matter
};

static struct table_sense sense_table(const struct situation *situation)
{
    const struct position *position = situation->position;
    const struct rules *rules = &position->rules;
    const struct trick_state *state = &position->bidding;
    unsigned bidders = rules_side_seats(rules, state->bidder), own = 1U << position->turn;
    struct table_sense sense = {.position = position,
                                .contract = state->contract,
                                .hand = trick_mask(situation->hand),
                                .trumps = trick_trumps(state->contract),
                                .allies = (uint8_t)(bidders & own ? bidders : ~bidders),
                                .waiting =
                                    (uint8_t)(trick_players(position) & ~own &
                                              (trick_awaits_lead(position) ? ~0U : ~(unsigned)state->trick.seats)),
                                .is_bidding_side = (bidders & own) != 0,
                                .counts = !rules_are_moon(rules) && state->bid < MARK_POINTS};
    sense.unseen = trick_mask(rules_bones(rules)) & ~trick_mask(position->played) & ~sense.hand;
    for (uint8_t seat = 0; seat < rules->players; seat++) {
        sense.possible[seat] = sense.unseen;
        FOR_EACH_BIT (suit, situation->memory->lacks[seat])
            sense.possible[seat] &= ~trick_suit(state->contract, suit);
    }
    return sense;
}

// The chance that a seat holds none of some bones. The bidder is likelier than the others to hold trumps.
static float sense_lacks(const struct table_sense *sense, uint8_t seat, uint32_t bones)
{
    int pool = trick_mask_size(sense->possible[seat]), held = sense->position->held[seat];
    float chance = 1;
    FOR_EACH_BIT (bone, bones & sense->possible[seat]) {
        float miss = pool > held ? (float)(pool - held) / (float)pool : 0;
        chance *= seat == sense->position->bidding.bidder && (sense->trumps >> bone & 1) ? miss * miss : miss;
        pool--;
    }
    return chance;
}

static float sense_beats(const struct table_sense *sense, uint8_t seat, uint8_t suit, uint8_t best)
{
    uint32_t members = trick_suit(sense->contract, suit);
    float higher = 1 - sense_lacks(sense, seat, trick_above(sense->contract, suit, best));
    if (members == sense->trumps)
        return higher;
    float is_void = sense_lacks(sense, seat, members);
    return sense->trumps >> best & 1 ? is_void * higher
                                     : higher + is_void * (1 - sense_lacks(sense, seat, sense->trumps));
}

// The count that a seat is likely to add: gladly if its side is to take the trick, and otherwise only when forced.
static float sense_added_count(const struct table_sense *sense, uint8_t seat, uint8_t suit, bool gladly)
{
    const struct rules *rules = &sense->position->rules;
    uint32_t members = trick_suit(sense->contract, suit), possible = sense->possible[seat];
    float share = (float)sense->position->held[seat] / (float)(trick_mask_size(possible) + (possible == 0));
    float in_suit = share * (float)trick_mask_count(rules, possible & members);
    if (!gladly)
        return weights.forced_count * in_suit;
    return weights.given_count * in_suit + weights.thrown_count * share * sense_lacks(sense, seat, members) *
                                               (float)trick_mask_count(rules, possible & ~members & ~sense->trumps);
}

static float plays_trick_worth(const struct table_sense *sense, uint8_t bone)
{
    const struct position *position = sense->position;
    const struct trick *trick = &position->bidding.trick;
    bool leads = trick_awaits_lead(position), heads = trick_would_head(position, bone);
    uint8_t suit = leads ? trick_suit_of(sense->contract, bone) : trick->suit,
            best = heads ? bone : trick->bones[trick->best];
    float stake = weights.bare_trick, holds = 1, rescued = 0;
    if (sense->counts)
        stake = weights.trick +
                (float)(trick_count(&position->rules, bone) + (leads ? 0 : trick_points(&position->rules, trick) - 1));
    float won = stake, lost = stake;
    FOR_EACH_BIT (seat, sense->waiting) {
        bool is_ally = sense->allies >> seat & 1;
        float beats = sense_beats(sense, seat, suit, best);
        holds *= is_ally ? 1 : 1 - beats;
        rescued = is_ally ? beats : rescued;
        won += sense->counts ? sense_added_count(sense, seat, suit, is_ally) : 0;
        lost += sense->counts ? sense_added_count(sense, seat, suit, !is_ally) : 0;
    }
    float chance = heads || (sense->allies >> trick->best & 1) ? holds + (1 - holds) * rescued * weights.rescue
                                                               : rescued * (1 + holds) / 2;
    float own = heads && rules_are_moon(&position->rules) ? weights.own_trick * holds : 0;
    return chance * won - (1 - chance) * lost + own;
}

static float plays_later_worth(const struct table_sense *sense, uint8_t bone)
{
    uint8_t suit = trick_suit_of(sense->contract, bone);
    int above = trick_mask_size(trick_above(sense->contract, suit, bone) & sense->unseen);
    float count = sense->counts ? (float)trick_count(&sense->position->rules, bone) : 0,
          height = 1 / (float)(1 + above * above);
    float scale = sense->counts ? 1 : weights.bare_trick / 5;
    if (sense->trumps >> bone & 1)
        return scale * (weights.trump + weights.high_trump * height) + weights.safe_count * count * height;
    // With trumps in hand, a suit is better gone.
    bool is_last =
        (sense->hand & trick_suit(sense->contract, suit)) == UINT32_C(1) << bone && (sense->hand & sense->trumps) != 0;
    return scale * (weights.high_bone * height - (is_last && above > 0 ? weights.last_of_suit : 0)) +
           count * (weights.safe_count * height * height - weights.kept_count) +
           weights.pips * (float)bone_pips(bone) / 12;
}

// The bidder draws the others' trumps before cashing winners. The others leave trumps alone.
static float plays_lead_worth(const struct table_sense *sense, uint8_t bone)
{
    uint32_t against = 0;
    FOR_EACH_BIT (seat, sense->waiting & ~sense->allies)
        against |= sense->possible[seat] & sense->trumps;
    if (!trick_awaits_lead(sense->position) || (sense->trumps >> bone & 1) == 0)
        return 0;
    if (!sense->is_bidding_side)
        return -weights.defenders_pull;
    return against != 0 ? weights.pull : -weights.needless_pull;
}

// The bidder stays under and sheds what is dangerous. The others try to stay under the bidder.
static float plays_nello_worth(const struct table_sense *sense, uint8_t bone)
{
    const struct position *position = sense->position;
    const struct trick_state *state = &position->bidding;
    uint8_t suit = trick_suit_of(sense->contract, bone);
    float danger = (float)trick_nello_danger(sense->contract, sense->unseen, bone) + (float)bone_pips(bone) / 12;
    float above = (float)trick_mask_size(trick_above(sense->contract, suit, bone) & sense->possible[state->bidder]);
    bool heads = trick_would_head(position, bone);
    if (trick_awaits_lead(position) && sense->is_bidding_side)
        return 3 * (above < 4 ? above : 4) + danger / 2;
    if (trick_awaits_lead(position))
        return 2 * above - danger;
    if (sense->is_bidding_side)
        return heads ? -10 - danger : danger;
    bool may_catch = (sense->waiting >> state->bidder & 1) != 0 || state->trick.best == state->bidder;
    return heads && may_catch ? -10 - danger : danger;
}

void trick_rate_plays(const struct situation *situation, const struct move_list *list, float *ratings)
{
    const float per_point = 0.6F;
    struct table_sense sense = sense_table(situation);
    for (uint16_t i = 0; i < list->count; i++) {
        uint8_t bone = list->moves[i].bone;
        if (sense.contract == CONTRACT_SEVENS)
            ratings[i] = 0; // the legal bones are all alike
        else if (contract_is_nello(sense.contract))
            ratings[i] = per_point * plays_nello_worth(&sense, bone);
        else
            ratings[i] = per_point * (plays_trick_worth(&sense, bone) + plays_lead_worth(&sense, bone) -
                                      plays_later_worth(&sense, bone));
    }
}
