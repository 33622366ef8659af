// Moves in words.
#include "text/narrate.h"

void narrate_ends(const struct position *position, struct buffer *text)
{
    uint8_t terms[4], count = position_count_terms(position, terms);
    int sum = 0;
    for (uint8_t i = 0; i < count; i++) {
        buffer_printf(text, "%s%u", i > 0 ? "+" : "", terms[i]);
        sum += terms[i];
    }
    buffer_printf(text, " = %d", sum);
}

static void narrate_points(const struct position *after, struct buffer *text)
{
    const struct count *count = &after->count;
    if (after->rules.ends != ENDS_FIVES_THREES) {
        buffer_printf(text, ", scores %u", count->points);
        return;
    }
    buffer_add(text, ", scores ");
    if (count->sum % 5 == 0)
        buffer_printf(text, "%u/5%s", count->sum, count->sum % 3 == 0 ? " + " : "");
    if (count->sum % 3 == 0)
        buffer_printf(text, "%u/3", count->sum);
    buffer_printf(text, " = %u", count->points);
}

// The arithmetic of the play just made, after a colon.
static void narrate_count(const struct position *after, bool is_void, struct buffer *text)
{
    const struct count *count = &after->count;
    if (after->rules.ends == ENDS_NONE || (after->rules.ends == ENDS_BERGEN && count->points == 0))
        return;
    buffer_add(text, ": ");
    if (after->rules.ends == ENDS_BERGEN)
        buffer_printf(text, "both ends %u%s", after->shows[0], count->points == 3 ? ", one a double" : "");
    else
        narrate_ends(after, text);
    if (count->points > 0 && is_void)
        buffer_printf(text, ", but %u more would pass %d", count->points, after->rules.target);
    else if (count->points > 0)
        narrate_points(after, text);
}

// Where a play goes. A lead has no place.
static void narrate_place(const struct naming *naming, const struct rules *rules, struct turn turn, struct buffer *text)
{
    uint8_t end = turn.move.end;
    if (end == NO_END)
        return;
    if (rules->family != FAMILY_TRAIN)
        buffer_printf(text, " on %s", end_name(rules, end).text);
    else if (end == rules->players)
        buffer_add(text, " on the Mexican train");
    else if (end == naming->you)
        buffer_add(text, " on your train");
    else if (end == turn.seat)
        buffer_add(text, " on their own train");
    else
        buffer_printf(text, " on %s's train", naming->names[end].text);
}

static void narrate_play(const struct naming *naming, const struct rules *rules, struct turn turn, struct buffer *text)
{
    buffer_printf(text, "%u-%u", turn.move.near, move_far(turn.move));
    narrate_place(naming, rules, turn, text);
}

// One move, without its seat or a full stop.
static void narrate_deed(const struct naming *naming, const struct position *after, struct turn turn, uint8_t drawn,
                         struct buffer *text)
{
    switch (turn.move.kind) {
    case MOVE_PLAY:
        buffer_add(text, turn.move.end == NO_END ? "led " : "played ");
        narrate_play(naming, &after->rules, turn, text);
        narrate_count(after, after->count.is_void, text);
        break;
    case MOVE_DRAW:
        buffer_printf(text, "drew %s", drawn == BONE_UNKNOWN ? "a bone" : bone_name(drawn).text);
        break;
    case MOVE_PASS:
        buffer_add(text, "passed");
        if (after->rules.family == FAMILY_TRAIN)
            buffer_printf(text, ", so %s train is open", turn.seat == naming->you ? "your" : "that");
        break;
    case MOVE_STOP:
        buffer_add(text, "stopped");
        break;
    }
}

void narrate_turn(const struct naming *naming, const struct referee *after, struct turn turn, struct buffer *text)
{
    buffer_printf(text, "%s ", naming->names[turn.seat].text);
    narrate_deed(naming, &after->position, turn, turn.move.kind == MOVE_DRAW ? referee_last_drawn(after) : BONE_UNKNOWN,
                 text);
    buffer_add(text, ".");
}

