// Moves in words.
#include "text/narrate.h"

#include "base/translate.h"
#include "text/deeds.h"
#include "text/family_text.h"
#include "text/trick_words.h"

#include <stdlib.h>

struct phrase narrate_ends(const struct position *position)
{
    uint8_t terms[4], count = position_count_terms(position, terms);
    struct phrase sum = {""};
    int total = 0;
    for (uint8_t i = 0; i < count; i++) {
        sum = say("%s%s%u", sum.text, i > 0 ? "+" : "", terms[i]);
        total += terms[i];
    }
    return say("%s = %d", sum.text, total);
}

// "15", or in Fives and Threes "15/5 + 15/3 = 8".
static struct phrase narrate_points(const struct position *after)
{
    unsigned sum = after->count.sum, points = after->count.points;
    if (after->rules.ends != ENDS_FIVES_THREES)
        return say("%u", points);
    if (sum % 15 == 0)
        return say("%u/5 + %u/3 = %u", sum, sum, points);
    return say("%u/%d = %u", sum, sum % 5 == 0 ? 5 : 3, points);
}

// A play just made, and then its arithmetic if it has any.
static struct phrase narrate_with_count(struct phrase play, const struct position *after, bool is_void)
{
    unsigned points = after->count.points;
    struct phrase ends;
    if (rules_sum_ends(&after->rules))
        ends = narrate_ends(after);
    else if (points > 0)
        ends = say(points == 3 ? _("both ends %u, one a double") : _("both ends %u"), after->shows[0]);
    else
        return play;
    if (points > 0 && is_void)
        // TRANSLATORS: in this and the next, the first argument is the ends, such as "2+3+10 = 15".
        ends = say(_("%s, but %u more would pass %d"), ends.text, points, after->rules.target);
    else if (points > 0)
        ends = say(_("%s, scores %s"), ends.text, narrate_points(after).text);
    return say("%s: %s", play.text, ends.text);
}

static struct phrase narrate_stand_in(const struct naming *naming, const struct position *after, struct turn turn,
                                      uint8_t drawn)
{
    const char *name = naming->names[turn.seat].text;
    bool you = turn.seat == naming->you;
    switch (turn.move.kind) {
    case MOVE_PLAY: {
        struct phrase play = family_text(&after->rules)->play(naming, &after->rules, turn);
        // TRANSLATORS: the first argument is a bone and its place, such as "3-4 on b".
        play = say(you ? _("Your stand-in played %s") : _("%2$s's stand-in played %1$s"), play.text, name);
        return say("%s.", narrate_with_count(play, after, after->count.is_void).text);
    }
    case MOVE_DRAW:
        if (drawn == BONE_UNKNOWN)
            return say(you ? _("Your stand-in drew a bone.") : _("%s's stand-in drew a bone."), name);
        return say(you ? _("Your stand-in drew %s.") : _("%2$s's stand-in drew %1$s."), bone_name(drawn).text, name);
    case MOVE_PASS:
        return say(you ? _("Your stand-in passed.") : _("%s's stand-in passed."), name);
    case MOVE_STOP:
        return say(you ? _("Your stand-in stopped.") : _("%s's stand-in stopped."), name);
    default:
        return say(you ? _("Your stand-in: %s.") : _("%2$s's stand-in: %1$s."), trick_words_call(turn.move).text, name);
    }
}

static struct phrase narrate_auto_pass(const struct naming *naming, struct turn turn, uint8_t drawn)
{
    const char *name = naming->names[turn.seat].text;
    bool you = turn.seat == naming->you;
    if (turn.move.kind != MOVE_DRAW)
        return say(you ? _("The table passed for you.") : _("The table passed for %s."), name);
    if (drawn == BONE_UNKNOWN)
        return say(you ? _("The table drew for you.") : _("The table drew for %s."), name);
    return say(you ? _("The table drew %s for you.") : _("The table drew %s for %s."), bone_name(drawn).text, name);
}

