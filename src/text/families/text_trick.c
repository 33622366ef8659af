#include "base/translate.h"
#include "text/explain.h"
#include "text/families/text_shared.h"
#include "text/trick_words.h"

static void trick_explain_bidding(const struct rules *rules, struct buffer *text)
{
    explain_heading(text, _("Bidding"));
    explain_line(text, _("Each player in turn passes or beats the standing bid, just once. The first to bid is drawn "
                         "by lot, and moves on each round."));
    explain_line(text,
                 rules_are_moon(rules)
                     ? _("A bid is the number of tricks that you will take, from 4 to 7. Or shoot the moon: bid 21, "
                         "and take all seven. The highest bidder draws the last bone, and discards any one unseen.")
                     : _("A bid is the points that your side will take, from 30 to 42. A bid of 42 needs every trick. "
                         "So does 84, after which each bid is 42 higher."));
    explain_value(rules, RULE_ALL_PASS, text);
    explain_if_used(rules, RULE_PLUNGE, text);
    explain_if_used(rules, RULE_SPLASH, text);
    explain_line(text, _("The highest bidder names trumps, and leads."));
    explain_value(rules, RULE_TRUMPS, text);
    if (rules->nello != NELLO_NO) {
        explain_line(text, explain_rule(RULE_NELLO, NELLO_YES).text);
        if (rules->nello == NELLO_FORCED)
            explain_value(rules, RULE_NELLO, text);
        explain_value(rules, RULE_NELLO_DOUBLES, text);
    }
    explain_if_used(rules, RULE_SEVENS, text);
    if (rules->sevens)
        explain_line(text,
                     _("In sevens the first bone that is nearest takes the trick, and the bidders need all seven."));
}

static void trick_explain(const struct rules *rules, struct buffer *text)
{
    trick_explain_bidding(rules, text);
    explain_heading(text, _("Tricks"));
    explain_line(text, _("Each player plays one bone to a trick, and whoever takes it leads the next, with any bone."));
    explain_line(text, _("A trump belongs to no other suit. Any other bone belongs to the suits of both its halves, "
                         "but when it is led it calls for the higher."));
    explain_line(text, _("You must follow with the suit that is called for if you can. Otherwise play any bone."));
    explain_line(text, _("The highest trump takes the trick, or else the highest of the suit. The double is highest, "
                         "and the rest go by their other half: 5-5, 5-6, 5-4 and so on."));
    explain_heading(text, _("Scoring"));
    if (rules_are_moon(rules)) {
        explain_line(
            text,
            _("The bidder gains the bid for making it, and otherwise loses it. The others score 1 for each trick."));
    } else {
        explain_line(text,
                     _("A trick is worth 1 point, plus its count: 10 for 6-4 or 5-5, and 5 for 5-0, 4-1 or 3-2. That "
                       "makes 42 in all. A bid is made once your side has that many, and set once it cannot."));
        explain_value(rules, RULE_SCORING, text);
        explain_line(text, rules->by_points
                               ? _("A bid of 42 or more scores just itself, for one side.")
                               : _("A bid up to 42 is worth one mark, and a higher one a mark for each 42 in it."));
        explain_value(rules, RULE_FINISH, text);
    }
    explain_heading(text, _("Winning"));
    explain_value(rules, RULE_TARGET, text);
    if (rules_are_moon(rules) || rules->by_points)
        explain_line(text, _("If several reach it in one round, a bidder who made the bid wins."));
    if (rules_are_moon(rules))
        explain_line(
            text,
            say(_("A score that falls to %d also ends the match, and the best score wins."), -rules->target).text);
    explain_if_used(rules, RULE_ROUNDS, text);
}

static struct phrase trick_named(bool you, const char *name, enum contract contract)
{
    if (contract <= CONTRACT_DOUBLES)
        return say(you ? _("You named %s as trumps") : _("%2$s named %1$s as trumps"),
                   trick_words_contract(contract).text, name);
    return say(you ? _("You called %s") : _("%2$s called %1$s"), trick_words_contract(contract).text, name);
}

static struct phrase trick_played(const struct naming *naming, const struct position *after, struct turn turn)
{
    const char *name = naming->names[turn.seat].text;
    bool you = turn.seat == naming->you;
    struct bone_text bone = bone_name(turn.move.kind == MOVE_BID ? BONE_UNKNOWN : turn.move.bone);
    if (turn.move.kind == MOVE_CONTRACT)
        return trick_named(you, name, (enum contract)turn.move.call);
    if (turn.move.kind == MOVE_BID && rules_are_moon(&after->rules) && turn.move.call == MOON_BID)
        return say(you ? _("You shot the moon") : _("%s shot the moon"), name);
    if (turn.move.kind == MOVE_BID)
        return trick_words_bid(naming, after, NAME_SIZE);
    if (turn.move.kind == MOVE_DISCARD && turn.move.bone == BONE_UNKNOWN)
        return say(you ? _("You discarded a bone") : _("%s discarded a bone"), name);
    if (turn.move.kind == MOVE_DISCARD)
        return say(you ? _("You discarded %s") : _("%2$s discarded %1$s"), bone.text, name);
    if (after->bidding.trick.leader == turn.seat)
        return say(you ? _("You led %s") : _("%2$s led %1$s"), bone.text, name);
    return say(you ? _("You played %s") : _("%2$s played %1$s"), bone.text, name);
}

