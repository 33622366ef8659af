// What the play screen says: the prompt, and a beginner's lessons.
#include "base/translate.h"
#include "text/family_text.h"
#include "text/lesson.h"
#include "text/trick_words.h"
#include "tui/screens/play/play_state.h"

// What Enter would do, on the player's turn.
static struct phrase play_prospect(const struct play *play)
{
    const struct hand *hand = &play->hand;
    const struct position *position = play_view(play).position;
    if (rules_have_tricks(&position->rules) && hand->has_move)
        return trick_words_prospect(position, hand->move, play->game.settings->preview_score);
    if (rules_have_tricks(&position->rules) && (hand->unaided || !play->game.settings->mark_playable))
        return say(game_model_awaits_call(&play->game) ? _("choose with ← and →.") : _("choose a bone."));
    if (position->awaits_engine && hand->has_move && hand->move.kind == MOVE_DRAW)
        return say(_("Enter draws."));
    if (hand->unaided && (!hand->has_move || hand->move.kind != MOVE_PLAY))
        return say(position->end_count == 0 && !rules_have_engine(&position->rules)
                       ? _("choose a bone.")
                       : _("choose a bone, or Enter if none fits."));
    if (!hand->has_move)
        return say(play->game.settings->mark_playable ? _("that bone cannot be played now.") : _("choose a bone."));
    switch (hand->move.kind) {
    default:
        break;
    case MOVE_STOP:
        return say(_("nothing more fits. Enter ends your turn."));
    case MOVE_DRAW:
        return say(_("nothing fits. Enter draws."));
    case MOVE_PASS:
        if (position->end_count == 0)
            return say(_("Enter passes the lead."));
        return say(rules_have_trains(&position->rules) ? _("nothing fits. Enter passes and opens your train.")
                                                       : _("nothing fits. Enter passes."));
    }
    return narrate_preview(&play->game.naming, position, hand->move, play->game.settings->preview_score);
}

struct phrase play_prompt(const struct play *play)
{
    const struct position *position = play_view(play).position;
    const struct naming *naming = &play->game.naming;
    const char *name = naming->names[position->turn].text;
    if (!play->game.own_turn && position->turn == naming->you)
        return (struct phrase){""};
    if (!play->game.own_turn)
        return say(play_scene(play)->away >> position->turn & 1 ? _("Waiting for %s, who is away.") : _("%s to play…"),
                   name);
    struct phrase heading = say(naming->you == NO_SEAT ? _("%s to play") : _("Your turn"), name);
    struct view view = play_view(play);
    struct phrase duty = family_text(&position->rules)->duty(&view);
    if (duty.text[0] != '\0' && !(!play->hand.unaided && play->hand.has_move && play->hand.move.kind == MOVE_STOP))
        heading = say_list(heading, duty.text);
    return say("%s: %s", heading.text, play_prospect(play).text);
}

static struct phrase play_own_lesson(const struct play *play)
{
    const struct position *position = play_view(play).position;
    const struct hand *hand = &play->hand;
    if (position->end_count == 0 || hand->legal.moves[0].kind != MOVE_PLAY)
        return say("%s %s", lesson_move(position, hand->legal.moves[0]).text, _("Press Enter."));
    if (!hand->has_move)
        return say(_("This bone has no %u and no %u, so it matches neither end. Choose another with ← and →."),
                   position->shows[0], position->shows[1]);
    if (__builtin_popcountll(hand_choices(hand)) > 1)
        return say(_("This bone matches both ends. ↑ and ↓ choose the end, and Enter lays it where it is shown."));
    return say("%s %s", lesson_move(position, hand->move).text,
               hand->legal.count > 1 ? _("Enter lays it; ← and → choose another.") : _("Enter lays it."));
}

struct phrase play_lesson(const struct play *play)
{
    if (play_round_is_over(play))
        return say(
            _("The round is over, and the winner scores from the pips left in the hands. That is all there is to it!"));
    if (play->game.own_turn)
        return play_own_lesson(play);
    return say(_("%s must now match an end too. Be the first to lay all your bones; heavy ones are best laid early."),
               play->game.naming.names[play_view(play).position->turn].text);
}
