#include "base/translate.h"
#include "text/explain.h"
#include "text/families/text_shared.h"

static void line_explain_playing(const struct rules *rules, struct buffer *text)
{
    explain_heading(text, _("Playing"));
    explain_line(text,
                 _("The bones are laid in a line. On your turn, add one to an open end. If you can play, you must."));
    explain_value(rules, RULE_MATCH, text);
    if (rules->match_sum)
        explain_line(text, say(_("So 2 goes next to %d. The matadors are 0-0 and each bone whose own halves add up to "
                                 "%d. They fit any end, either way round, and only they can follow a 0."),
                               rules->set - 1, rules->set + 1)
                               .text);
    else
        explain_line(text, _("So an end that shows 4 takes the 4-2, and then shows 2."));
    explain_if_used(rules, RULE_SPINNER, text);
    explain_value(rules, RULE_DRAW, text);
    if (rules->draw != DRAW_NONE)
        explain_if_used(rules, RULE_RESERVE, text);
    explain_value(rules, RULE_FIRST_LEAD, text);
    if (rules->rounds != 1)
        explain_value(rules, RULE_NEXT_LEAD, text);
}

static void line_explain_count(const struct rules *rules, struct buffer *text)
{
    explain_heading(text, _("Scoring as you play"));
    explain_value(rules, RULE_ENDS, text);
    if (!rules_sum_ends(rules))
        return;
    say_next(text, say(_("A double across an end counts both halves: 5-5 at one end and 4 at the other make 14.")));
    if (rules->spinner)
        say_next(text, say(_("The spinner's extra ends count once a bone lies on them.")));
    buffer_add(text, "\n");
}

static void line_explain(const struct rules *rules, struct buffer *text)
{
    line_explain_playing(rules, text);
    if (rules->ends != ENDS_NONE)
        line_explain_count(rules, text);
    explain_heading(text, _("The end of a round"));
    buffer_printf(text, "%s %s\n", explain_rule(RULE_OUT, rules->out_both && rules->teams).text,
                  _("This is going out."));
    explain_value(rules, RULE_BLOCKED, text);
    explain_line(text, _("If that is a tie, nobody wins the round."));
    explain_value(rules, RULE_AWARD, text);
    if ((rules->ends == ENDS_FIVES || rules->ends == ENDS_THREES) && rules->award <= AWARD_ALL)
        explain_line(text, say(_("Those pips are rounded to the nearest %d."), rules->ends == ENDS_FIVES ? 5 : 3).text);
    explain_if_used(rules, RULE_CAPICU, text);
    explain_heading(text, _("Winning"));
    explain_value(rules, RULE_TARGET, text);
    explain_if_used(rules, RULE_EXACT, text);
    explain_if_used(rules, RULE_LOVE, text);
    explain_if_used(rules, RULE_ROUNDS, text);
}

// Adds up the pips of the seats in a mask, and writes "4+9 = 13", or just "13" for one.
static int line_add_pips(const struct outcome *outcome, unsigned seats, struct phrase *sum)
{
    int total = 0;
    *sum = (struct phrase){""};
    FOR_EACH_BIT (seat, seats) {
        *sum = say("%s%s%d", sum->text, sum->text[0] != '\0' ? "+" : "", outcome->pips[seat]);
        total += outcome->pips[seat];
    }
    if (__builtin_popcount(seats) > 1)
        *sum = say("%s = %d", sum->text, total);
    return total;
}

static struct phrase line_award(const struct position *position)
{
    const struct rules *rules = &position->rules;
    const struct outcome *outcome = &position->outcome;
    if (rules->award == AWARD_ONE || rules->award == AWARD_OUT)
        return say(_("%d for the round"), outcome->award);
    unsigned side = rules_side_seats(rules, outcome->winner), all = (1U << rules->players) - 1;
    struct phrase sum;
    int own = line_add_pips(outcome, side, &sum);
    int pips = line_add_pips(outcome, rules->award == AWARD_ALL ? all : all & ~side, &sum);
    bool rounded = outcome->award != outcome->unrounded;
    if (rules->award != AWARD_NET || own == 0)
        // TRANSLATORS: the first argument is a sum, such as "4+9 = 13".
        return say(rounded ? PLURAL("%s pip rounds to %d", "%s pips round to %d", pips)
                           : PLURAL("%s pip", "%s pips", pips),
                   sum.text, outcome->award);
    return say(rounded ? PLURAL("%s pip, less the winner's own %d, leaves %d, which round to %d",
                                "%s pips, less the winner's own %d, leave %d, which round to %d", pips)
                       : PLURAL("%s pip, less the winner's own %d, leaves %d",
                                "%s pips, less the winner's own %d, leave %d", pips),
               sum.text, own, outcome->unrounded, outcome->award);
}

