#include "base/translate.h"
#include "text/explain.h"
#include "text/families/text_shared.h"

static void train_explain(const struct rules *rules, struct buffer *text)
{
    engine_explain_playing(rules, text);
    explain_line(text, _("Each player has a train that starts from the engine, and the Mexican train is everybody's. "
                         "On your turn, add one bone to your own train, the Mexican train or a marked train."));
    explain_if_used(rules, RULE_OWN_FIRST, text);
    explain_value(rules, RULE_UNMARK, text);
    explain_if_used(rules, RULE_OPENING, text);
    explain_heading(text, _("Doubles"));
    explain_line(text, _("To cover a double is to lay the next bone on it."));
    explain_value(rules, RULE_COVER, text);
    explain_line(text,
                 _("If you are stuck then, you draw afresh. While a double lies bare, the next players must cover it, "
                   "on whoever's train it is."));
    if (rules->opening_chain)
        explain_line(text, _("Doubles bind nobody until everyone has had a first turn."));
    explain_value(rules, RULE_LAST_DOUBLE, text);
    engine_explain_winning(rules, text);
}

static struct phrase train_played(const struct naming *naming, const struct position *after, struct turn turn)
{
    const struct rules *rules = &after->rules;
    if (turn.move.end == NO_END)
        return engine_laid(naming, turn);
    const char *name = naming->names[turn.seat].text;
    struct bone_text bone = move_bone_name(turn.move);
    uint8_t end = turn.move.end;
    bool you = turn.seat == naming->you;
    if (end == rules->players)
        return say(you ? _("You played %s on the Mexican train") : _("%2$s played %1$s on the Mexican train"),
                   bone.text, name);
    if (end == naming->you)
        return say(you ? _("You played %s on your train") : _("%2$s played %1$s on your train"), bone.text, name);
    if (end == turn.seat)
        return say(_("%s played %s on their own train"), name, bone.text);
    return say(you ? _("You played %s on %s's train") : _("%3$s played %1$s on %2$s's train"), bone.text,
               naming->names[end].text, name);
}

static struct phrase train_passed(const struct naming *naming, uint8_t seat)
{
    return say(seat == naming->you ? _("You passed, so your train is open") : _("%s passed, so that train is open"),
               naming->names[seat].text);
}

static struct phrase train_play_label(const struct naming *naming, const struct rules *rules, struct turn turn)
{
    struct bone_text bone = move_bone_name(turn.move);
    uint8_t end = turn.move.end;
    if (end == NO_END)
        return say("%s", bone.text);
    if (end == rules->players)
        return say(_("%s on the Mexican train"), bone.text);
    if (end == naming->you)
        return say(_("%s on your train"), bone.text);
    return say(end == turn.seat ? _("%s on their own train") : _("%s on %s's train"), bone.text,
               naming->names[end].text);
}

static struct phrase train_place(const struct rules *rules, uint8_t end)
{
    return say(end == rules->players ? _("the Mexican train") : _("train %s"), end_name(rules, end).text);
}

static struct phrase train_duty(const struct view *view)
{
    const struct position *position = view->position;
    const struct train_state *train = &position->train;
    if (position->awaits_engine)
        return engine_duty(view);
    if (train->opening_left > 0)
        return say(train->chaining ? _("lay more or stop") : _("start your train"));
    if (train->free_play)
        return say(_("play again"));
    if (train->bare_count > 0)
        return say(_("cover the double %u"), position->shows[train->bare[0]]);
    return position_open_ends(position) == 1U << position->turn ? say(_("start your train")) : (struct phrase){""};
}

static void train_table(const struct naming *naming, const struct position *position, struct buffer *text)
{
    struct buffer trains = {0};
    for (uint8_t end = 0; end < position->end_count; end++) {
        const char *owner = end == position->rules.players ? _("Mexican") : naming_label(naming, end);
        buffer_add(&trains, end > 0 ? ", " : "");
        buffer_printf(&trains, position->train.marked >> end & 1 ? _("%s (%s, open) shows %u") : _("%s (%s) shows %u"),
                      end_name(&position->rules, end).text, owner, position->shows[end]);
    }
    buffer_printf(text, position->awaits_engine ? _("The engine is still to be laid.") : _("Trains: %s."),
                  buffer_text(&trains));
    buffer_free(&trains);
}

const struct family_text train_text = FAMILY_TEXT(train_explain, train_played, train_passed, engine_aftermath,
                                                  engine_worth, train_play_label, train_place, train_duty, train_table);
