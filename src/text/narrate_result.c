// The end of a round and of a match in words.
#include "base/translate.h"
#include "rules/tricks.h"
#include "text/family_text.h"
#include "text/narrate.h"

#include <stdlib.h>
#include <sys/param.h>

static struct phrase narrate_bid_result(const struct naming *naming, const struct position *position)
{
    const char *name = naming->names[position->bidding.bidder].text;
    bool you = position->bidding.bidder == naming->you;
    int32_t bid = bid_points(position->bidding.bid);
    if (position->outcome.ending == ENDING_PASSED)
        return say(_("Everybody passed."));
    if (position->outcome.ending == ENDING_MADE)
        return say(you ? _("You made your bid of %d.") : _("%2$s made the bid of %1$d."), bid, name);
    return say(you ? _("Your bid of %d was set.") : _("%2$s's bid of %1$d was set."), bid, name);
}

struct phrase narrate_ending(const struct naming *naming, const struct position *position, enum mover last)
{
    const struct outcome *outcome = &position->outcome;
    if (outcome->ending == ENDING_TARGET)
        return say(_("That count reached %d."), position->rules.target);
    if (rules_have_tricks(&position->rules))
        return narrate_bid_result(naming, position);
    if (outcome->ending != ENDING_OUT)
        return say(_("Blocked: nobody can play."));
    if (last == MOVER_STAND_IN)
        return say(outcome->out == naming->you ? _("Your stand-in went out.") : _("%s's stand-in went out."),
                   naming->names[outcome->out].text);
    return say(outcome->out == naming->you ? _("You went out.") : _("%s went out."), naming->names[outcome->out].text);
}

void narrate_outcome(const struct naming *naming, const struct playback *ended, struct buffer *text)
{
    const struct position *position = &ended->known.position;
    const struct history *history = &ended->history;
    say_next(text,
             narrate_ending(naming, position, history->count > 0 ? history->turns[history->count - 1].by : MOVER_SEAT));
    family_text(&position->rules)->worth(naming, position, text);
}

// Round an engine, the lightest hands win.
static struct phrase narrate_lightest(const struct naming *naming, const struct position *position)
{
    unsigned seats = position_round_winners(position);
    int first = __builtin_ctz(seats), margin = INT16_MAX;
    for (uint8_t seat = 0; seat < position->rules.players; seat++)
        if (seat != first)
            margin = MIN(margin, position->outcome.pips[seat] - position->outcome.pips[first]);
    struct subject winners = naming_subject(naming, seats);
    if (margin == 0)
        return say(winners.you ? _("You shared the round with %s.") : _("%s shared the round."), winners.names.text);
    return say(winners.you ? PLURAL("You won the round, by %d pip.", "You won the round, by %d pips.", margin)
                           : PLURAL("%2$s won the round, by %1$d pip.", "%2$s won the round, by %1$d pips.", margin),
               margin, winners.names.text);
}

struct phrase narrate_round_result(const struct naming *naming, const struct position *position)
{
    if (rules_low_wins(&position->rules))
        return narrate_lightest(naming, position);
    if (position_round_winners(position) == 0)
        return say(_("Nobody won the round."));
    struct subject side = naming_subject(naming, position_round_winners(position));
    if (!side.you)
        return say(PLURAL("%s won the round.", "%s won the round.", side.others), side.names.text);
    return say(side.others == 0 ? _("You won the round.") : _("You and %s won the round."), side.names.text);
}

static struct phrase narrate_duel(struct subject winner, int32_t score, int32_t other)
{
    if (!winner.you)
        return say(PLURAL("%s won the match, %d to %d.", "%s won the match, %d to %d.", winner.others),
                   winner.names.text, score, other);
    return say(winner.others == 0 ? _("You won the match, %d to %d.") : _("You and %3$s won the match, %1$d to %2$d."),
               score, other, winner.names.text);
}

struct phrase narrate_result(const struct naming *naming, const struct position *position)
{
    unsigned seats = position_leaders(position);
    uint8_t first = (uint8_t)__builtin_ctz(seats);
    struct subject winners = naming_subject(naming, seats);
    int32_t score = position->scores[first];
    if (seats != rules_side_seats(&position->rules, first))
        return say(winners.you ? _("You shared the win with %s, with %d each.") : _("%s shared the win, with %d each."),
                   winners.names.text, score);
    if (rules_sides(&position->rules) == 2)
        return narrate_duel(winners, score, position->scores[first ^ 1]);
    if (position->outcome.takes_match)
        return say(winners.you ? _("You won the match with %d.") : _("%2$s won the match with %1$d."), score,
                   winners.names.text);
    int32_t margin = INT32_MAX;
    for (uint8_t seat = 0; seat < position->rules.players; seat++)
        if (seat != first)
            margin = MIN(margin, abs(position->scores[seat] - score));
    return say(winners.you ? _("You won the match with %d, by a margin of %d.")
                           : _("%3$s won the match with %1$d, by a margin of %2$d."),
               score, margin, winners.names.text);
}
