#include "text/refusal_trick_text.h"

#include "base/translate.h"
#include "text/trick_words.h"

static struct phrase refuse_stage(const struct position *position)
{
    switch (position->bidding.stage) {
    case TRICK_BIDDING:
        return say(_("the bidding is not over, so bid or pass"));
    case TRICK_EXCHANGING:
        return say(position->boneyard > 0 ? _("the bidder must first draw the last bone")
                                          : _("the bidder must first discard a bone, as in \"discard 6-3\""));
    case TRICK_NAMING:
        return say(_("trumps must be named first, as in \"trump 5\""));
    default:
        return say(_("trumps are settled, and a bone must be played to the trick"));
    }
}

static struct phrase refuse_bid(const struct position *position, struct refusal refusal)
{
    int32_t least = bid_points(refusal.legal.call), most = bid_points(refusal.end);
    int32_t before_jump = rules_are_moon(&position->rules) ? TRICK_COUNT : MARK_POINTS;
    if (least == most)
        return say(_("the only higher bid is %d"), least);
    if (least == before_jump)
        return say(_("a bid must be %d or %d"), least, most);
    return say(_("a bid must be from %d to %d, or %d"), least, before_jump, most);
}

static struct phrase refuse_suit(const struct position *position, struct move move, struct refusal refusal)
{
    const struct trick_state *state = &position->bidding;
    struct phrase suit = trick_words_suit(state->trick.suit);
    struct bone_text bone = bone_name(move.bone), legal = bone_name(refusal.legal.bone);
    if (trick_suit(state->contract, state->trick.suit) == trick_trumps(state->contract))
        return say(_("trumps, %s, were led and must be followed, as with %s"), suit.text, legal.text);
    if (!set_has(bone_suits[state->trick.suit], move.bone))
        return say(_("%s were led and must be followed, as with %s"), suit.text, legal.text);
    return say(state->contract == CONTRACT_NELLO_SUIT
                   ? _("%s were led and must be followed, as with %s; %s is only a double")
                   : _("%s were led and must be followed, as with %s; %s is only a trump"),
               suit.text, legal.text, bone.text);
}

struct phrase refusal_trick_words(const struct position *position, struct move move, struct refusal refusal)
{
    bool plunges = move.kind == MOVE_BID && move.style == BID_PLUNGE;
    switch (refusal.code) {
    case REFUSAL_MUST_BID:
        return say(_("all the others have passed, so the last seat must bid"));
    case REFUSAL_BID_RANGE:
        return refuse_bid(position, refusal);
    case REFUSAL_NO_HIGHER_BID:
        return say(_("no bid is higher than the one that stands"));
    case REFUSAL_NOT_ALLOWED:
        if (move.kind == MOVE_BID)
            return say(plunges ? _("these rules have no plunge") : _("these rules have no splash"));
        return say(_("these rules do not allow that call: %s"), trick_words_contract((enum contract)move.call).text);
    case REFUSAL_FEW_DOUBLES:
        return say(plunges ? _("a plunge needs four doubles") : _("a splash needs three doubles"));
    case REFUSAL_FIXED_BID:
        return say(plunges ? _("a plunge is now a bid of %d") : _("a splash is now a bid of %d"),
                   bid_points(refusal.legal.call));
    case REFUSAL_NEEDS_MARK:
        return say(_("nello and sevens need a bid of 42 or more that is no plunge or splash"));
    case REFUSAL_NELLO_OPPOSED:
        return say(_("nello is only for the last seat, when all the others have passed"));
    case REFUSAL_WHICH_NELLO:
        return say(_("say what the doubles are: \"nello suit\", \"nello high\" or \"nello low\""));
    case REFUSAL_MUST_FOLLOW:
        return refuse_suit(position, move, refusal);
    case REFUSAL_NOT_NEAREST:
        return say(_("in sevens the bone nearest to 7 pips must be played, and %s is nearer"),
                   bone_name(refusal.legal.bone).text);
    default:
        return refuse_stage(position);
    }
}