static struct phrase line_scored(struct subject side, bool is_void, const char *points)
{
    if (!side.you)
        // TRANSLATORS: the last argument is a number, and may go on to say what for.
        return say(is_void ? PLURAL("%s would have scored %s.", "%s would have scored %s.", side.others)
                           : PLURAL("%s scored %s.", "%s scored %s.", side.others),
                   side.names.text, points);
    if (side.others > 0)
        return say(is_void ? _("You and %s would have scored %s.") : _("You and %s scored %s."), side.names.text,
                   points);
    return say(is_void ? _("You would have scored %s.") : _("You scored %s."), points);
}

// Where there is nothing to work out, the number is said just once.
static struct phrase line_plain_award(const struct naming *naming, const struct position *position)
{
    const struct rules *rules = &position->rules;
    const struct outcome *outcome = &position->outcome;
    if (rules->award == AWARD_ONE || rules->award == AWARD_OUT)
        return line_award(position);
    unsigned seats = 0, side = rules_side_seats(rules, outcome->winner);
    struct phrase terms = {""};
    int pips = 0;
    for (uint8_t seat = 0; seat < rules->players; seat++)
        if (position->held[seat] > 0 && (rules->award == AWARD_ALL || (side >> seat & 1) == 0)) {
            terms = say("%s%s%d", terms.text, seats != 0 ? "+" : "", outcome->pips[seat]);
            pips += outcome->pips[seat];
            seats |= 1U << seat;
        }
    if (pips != outcome->award || seats == 0)
        return say("%d: %s", outcome->award, line_award(position).text);
    if (__builtin_popcount(seats) > 1)
        return say(_("%d for the pips left over, %s"), pips, terms.text);
    return say(__builtin_ctz(seats) == naming->you ? _("%d for what you had left") : _("%d for what %s had left"), pips,
               naming->names[__builtin_ctz(seats)].text);
}

// Whether the 0-0 is all that the losers hold.
static bool line_leaves_only_blank(const struct position *position)
{
    int held = 0, pips = 0;
    for (uint8_t seat = 0; seat < position->rules.players; seat++)
        if ((rules_side_seats(&position->rules, position->outcome.winner) >> seat & 1) == 0) {
            held += position->held[seat];
            pips += position->outcome.pips[seat];
        }
    return held > 0 && pips == 0;
}

static void line_winnings(const struct naming *naming, const struct position *position, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    const struct outcome *outcome = &position->outcome;
    int count = rules->exact && outcome->ending == ENDING_OUT ? position->count.points : 0;
    int points = outcome->award + (outcome->capicu ? rules->capicu : 0) + count;
    if (points == 0 && (rules->award == AWARD_OUT || line_leaves_only_blank(position))) {
        say_next(text, say(rules->award == AWARD_OUT ? _("A block scores nothing.")
                                                     : _("Only 0-0 was left, and that scores nothing.")));
        return;
    }
    struct phrase reckoning = say("%d: %s", points, line_award(position).text);
    if (outcome->capicu)
        reckoning = say_list(reckoning, say(_("plus %u for the capicu"), rules->capicu).text);
    if (count > 0)
        reckoning = say_list(reckoning, say(_("plus %d for the count"), count).text);
    struct subject side = naming_subject(naming, rules_side_seats(rules, outcome->winner));
    say_next(text, line_scored(side, outcome->is_void,
                               points == outcome->award ? line_plain_award(naming, position).text : reckoning.text));
    if (outcome->is_void)
        say_next(text, say(_("That passes %d, so it is void."), rules->target));
}

static void line_worth(const struct naming *naming, const struct position *position, struct buffer *text)
{
    const struct outcome *outcome = &position->outcome;
    bool by_side = position->rules.teams && position->rules.blocked == BLOCKED_SIDE;
    if (outcome->ending == ENDING_BLOCKED && outcome->winner == NO_SEAT)
        say_next(text, say(_("The lightest are tied, so nobody scores.")));
    else if (outcome->ending == ENDING_BLOCKED)
        say_next(text, say(by_side ? _("The lighter side wins.") : _("The lightest hand wins.")));
    if (outcome->love_reset)
        say_next(text, say(_("That ends the other side's run: all scores go back to 0.")));
    else if (outcome->winner != NO_SEAT)
        line_winnings(naming, position, text);
}

static struct phrase line_duty(const struct position *position)
{
    if (position->end_count > 0)
        return (struct phrase){""};
    return say(position->lead == LEAD_HIGHEST ? _("lead the highest bone") : _("lead any bone"));
}

const struct family_text line_text = FAMILY_TEXT(line_explain, lettered_played, lettered_passed, line_worth,
                                                 lettered_play, lettered_place, line_duty, lettered_table);
