#include "text/deeds.h"

#include "base/memory.h"
#include "base/translate.h"
#include "text/trick_words.h"

#include <sys/param.h>

struct deeds *deeds_find(const struct history *history)
{
    struct deeds *deeds = memory_allocate(1, sizeof *deeds);
    struct position position = history->opening;
    for (int i = 0; i < history->count; i++) {
        struct turn turn = history->turns[i];
        if (i == 0 || !deeds_go_together(history->turns[i - 1], turn))
            deeds->each[deeds->count++] = (struct deed){.seat = turn.seat, .by = turn.by, .first = i};
        struct deed *deed = &deeds->each[deeds->count - 1];
        deed->end = i + 1;
        deed->draws += turn.move.kind == MOVE_DRAW;
        deed->passed |= turn.move.kind == MOVE_PASS;
        if (turn.move.kind == MOVE_PLAY) {
            deed->plays++;
            deed->points += position_play_points(&position, turn.move);
            deed->last_play = turn.move;
        }
        deed->call = turn.move.kind >= MOVE_BID ? turn.move : deed->call;
        position_apply(&position, turn.move);
        deed->bonus = position.count.is_void ? BONUS_NONE : position.count.bonus;
    }
    return deeds;
}

const struct deed *deeds_last(const struct deeds *deeds, uint8_t seat)
{
    for (int i = deeds->count - 1; i >= 0; i--)
        if (deeds->each[i].seat == seat)
            return &deeds->each[i];
    return NULL;
}

// A seat in the middle of its turn is still told what came before it.
int deeds_since(const struct deeds *deeds, const struct rules *rules, uint8_t seat)
{
    int first = MAX(deeds->count - rules->players, 0);
    for (int i = first; i < deeds->count - 1; i++)
        if (deeds->each[i].seat == seat && deeds->each[i].by == MOVER_SEAT)
            return i + 1;
    return first;
}

// A train's bare number would read as pips.
static struct phrase deed_place(const struct rules *rules, const struct deed *deed)
{
    uint8_t end = deed->last_play.end;
    if (!rules_have_trains(rules))
        return say("%s", end_name(rules, end).text);
    // TRANSLATORS: each follows "6-4 on".
    return say(end == deed->seat       ? _("own")
               : end == rules->players ? _("Mexican")
                                       : _("train %s"),
               end_name(rules, end).text);
}

static struct phrase deed_plays(const struct rules *rules, const struct deed *deed, enum deed_detail detail)
{
    struct move move = deed->last_play;
    struct phrase play = say("%s", move_bone_name(move).text);
    if (deed->plays > 1)
        play = say(_("laid %d"), deed->plays);
    else if (detail == DEED_FULL && move.end != NO_END)
        play = say(_("%s on %s"), play.text, deed_place(rules, deed).text);
    // TRANSLATORS: a bone, and the points that it scored.
    return deed->points > 0 && detail != DEED_BARE ? say(_("%s for %d"), play.text, deed->points) : play;
}

struct phrase deed_moves(const struct rules *rules, const struct deed *deed, enum deed_detail detail)
{
    if (deed->call.kind >= MOVE_BID)
        return trick_words_call(deed->call);
    struct phrase text = {""};
    if (deed->draws > 0 && (detail != DEED_BARE || (deed->plays == 0 && !deed->passed)))
        text = say(deed->draws > 1 ? _("drew %d") : _("drew"), deed->draws);
    if (deed->plays > 0 && (detail != DEED_BARE || !deed->passed))
        text = say_list(text, deed_plays(rules, deed, detail).text);
    if (deed->passed)
        text = say_list(text, _("passed"));
    if (deed->bonus != BONUS_NONE && detail != DEED_BARE)
        text = say_list(text, deed->bonus == BONUS_PASS ? say(_("pase corrido +%d"), rules->pass_bonus).text
                                                        : say(_("salida +%d"), rules->lead_bonus).text);
    return text;
}

struct phrase deed_text(const struct rules *rules, const struct deed *deed, enum deed_detail detail)
{
    struct phrase moves = deed_moves(rules, deed, detail);
    return deed->by == MOVER_SEAT ? moves
                                  : say(deed->by == MOVER_TABLE ? _("auto: %s") : _("stand-in: %s"), moves.text);
}

struct phrase deed_text_within(const struct rules *rules, const struct deed *deed, int width)
{
    enum deed_detail detail = DEED_FULL;
    while (detail < DEED_BARE && text_width(deed_text(rules, deed, detail).text) > width)
        detail++;
    return deed_text(rules, deed, detail);
}
