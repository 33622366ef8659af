// The end of a round and of a match in words.
#include "text/narrate.h"

// "4+9 = 13" over the seats in a mask, or just "13" for one.
static void narrate_pips(const struct outcome *outcome, unsigned seats, struct buffer *text)
{
    int sum = 0, count = 0;
    FOR_EACH_BIT (seat, seats) {
        buffer_printf(text, "%s%d", count++ > 0 ? "+" : "", outcome->pips[seat]);
        sum += outcome->pips[seat];
    }
    if (count > 1)
        buffer_printf(text, " = %d", sum);
}

static unsigned narrate_side_seats(const struct rules *rules, uint8_t seat)
{
    return 1U << seat | (rules->teams ? 1U << (seat ^ 2) : 0);
}

static void narrate_award(const struct position *position, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    const struct outcome *outcome = &position->outcome;
    unsigned own = narrate_side_seats(rules, outcome->winner), all = (1U << rules->players) - 1;
    if (rules->award == AWARD_ONE || rules->award == AWARD_OUT) {
        buffer_add(text, outcome->award == 1 ? "1 for the round" : "nothing for a block");
        return;
    }
    int own_pips = 0;
    FOR_EACH_BIT (seat, own)
        own_pips += outcome->pips[seat];
    narrate_pips(outcome, rules->award == AWARD_ALL ? all : all & ~own, text);
    buffer_add(text, " pips");
    if (rules->award == AWARD_NET && own_pips > 0)
        buffer_printf(text, ", less the winner's own %d, leave %d", own_pips, outcome->unrounded);
    if (outcome->award != outcome->unrounded)
        buffer_printf(text, "%s round to %d", rules->award == AWARD_NET && own_pips > 0 ? ", which" : "",
                      outcome->award);
}

static void narrate_winnings(const struct naming *naming, const struct position *position, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    const struct outcome *outcome = &position->outcome;
    if (outcome->love_reset) {
        buffer_add(text, " That ends the other side's run: all scores go back to 0.");
        return;
    }
    int count = rules->exact && outcome->ending == ENDING_OUT ? position->count.points : 0;
    int points = outcome->award + (outcome->capicu ? rules->capicu : 0) + count;
    buffer_printf(text, " %s %s %d: ", naming_side(naming, rules, outcome->winner).text,
                  outcome->is_void ? "would have scored" : "scored", points);
    narrate_award(position, text);
    if (outcome->capicu)
        buffer_printf(text, ", plus %u for the capicu", rules->capicu);
    if (count > 0)
        buffer_printf(text, ", plus %d for the count", count);
    if (outcome->is_void)
        buffer_printf(text, ". That passes %d, so it is void", rules->target);
    buffer_add(text, ".");
}

void narrate_outcome(const struct naming *naming, const struct position *position, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    const struct outcome *outcome = &position->outcome;
    if (outcome->ending == ENDING_TARGET)
        buffer_printf(text, "That count reached %d.", rules->target);
    else if (outcome->ending == ENDING_OUT)
        buffer_printf(text, "%s went out.", naming->names[outcome->out].text);
    else
        buffer_add(text, "Blocked: nobody can play.");

    if (rules->family != FAMILY_LINE) {
        buffer_add(text, " Each seat adds its pips");
        if (rules->blank > 0 && !set_has(position->played, bone_of(0, 0)))
            buffer_printf(text, " (0-0 costs %u)", rules->blank);
        buffer_add(text, "; lowest wins.");
        return;
    }
    if (outcome->ending == ENDING_BLOCKED && outcome->winner == NO_SEAT)
        buffer_add(text, " The lightest are tied, so nobody scores.");
    else if (outcome->ending == ENDING_BLOCKED)
        buffer_add(text, rules->teams && rules->blocked == BLOCKED_SIDE ? " The lighter side wins."
                                                                        : " The lightest hand wins.");
    if (outcome->winner != NO_SEAT)
        narrate_winnings(naming, position, text);
}

void narrate_result(const struct naming *naming, const struct position *position, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    unsigned winners = position_leaders(position) & ((1U << rules_sides(rules)) - 1);
    uint8_t first = (uint8_t)__builtin_ctz(winners);
    FOR_EACH_BIT (side, winners) {
        if (side != first)
            buffer_add(text, winners >> side == 1 ? " and " : ", ");
        buffer_add(text, naming_side(naming, rules, side).text);
    }
    if (winners >> first != 1)
        buffer_printf(text, " shared the win, with %d each.", position->scores[first]);
    else if (rules_sides(rules) == 2)
        buffer_printf(text, " won the match, %d to %d.", position->scores[first], position->scores[first ^ 1]);
    else
        buffer_printf(text, " won the match, with %d.", position->scores[first]);
}