static struct phrase narrate_move(const struct naming *naming, const struct position *after, struct turn turn,
                                  uint8_t drawn)
{
    if (turn.by != MOVER_SEAT)
        return turn.by == MOVER_TABLE ? narrate_auto_pass(naming, turn, drawn)
                                      : narrate_stand_in(naming, after, turn, drawn);
    const struct family_text *family = family_text(&after->rules);
    const char *name = naming->names[turn.seat].text;
    bool you = turn.seat == naming->you;
    switch (turn.move.kind) {
    case MOVE_DISCARD:
        turn.move.bone = drawn == BONE_UNKNOWN ? BONE_UNKNOWN : turn.move.bone; // it is as secret as the draw before it
        return say("%s.", family->played(naming, after, turn).text);
    case MOVE_BID:
    case MOVE_CONTRACT:
    case MOVE_PLAY:
        return say("%s.", narrate_with_count(family->played(naming, after, turn), after, after->count.is_void).text);
    case MOVE_DRAW:
        if (drawn == BONE_UNKNOWN)
            return say(you ? _("You drew a bone.") : _("%s drew a bone."), name);
        return say(you ? _("You drew %s.") : _("%2$s drew %1$s."), bone_name(drawn).text, name);
    case MOVE_PASS:
        if (after->lead == LEAD_SIDE && after->end_count == 0)
            return say(you ? _("You passed the lead to your partner.") : _("%s passed the lead to their partner."),
                       name);
        return say("%s.", family->passed(naming, turn.seat).text);
    case MOVE_STOP:
        break;
    }
    return say(you ? _("You stopped.") : _("%s stopped."), name);
}

struct phrase narrate_turn(const struct naming *naming, const struct position *after, struct turn turn, uint8_t drawn)
{
    struct phrase move = narrate_move(naming, after, turn, drawn),
                  aftermath = family_text(&after->rules)->aftermath(naming, after);
    return aftermath.text[0] != '\0' ? say("%s %s", move.text, aftermath.text) : move;
}

struct phrase narrate_preview(const struct naming *naming, const struct position *position, struct move move,
                              bool scoring)
{
    const struct rules *rules = &position->rules;
    struct phrase play = family_text(rules)->play(naming, rules, (struct turn){.seat = position->turn, .move = move});
    struct position after = *position;
    position_apply(&after, move);
    return scoring ? narrate_with_count(play, &after, position_play_points(position, move) == 0) : play;
}

// What a seat did before its last move: a double, which may be BONE_UNKNOWN, and then some draws.
static struct phrase narrate_prelude(bool you, const char *name, uint8_t doubled, int draws)
{
    if (doubled == BONE_UNKNOWN && draws == 0)
        return (struct phrase){""};
    if (doubled == BONE_UNKNOWN)
        // TRANSLATORS: how many bones were drawn.
        return say(you ? _("You drew %d.") : _("%2$s drew %1$d."), draws, name);
    if (draws == 0)
        return say(you ? _("You played %s.") : _("%2$s played %1$s."), bone_name(doubled).text, name);
    return say(you ? _("You played %s and drew %d.") : _("%3$s played %1$s and drew %2$d."), bone_name(doubled).text,
               draws, name);
}

// One deed: the turns from `first` up to `end`.
static void narrate_run(const struct naming *naming, const struct playback *now, int first, int end,
                        struct buffer *text)
{
    const struct history *history = &now->history;
    struct position after = history->opening;
    int draws = 0, plays = 0;
    for (int i = 0; i < end; i++) {
        position_apply(&after, history->turns[i].move);
        draws += i >= first && history->turns[i].move.kind == MOVE_DRAW;
        plays += i >= first && history->turns[i].move.kind == MOVE_PLAY;
    }
    if (end == history->count)
        after = now->known.position; // which also knows whether a last count was void
    struct turn last = history->turns[end - 1];
    struct move opener = history->turns[first].move;
    const char *name = naming->names[last.seat].text;
    bool you = last.seat == naming->you, drew_last = last.move.kind == MOVE_DRAW;
    uint8_t drawn = drew_last ? now->known.boneyard[after.boneyard] : BONE_UNKNOWN;
    if (last.by != MOVER_SEAT) {
        say_next(text, narrate_turn(naming, &after, last, drawn));
    } else if (last.move.kind == MOVE_STOP) {
        say_next(text, say(you ? PLURAL("You opened with %d bone.", "You opened with %d bones.", plays)
                               : PLURAL("%2$s opened with %1$d bone.", "%2$s opened with %1$d bones.", plays),
                           plays, name));
    } else if (drew_last && drawn == BONE_UNKNOWN && draws > 1) {
        say_next(text, say(you ? PLURAL("You drew %d bone.", "You drew %d bones.", draws)
                               : PLURAL("%2$s drew %1$d bone.", "%2$s drew %1$d bones.", draws),
                           draws, name));
    } else {
        bool doubled =
            plays == 1 + (last.move.kind == MOVE_PLAY) && opener.kind == MOVE_PLAY && bone_is_double(opener.bone);
        say_next(text, narrate_prelude(you, name, doubled ? opener.bone : BONE_UNKNOWN, drew_last ? 0 : draws));
        say_next(text, narrate_turn(naming, &after, last, drawn));
    }
}

