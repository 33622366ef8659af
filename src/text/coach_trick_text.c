#include "text/coach_trick_text.h"

#include "base/translate.h"
#include "text/trick_words.h"

// Of the hand, for a bid, a discard or a contract.
static struct phrase say_hand(struct reason reason)
{
    int amount = reason.amount;
    struct phrase trumps = trick_words_contract((enum contract)(reason.number <= CONTRACT_NELLO ? reason.number : 0));
    switch (reason.code) {
    case REASON_TRUMPS_HELD:
        return say(PLURAL("In %2$s, %1$d trump.", "In %2$s, %1$d trumps.", amount), amount, trumps.text);
    case REASON_TOP_TRUMPS:
        return say(_("In %s, the top %d trumps."), trumps.text, amount);
    case REASON_OFFS:
        if (reason.number == CONTRACT_NO_TRUMPS)
            return say(
                PLURAL("With no trumps, %d bone can be beaten.", "With no trumps, %d bones can be beaten.", amount),
                amount);
        return amount == 0 ? say(_("No other bone is beaten in its suit."))
                           : say(PLURAL("%d other may lose.", "%d others may lose.", amount), amount);
    case REASON_LOW_BONES:
        return say(PLURAL("For nello, %d bone has a blank or a 1.", "For nello, %d bones have a blank or a 1.", amount),
                   amount);
    case REASON_NEAR_SEVEN:
        return say(PLURAL("For sevens, %d bone is within a pip.", "For sevens, %d bones are within a pip.", amount),
                   amount);
    case REASON_DOUBLES_HELD:
        return say(_("The hand has %d doubles."), amount);
    default:
        return say(_("The last bone is the bidder's."));
    }
}

struct phrase coach_trick_reason(const struct naming *naming, struct reason reason)
{
    const char *name = naming->names[reason.seat].text;
    bool you = reason.seat == naming->you;
    int amount = reason.amount;
    switch (reason.code) {
    case REASON_PARTNER_HAS_BID:
        return say(_("The bid is a partner's already."));
    case REASON_MAKES_BID:
        return say(_("Made about %d%% of the time."), amount);
    case REASON_FORGOES_BID:
        return say(_("A bid of %d is made about %d%% of the time."), bid_points(reason.number), amount);
    case REASON_TAKES_TRICK:
        return say(amount > 1 ? _("Takes the trick, with %d in it.") : _("Takes the trick."), amount);
    case REASON_MAY_BE_BEATEN:
        return say(PLURAL("%d unseen bone could beat it.", "%d unseen bones could beat it.", amount), amount);
    case REASON_LOSES_TRICK:
        return say(you ? _("Leaves your bone winning.") : _("Leaves %s's bone winning."), name);
    case REASON_GIVES_COUNT:
        return say(_("Adds %d while a partner is best."), amount);
    case REASON_RISKS_COUNT:
        return say(_("Adds %d while an opponent is best."), amount);
    case REASON_PULLS_TRUMPS:
        return say(PLURAL("Calls for trumps, with %d unseen.", "Calls for trumps, with %d unseen.", amount), amount);
    case REASON_CALLS_COUNT:
        return say(_("Calls for %s, with %d count unseen."), trick_words_suit(reason.number).text, amount);
    case REASON_VOIDS_SUIT:
        return say(_("Leaves no %s, so they can be trumped."), trick_words_suit(reason.number).text);
    case REASON_CANNOT_FOLLOW_SUIT:
        return say(you ? _("You have no %s.") : _("%2$s has no %1$s."), trick_words_suit(reason.number).text, name);
    default:
        return say_hand(reason);
    }
}
