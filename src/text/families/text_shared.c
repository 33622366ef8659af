#include "text/families/text_shared.h"

#include "base/translate.h"
#include "text/explain.h"
#include "text/narrate.h"

struct phrase side_scored(struct subject side, bool is_void, const char *points)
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

struct phrase lettered_played(const struct naming *naming, const struct position *after, struct turn turn)
{
    const struct rules *rules = &after->rules;
    const char *name = naming->names[turn.seat].text;
    struct bone_text bone = move_bone_name(turn.move);
    bool you = turn.seat == naming->you;
    if (turn.move.end == NO_END && rules_have_engine(rules))
        return engine_laid(naming, turn);
    if (turn.move.end == NO_END)
        return say(you ? _("You led %s") : _("%2$s led %1$s"), bone.text, name);
    return say(you ? _("You played %s on %s") : _("%3$s played %1$s on %2$s"), bone.text,
               end_name(rules, turn.move.end).text, name);
}

struct phrase lettered_passed(const struct naming *naming, uint8_t seat)
{
    return say(seat == naming->you ? _("You passed") : _("%s passed"), naming->names[seat].text);
}

struct phrase lettered_play(const struct naming *naming, const struct rules *rules, struct turn turn)
{
    (void)naming;
    if (turn.move.end == NO_END)
        return say("%s", move_bone_name(turn.move).text);
    // TRANSLATORS: a bone and an end, as in "3-4 on b".
    return say(_("%s on %s"), move_bone_name(turn.move).text, end_name(rules, turn.move.end).text);
}

struct phrase lettered_place(const struct rules *rules, uint8_t end)
{
    return say(_("end %s"), end_name(rules, end).text);
}

void lettered_table(const struct naming *naming, const struct position *position, struct buffer *text)
{
    (void)naming;
    struct phrase ends = {""};
    FOR_EACH_BIT (end, position_open_ends(position) | ((UINT64_C(1) << position->end_count) - 1))
        ends = say_list(ends, say(_("%s shows %u"), end_name(&position->rules, end).text, position->shows[end]).text);
    say_next(text, say(ends.text[0] == '\0' ? _("Ends: none yet.") : _("Ends: %s."), ends.text));
    if (position->end_count > 0 && rules_sum_ends(&position->rules))
        say_next(text, say(_("The count is %s."), narrate_ends(position).text));
}

static struct phrase engine_explain_order(const struct rules *rules)
{
    struct position position;
    position_start(&position, rules, NULL);
    struct bone_text first = bone_name(set_best_lead(position_engines(&position)));
    position_skip_to(&position, rules->rounds);
    struct bone_text last = bone_name(set_best_lead(position_engines(&position)));
    if (rules->engine == ENGINE_HIGHEST)
        return say(_("Each round starts from a double on the table, the engine."));
    return say(
        rules->rounds == 1
            ? _("The round starts from a double on the table, the engine: %s.")
            : _("Each round starts from a double on the table, the engine: first %s, and then each in turn to %s."),
        first.text, last.text);
}

void engine_explain_playing(const struct rules *rules, struct buffer *text)
{
    explain_heading(text, _("Playing"));
    explain_line(text, engine_explain_order(rules).text);
    explain_line(text, rules->engine == ENGINE_ASIDE
                           ? _("A player drawn by lot leads, and the lead moves on each round.")
                           : explain_rule(RULE_ENGINE, rules->engine).text);
    explain_line(text, _("Touching halves must show the same number. If you can play, you must."));
    explain_value(rules, RULE_DRAW, text);
}

struct phrase engine_laid(const struct naming *naming, struct turn turn)
{
    return say(turn.seat == naming->you ? _("You laid the engine, %s") : _("%2$s laid the engine, %1$s"),
               bone_name(turn.move.bone).text, naming->names[turn.seat].text);
}

struct phrase engine_duty(const struct view *view)
{
    const struct position *position = view->position;
    if (position_engine_in(position, view->hand) != BONE_UNKNOWN)
        return say(_("lay the engine"));
    if (position->rules.engine == ENGINE_HIGHEST)
        return say(_("look for a double"));
    return say(_("look for the %s"), bone_name(bone_of(position->engine, position->engine)).text);
}

struct phrase engine_aftermath(const struct naming *naming, const struct position *after)
{
    (void)naming, (void)after;
    return (struct phrase){""};
}

void engine_explain_winning(const struct rules *rules, struct buffer *text)
{
    explain_line(text, _("A double needs nothing more once every bone of its number is on the table."));
    explain_heading(text, _("Winning"));
    explain_line(text, _("A round ends when someone plays their last bone, or nobody can play or draw. Everyone then "
                         "adds the pips left in their hand to their score."));
    explain_if_used(rules, RULE_BLANK, text);
    explain_line(text, say(_("The lowest score after round %d wins."), rules->rounds).text);
}

void engine_worth(const struct naming *naming, const struct position *position, struct buffer *text)
{
    (void)naming;
    bool costs = position->rules.blank > 0 && !set_has(position->played, bone_of(0, 0));
    say_next(text, say(costs ? _("Each seat adds its pips (0-0 costs %u); lowest wins.")
                             : _("Each seat adds its pips; lowest wins."),
                       position->rules.blank));
}
