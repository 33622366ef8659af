// The guided round of 42.
#include "base/translate.h"
#include "text/lessons/lesson.h"
#include "text/trick_words.h"

enum { BIDDING_SUIT = 4 }; // bones of a number, with its double, that are worth a bid

static struct table_setup trick_setup(void)
{
    return lesson_seeded_round(GAME_42, 224);
}

static struct phrase trick_call(const struct view *view, struct move move)
{
    uint8_t longest = trick_longest_suit(view->hand);
    int length = set_count(set_and(view->hand, bone_suits[longest]));
    struct phrase suit = trick_words_suit(longest);
    if (move.kind == MOVE_CONTRACT)
        return say(_("Name trumps, which beat all else. Your longest suit is best: %s."), suit.text);
    if (move.kind == MOVE_BID)
        return say(_("Your side must then take that many of the 42 points. You name trumps, and lead."));
    if (length >= BIDDING_SUIT && set_has(view->hand, bone_of(longest, longest)))
        return say(_("You have %d bones with a %u, the double among them. Make the lowest bid."), length, longest);
    return say(_("A bid needs a long suit with its double. You have none, so pass."));
}

static struct phrase trick_lead(const struct position *position, uint8_t bone)
{
    enum contract contract = position->bidding.contract;
    struct phrase suit = trick_words_suit(trick_suit_of(contract, bone));
    if (trick_trumps(contract) >> bone & 1)
        return say(_("A trump lead makes the others play theirs. The double is highest, then the 6, 5 and so on."));
    if (bone_is_double(bone))
        return say(_("A double is the highest of its suit, %s. Only a trump can beat it."), suit.text);
    return say(_("A lead calls for its higher number: all must play %s if they can."), suit.text);
}

static struct phrase trick_follow(const struct view *view, uint8_t bone)
{
    const struct position *position = view->position;
    const struct trick *trick = &position->bidding.trick;
    struct phrase suit = trick_words_suit(trick->suit);
    bool follows = (trick_suit(position->bidding.contract, trick->suit) >> bone & 1) != 0;
    int count = trick_count(&position->rules, bone);
    if (trick_would_head(position, bone))
        return say(follows ? _("You must follow with %s, and this is the highest so far.")
                           : _("You have no %s, so you may trump, which beats them all."),
                   suit.text);
    if (count > 0)
        return say(trick->best == (view->seat ^ 2)
                       ? _("Your partner is winning the trick, so give it this bone's %d count.")
                       : _("The others are winning the trick, and would get this bone's %d count."),
                   count);
    return say(follows ? _("You must follow with %s, even when you cannot win the trick.")
                       : _("You have no %s, so you may play anything. This gives no count away."),
               suit.text);
}

static struct phrase trick_move(const struct view *view, struct move move)
{
    if (move.kind != MOVE_PLAY)
        return trick_call(view, move);
    return trick_awaits_lead(view->position) ? trick_lead(view->position, move.bone) : trick_follow(view, move.bone);
}

static struct phrase trick_misfit(const struct position *position)
{
    if (position_awaits_call(position))
        return say(_("There is a choice to make."));
    return say(_("You must follow with %s while you can. A trump is of no other suit."),
               trick_words_suit(position->bidding.trick.suit).text);
}

static struct phrase trick_waiting(const struct position *position, const char *name)
{
    if (position->bidding.stage == TRICK_BIDDING)
        return say(_("%s may pass, or bid higher than anyone so far. Each player speaks just once."), name);
    if (position->bidding.stage != TRICK_PLAYING)
        return say(_("%s bid highest, and so names trumps and leads."), name);
    if (trick_awaits_lead(position))
        return say(_("%s leads. Whoever takes a trick leads the next."), name);
    return say(_("A trick is worth 1, and its count: 10 for 6-4 or 5-5, and 5 for 5-0, 4-1 or 3-2."));
}

const struct lesson trick_lesson = {
    GAME_42,
    trick_setup,
    N_("42 is played like a card game, with your partner across the table. Everybody plays one bone to a trick, and "
       "the highest takes it.\n\n"
       "Each of the seven tricks is worth 1 point. Five bones are worth more, their count: 6-4 and 5-5 are 10, and "
       "5-0, 4-1 and 3-2 are 5. That makes 42.\n\n"
       "First, each player may bid how many points their side will take. The highest bidder names a number as trumps, "
       "which beat all other bones."),
    N_("The bidders score a mark if they made their bid, and the others do if not. Seven marks win a match."),
    trick_move,
    trick_misfit,
    trick_waiting};