void narrate_preview(const struct naming *naming, const struct position *position, struct move move, bool scoring,
                     struct buffer *text)
{
    narrate_play(naming, &position->rules, (struct turn){position->turn, move}, text);
    struct position after = *position;
    position_apply(&after, move);
    if (scoring)
        narrate_count(&after, position_play_points(position, move) == 0, text);
}

// One seat's turns from `first` up to `end`, as one sentence.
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
    uint8_t drawn = last.move.kind == MOVE_DRAW ? now->known.boneyard[after.boneyard] : BONE_UNKNOWN;
    buffer_printf(text, "%s ", naming->names[last.seat].text);
    if (last.move.kind == MOVE_STOP) {
        buffer_printf(text, "opened with %d bone%s.", plays, plays == 1 ? "" : "s");
        return;
    }
    if (last.move.kind == MOVE_DRAW && drawn == BONE_UNKNOWN && draws > 1) {
        buffer_printf(text, "drew %d bones.", draws);
        return;
    }
    struct move opener = history->turns[first].move;
    if (plays == 1 + (last.move.kind == MOVE_PLAY) && opener.kind == MOVE_PLAY && bone_is_double(opener.bone))
        buffer_printf(text, "played %s, ", bone_name(opener.bone).text);
    if (draws > 0 && last.move.kind != MOVE_DRAW)
        buffer_printf(text, "drew %d, ", draws);
    narrate_deed(naming, &after, last, drawn, text);
    buffer_add(text, ".");
}

void narrate_news(const struct naming *naming, const struct playback *now, int width, struct buffer *text)
{
    const struct history *history = &now->history;
    struct buffer news = {0};
    for (int end = history->count, runs = 0; end > 0 && runs < history->opening.rules.players; runs++) {
        int first = end - 1;
        while (first > 0 && history->turns[first - 1].seat == history->turns[first].seat)
            first--;
        struct buffer longer = {0};
        narrate_run(naming, now, first, end, &longer);
        buffer_printf(&longer, "%s%s", runs > 0 ? " " : "", buffer_text(&news));
        bool fits = runs == 0 || text_width(longer.bytes) <= width;
        buffer_free(fits ? &news : &longer);
        if (!fits)
            break;
        news = longer;
        end = first;
    }
    if (history->count == 0)
        buffer_printf(
            &news, "%s won the lead%s.", naming->names[history->opening.leader].text,
            (const char *[]){
                [LEAD_LOT] = " by lot", [LEAD_HIGHEST] = " with the highest bone", [LEAD_SEAT] = " for this round"}
                [history->opening.lead]);
    buffer_add(text, buffer_text(&news));
    buffer_free(&news);
}

void narrate_duty(const struct position *position, struct buffer *text)
{
    const struct train_state *train = &position->train;
    enum family family = position->rules.family;
    if (family == FAMILY_LINE && position->end_count == 0)
        buffer_add(text, position->lead == LEAD_HIGHEST ? "lead the highest bone" : "lead any bone");
    else if (family == FAMILY_TRAIN && train->opening_left > 0)
        buffer_add(text, train->chaining ? "lay more or stop" : "start your train");
    else if (family == FAMILY_TRAIN && train->free_play)
        buffer_add(text, "play again");
    else if (family == FAMILY_TRAIN && train->bare_count > 0)
        buffer_printf(text, "cover the double %u", position->shows[train->bare[0]]);
    else if (family == FAMILY_CHICKENFOOT && position->foot.owed > 0)
        buffer_printf(text, "the double %u needs %u more", position->shows[position->foot.end], position->foot.owed);
}

void narrate_progress(const struct position *position, const char *joint, struct buffer *text)
{
    const struct rules *rules = &position->rules;
    if (rules->rounds == 1) {
        buffer_add(text, "one round");
        return;
    }
    buffer_printf(text, "round %d", position->round);
    if (rules->rounds != 0)
        buffer_printf(text, " of %d", rules->rounds);
    if (rules->family == FAMILY_LINE)
        buffer_printf(text, "%sto %s%d", joint, rules->exact ? "exactly " : "", rules->target);
}