static struct phrase trick_aftermath(const struct naming *naming, const struct position *after)
{
    const struct trick *trick = &after->bidding.trick;
    const char *name = naming->names[trick->best].text;
    bool you = trick->best == naming->you;
    if (!trick_is_whole(after))
        return (struct phrase){""};
    if (rules_are_moon(&after->rules) || contract_is_nello(after->bidding.contract))
        return say(you ? _("You took the trick.") : _("%s took the trick."), name);
    return say(you ? _("You took the trick, for %s.") : _("%2$s took the trick, for %1$s."),
               trick_words_sum(&after->rules, trick).text, name);
}

// "4 tricks + 30 count = 34"
static struct phrase trick_haul(const struct position *position, uint8_t side)
{
    int tricks = position->bidding.tricks[side], points = position->bidding.points[side];
    struct phrase haul = say(PLURAL("%d trick", "%d tricks", tricks), tricks);
    return points > tricks && !contract_is_nello(position->bidding.contract)
               ? say(_("%s + %d count = %d"), haul.text, points - tricks, points)
               : haul;
}

static struct phrase trick_reward(const struct position *position, uint8_t side)
{
    const struct trick_state *state = &position->bidding;
    int32_t gain = position_trick_gain(position, side);
    if (!position->rules.by_points)
        return say(PLURAL("%d mark", "%d marks", gain), gain);
    return gain > state->points[side] && state->bid < MARK_POINTS
               ? say(_("%d + the bid of %d = %d"), state->points[side], state->bid, gain)
               : say("%d", gain);
}

static void trick_worth(const struct naming *naming, const struct position *position, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    uint8_t bidders = rules_side_of(rules, position->bidding.bidder);
    if (position->outcome.ending == ENDING_PASSED) {
        say_next(text, say(_("Nobody scores.")));
        return;
    }
    if (rules_are_moon(rules)) {
        say_next(text, say(_("The bidder took %s, for %+d. The others score 1 a trick."),
                           trick_haul(position, bidders).text, position_trick_gain(position, bidders)));
    } else {
        bool by_others = position->outcome.ending == ENDING_SET && !contract_is_nello(position->bidding.contract);
        say_next(text, say(by_others ? _("The others took %s.") : _("The bidders took %s."),
                           trick_haul(position, bidders ^ by_others).text));
        for (uint8_t side = 0; side < 2; side++)
            if (position_trick_gain(position, side) > 0)
                say_next(text, side_scored(naming_subject(naming, rules_side_seats(rules, side)), false,
                                           trick_reward(position, side).text));
    }
    for (uint8_t side = 0; position->outcome.takes_match && side < rules_sides(rules); side++)
        if (side != bidders && position->scores[side] >= rules->target) {
            say_next(text, say(_("A bid that is made and reaches the target wins the match.")));
            return;
        }
}

static struct phrase trick_follow(const struct view *view)
{
    const struct trick_state *state = &view->position->bidding;
    uint32_t suit = trick_suit(state->contract, state->trick.suit);
    bool trumps = suit == trick_trumps(state->contract);
    if (state->contract == CONTRACT_SEVENS)
        return say(_("play your nearest to 7"));
    if (trick_awaits_lead(view->position))
        return say(_("lead any bone"));
    if ((suit & trick_mask(view->hand)) == 0)
        return say(trumps ? _("with no trump to follow") : _("with no %s to follow"),
                   trick_words_suit(state->trick.suit).text);
    return say(trumps ? _("follow trumps") : _("follow %s"), trick_words_suit(state->trick.suit).text);
}

static struct phrase trick_duty(const struct view *view)
{
    struct move_list legal;
    position_moves(view->position, view->hand, &legal);
    switch (view->position->bidding.stage) {
    case TRICK_BIDDING:
        return say(legal.moves[0].kind == MOVE_PASS ? _("bid or pass") : _("you must bid"));
    case TRICK_EXCHANGING:
        return say(legal.moves[0].kind == MOVE_DRAW ? _("take the last bone") : _("discard a bone"));
    case TRICK_NAMING:
        return say(_("name trumps"));
    default:
        return trick_follow(view);
    }
}

static void trick_table(const struct naming *naming, const struct position *position, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    const struct trick_state *state = &position->bidding;
    struct move bid = {.kind = MOVE_BID, .call = state->bid, .style = state->style};
    say_next(text, state->bid == 0 ? say(_("No bid yet."))
                                   : say(_("Highest bid: %s (%s)."), trick_words_button(bid).text,
                                         naming_label(naming, state->bidder)));
    if (state->stage != TRICK_PLAYING)
        return;
    say_next(text, say(state->contract <= CONTRACT_DOUBLES ? _("Trumps: %s.") : _("Called: %s."),
                       trick_words_contract(state->contract).text));
    say_next(text, say(_("Taken.")));
    for (uint8_t side = 0; side < rules_sides(rules); side++)
        say_next(text, say("%s: %s%c", naming_side_label(naming, rules, side).text,
                           trick_words_tally(position, side, false).text, side + 1 < rules_sides(rules) ? ';' : '.'));
    if (trick_words_count_out(position).text[0] != '\0')
        say_next(text, say(_("Count still out: %s."), trick_words_count_out(position).text));
    if (state->trick.seats != 0)
        buffer_printf(
            text, "\n%s",
            say(trick_is_whole(position) ? _("Last trick: %s. Taken by: %s.") : _("This trick: %s. Winning: %s."),
                trick_words_bones(naming, rules, &state->trick).text, naming_label(naming, state->trick.best))
                .text);
}

const struct family_text trick_text = FAMILY_TEXT(trick_explain, trick_played, lettered_passed, trick_aftermath,
                                                  trick_worth, lettered_play, lettered_place, trick_duty, trick_table);