static struct phrase narrate_lead(const struct naming *naming, const struct position *opening)
{
    const char *name = naming->names[opening->leader].text;
    bool you = opening->leader == naming->you;
    if (rules_have_tricks(&opening->rules))
        return say(you ? _("You bid first.") : _("%s bids first."), name);
    if (opening->awaits_engine)
        return say(you ? _("You are first to lay the engine, or draw for it.")
                       : _("%s is first to lay the engine, or draw for it."),
                   name);
    if (opening->lead == LEAD_LOT)
        return say(you ? _("You won the lead by lot.") : _("%s won the lead by lot."), name);
    if (opening->lead == LEAD_HIGHEST)
        return say(you ? _("You won the lead with the highest bone.") : _("%s won the lead with the highest bone."),
                   name);
    return say(you ? _("You won the lead for this round.") : _("%s won the lead for this round."), name);
}

void narrate_latest(const struct naming *naming, const struct playback *now, struct buffer *text)
{
    const struct history *history = &now->history;
    int first = history->count - 1;
    while (first > 0 && deeds_go_together(history->turns[first - 1], history->turns[first]))
        first--;
    if (history->count == 0)
        say_next(text, narrate_lead(naming, &history->opening));
    else
        narrate_run(naming, now, first, history->count, text);
}

static struct phrase narrate_deed_for(const struct naming *naming, const struct rules *rules, const struct deed *deed,
                                      enum deed_detail detail)
{
    const char *name = naming->names[deed->seat].text;
    bool you = deed->seat == naming->you;
    struct phrase moves = deed_moves(rules, deed, detail);
    if (deed->by == MOVER_TABLE) // TRANSLATORS: in this and the next, the moves are as in "drew 2, passed".
        return say(you ? _("The table, for you: %s.") : _("The table, for %2$s: %1$s."), moves.text, name);
    return say(you ? _("Your stand-in: %s.") : _("%2$s's stand-in: %1$s."), moves.text, name);
}

void narrate_news(const struct naming *naming, const struct playback *now, uint8_t seat, int brevity,
                  struct buffer *text)
{
    static const struct {
        int whole; // how many of the newest are told in sentences
        enum deed_detail detail;
        int name_width;
    } ways[NARRATE_BRIEFEST + 1] = {
        {MAX_SEATS, DEED_FULL, 0}, {1, DEED_FULL, 12}, {0, DEED_FULL, 12}, {0, DEED_SHORT, 8}, {0, DEED_BARE, 6}};
    const struct rules *rules = &now->history.opening.rules;
    struct deeds *deeds = deeds_find(&now->history);
    if (deeds->count == 0)
        narrate_latest(naming, now, text);
    for (int i = deeds_since(deeds, rules, seat); i < deeds->count; i++) {
        const struct deed *deed = &deeds->each[i];
        // A bonus is announced for as long as any sentence is.
        bool is_told =
            deeds->count - i <= ways[brevity].whole || (deed->bonus != BONUS_NONE && ways[brevity].whole > 0);
        if (is_told && (deed->by == MOVER_SEAT || deed->end - deed->first == 1))
            narrate_run(naming, now, deed->first, deed->end, text);
        else if (deed->by != MOVER_SEAT)
            say_next(text, narrate_deed_for(naming, rules, deed, ways[brevity].detail));
        else
            say_next(text, say("%s %s.", naming_short(naming, deed->seat, ways[brevity].name_width).text,
                               deed_text(rules, deed, ways[brevity].detail).text));
    }
    free(deeds);
}

struct phrase narrate_progress(const struct position *position, const char *joint)
{
    const struct rules *rules = &position->rules;
    if (rules->rounds == 1)
        return say(_("one round"));
    struct phrase round = say(rules->rounds == 0 ? _("round %d") : _("round %d of %d"), position->round, rules->rounds);
    if (rules_low_wins(rules))
        return round;
    if (rules_have_tricks(rules) && !rules_are_moon(rules) && !rules->by_points)
        return say("%s%s%s", round.text, joint,
                   say(PLURAL("to %d mark", "to %d marks", rules->target), rules->target).text);
    // TRANSLATORS: the score that wins the match.
    return say("%s%s%s", round.text, joint, say(rules->exact ? _("to exactly %d") : _("to %d"), rules->target).text);
}

struct phrase narrate_hand_over(const struct naming *naming, uint8_t seat)
{
    return say(_("Pass the keyboard to %s, then press Enter."), naming->names[seat].text);
}
