// What the play screen says: the prompt, and a beginner's lessons.
#include "ai/facts/longest_train.h"
#include "base/translate.h"
#include "text/family_text.h"
#include "text/lessons/lesson.h"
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
    if (scene_offers(play_scene(play), REQUEST_CONTINUE) && !play_scene(play)->covered && !play_scene(play)->shared)
        return say(_("Press Enter to go on."));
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

// The keys that the lesson's sentence calls for.
static const char *play_lesson_keys(const struct play *play)
{
    const struct hand *hand = &play->hand;
    if (!hand->has_move)
        return _("Choose another with ← and →.");
    if (hand->move.kind == MOVE_PLAY && longest_train_is_due(play_view(play).position))
        return _("Press a to lay the longest.");
    if (hand->legal.count == 1)
        return hand->move.kind == MOVE_PLAY ? _("Enter lays it.") : _("Press Enter.");
    if (hand->move.kind != MOVE_PLAY)
        return _("Choose with ← and →.");
    return __builtin_popcountll(hand_choices(hand)) > 1 ? _("↑ ↓ try other ends.") : _("← → try others.");
}

struct phrase play_lesson(const struct play *play)
{
    struct view view = play_view(play);
    const struct lesson *lesson = lesson_for(view.position->rules.game);
    if (!(play->flags & PLAY_GUIDED))
        return say("%s", play_scene(play)->caption.text);
    if (play_round_is_over(play))
        return say("%s", _(lesson->closing));
    if (!play->game.own_turn)
        return lesson->waiting(view.position, play->game.naming.names[view.position->turn].text);
    return say("%s %s",
               (play->hand.has_move ? lesson->move(&view, play->hand.move) : lesson->misfit(view.position)).text,
               play_lesson_keys(play));
}
