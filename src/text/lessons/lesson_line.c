// The guided rounds of Draw and All Fives.
#include "base/translate.h"
#include "text/lessons/lesson.h"
#include "text/narrate.h"

static struct table_setup draw_setup(void)
{
    return table_setup_round(GAME_DRAW);
}

static struct phrase draw_move(const struct view *view, struct move move)
{
    const struct position *position = view->position;
    if (move.kind == MOVE_DRAW)
        return say(_("None of your bones matches an end, so you take bones from the boneyard."));
    if (move.kind != MOVE_PLAY)
        return say(_("Nothing matches and there is nothing to draw, so you miss a turn."));
    if (position->end_count == 0)
        return say(_("You lay the first bone. Its two numbers become the ends of the line, a and b."));
    if (bone_is_double(move.bone))
        return say(_("A double lies across the line, and leaves the same number showing."));
    return say(_("Its %u matches end %s, and its %u will be the new end."), move.near,
               end_name(&position->rules, move.end).text, move_far(move));
}

static struct phrase line_misfit(const struct position *position)
{
    if (position->end_count == 0)
        return say(_("The round must open with the highest double, or else the heaviest bone."));
    if (position->end_count > 2)
        return say(_("This bone matches none of the open ends."));
    return say(_("This bone has no %u and no %u, so it matches neither end."), position->shows[0], position->shows[1]);
}

static struct phrase draw_waiting(const struct position *position, const char *name)
{
    (void)position;
    return say(_("%s must now match an end too. Be the first to lay all your bones; heavy ones are best laid early."),
               name);
}

const struct lesson draw_lesson = {
    GAME_DRAW,
    draw_setup,
    N_("A domino, or bone, has two halves, each with a number of spots called pips.\n\n"
       "You and the computer take turns to lay one bone at either end of a line. The halves that touch "
       "must have the same number. If you have no match, you draw from the spare bones, the boneyard.\n\n"
       "Whoever lays all their bones first wins the round."),
    N_("The round is over, and the winner scores from the pips left in the hands. That is all there is to it!"),
    draw_move,
    line_misfit,
    draw_waiting};

static struct table_setup fives_setup(void)
{
    return lesson_seeded_round(GAME_FIVES, 55);
}

static struct phrase fives_move(const struct view *view, struct move move)
{
    if (move.kind != MOVE_PLAY)
        return draw_move(view, move);
    struct position after = *view->position;
    position_apply(&after, move);
    struct phrase sum = narrate_ends(&after);
    if (after.count.points > 0)
        return say(bone_is_double(move.bone) ? _("A double counts both halves. The ends make %s, so you score that.")
                                             : _("The ends will make %s, a multiple of five, so you score that."),
                   sum.text);
    if (after.line.has_spinner && !view->position->line.has_spinner)
        return say(_("The first double is the spinner. With a bone on each side, it opens two more ends."));
    if (move.end != NO_END && move.end >= 2 && (view->position->line.counted >> move.end & 1) == 0)
        return say(_("The spinner's other sides, c and d, count once they have a bone: %s."), sum.text);
    return say(_("The ends will make %s. Only 5, 10, 15 and so on score."), sum.text);
}

static struct phrase fives_waiting(const struct position *position, const char *name)
{
    return say(position->end_count > 2
                   ? _("%s may use the spinner's other two sides too. Each counts once it has a bone.")
                   : _("%s scores from the same ends, so think of what you leave open."),
               name);
}

const struct lesson fives_lesson = {
    GAME_FIVES,
    fives_setup,
    N_("Take turns to lay a bone on an end of the line, with the same number touching. If you have no match, you "
       "draw.\n\n"
       "After each bone, add up the numbers at the open ends. If they make 5, 10, 15 or another multiple of five, "
       "you score that at once. A double lies across, and both its halves count.\n\n"
       "The first double is the spinner: the line can grow from all four of its sides."),
    N_("Whoever goes out also scores the other's pips, to the nearest five. A whole match goes to 150."),
    fives_move,
    line_misfit,
    fives_waiting};
