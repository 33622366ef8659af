// The guided round of Mexican Train.
#include "ai/facts/longest_train.h"
#include "base/translate.h"
#include "text/lessons/lesson.h"

// Three players and the double-9 set make a short round, which fits a small screen.
static struct table_setup train_setup(void)
{
    struct table_setup setup = lesson_seeded_round(GAME_TRAIN, 341);
    setup.choice.players = 3;
    setup.choice.given[RULE_SET] = true;
    setup.choice.values[RULE_SET] = 9;
    return setup;
}

static struct phrase train_play(const struct view *view, struct move move)
{
    const struct position *position = view->position;
    if (longest_train_is_due(position))
        return say(_("In your first turn, lay as long a chain as you can on your own train."));
    if (position->train.bare_count > 0)
        return say(_("A double must be covered before all else, on whoever's train it lies."));
    if (bone_is_double(move.bone))
        return say(_("A double gives you another play, with which you must cover it."));
    if (move.end == position->rules.players)
        return say(_("The Mexican train is open to all. Use it for bones that your own has no place for."));
    if (move.end != view->seat)
        return say(_("That train's owner had to pass, so it has a marker and is open to you."));
    return say(position->train.marked >> view->seat & 1
                   ? _("A bone on your own train takes its marker off, and closes it to the others.")
                   : _("Your train has no marker, so it is yours alone. Its bones can wait for you."));
}

static struct phrase train_move(const struct view *view, struct move move)
{
    if (move.kind == MOVE_PLAY)
        return train_play(view, move);
    if (move.kind == MOVE_STOP)
        return say(_("Your chain is laid. From now on you lay one bone in a turn."));
    if (move.kind == MOVE_DRAW)
        return say(view->position->train.bare_count > 0
                       ? _("You cannot cover the double, so you draw one bone.")
                       : _("Nothing fits a train that is open to you, so you draw one bone."));
    return say(_("Still nothing fits, so you pass. A marker then opens your train to everybody."));
}

static struct phrase train_misfit(const struct position *position)
{
    if (longest_train_is_due(position))
        return say(_("Your train shows a %u, and this bone has none."), position->shows[position->turn]);
    if (position->train.bare_count > 0)
        return say(_("The double %u must be covered first, and this bone cannot do it."),
                   position->shows[position->train.bare[0]]);
    return say(_("This bone fits neither your train, the Mexican train nor one with a marker."));
}

static struct phrase train_waiting(const struct position *position, const char *name)
{
    if (position->train.opening_left > 0)
        return say(_("%s starts a train from the engine, the double that the round began with."), name);
    if (position->train.bare_count > 0)
        return say(_("%s must cover the double, or else draw and pass."), name);
    return say(_("%s may play on their own train, the Mexican train, or any that has a marker."), name);
}

const struct lesson train_lesson = {
    GAME_TRAIN,
    train_setup,
    N_("Each player builds a line of bones, a train, from one double, the engine. The halves that touch must have the "
       "same number.\n\n"
       "On your turn, add a bone to your own train or to the Mexican train, which is everybody's. If you cannot, draw "
       "one. "
       "If that is no help, a marker opens your train to the others.\n\n"
       "Lay all your bones first: the pips left in a hand count against it."),
    N_("The pips left in each hand are its score, and the lowest wins. A match has a round for each double."),
    train_move,
    train_misfit,
    train_waiting};
