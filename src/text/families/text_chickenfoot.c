#include "base/translate.h"
#include "text/explain.h"
#include "text/families/text_shared.h"

static void chickenfoot_explain(const struct rules *rules, struct buffer *text)
{
    engine_explain_playing(rules, text);
    explain_value(rules, RULE_ARMS, text);
    explain_line(text, _("After that, add one bone to any open end on your turn."));
    explain_heading(text, _("Doubles"));
    explain_line(
        text,
        _("A double is a chicken's foot: it needs three toes, bones of its number, before anything else is played."));
    engine_explain_winning(rules, text);
}

static struct phrase chickenfoot_duty(const struct view *view)
{
    const struct position *position = view->position;
    if (position->awaits_engine)
        return engine_duty(view);
    if (position->foot.owed == 0)
        return (struct phrase){""};
    return say(PLURAL("the double %u needs %u more", "the double %u needs %u more", position->foot.owed),
               position->shows[position->foot.end], position->foot.owed);
}

const struct family_text chickenfoot_text =
    FAMILY_TEXT(chickenfoot_explain, lettered_played, lettered_passed, engine_aftermath, engine_worth, lettered_play,
                lettered_place, chickenfoot_duty, lettered_table);
