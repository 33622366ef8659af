// What the play screen says: the prompt, the keys on offer, and a beginner's lessons.
#include "tui/screens/play/play_screen.h"

static void play_describe_stuck(const struct play *play, struct buffer *text)
{
    const struct position *position = play_view(play).position;
    enum move_kind kind = play->hand.move.kind;
    if (kind == MOVE_STOP)
        buffer_add(text, "nothing more fits. Enter ends your turn.");
    else if (kind == MOVE_DRAW)
        buffer_add(text, "nothing fits. Enter draws.");
    else
        buffer_printf(text, "nothing fits. Enter passes%s.",
                      position->rules.family == FAMILY_TRAIN ? " and opens your train" : "");
}

void play_describe_prompt(const struct play *play, struct buffer *text)
{
    const struct hand *hand = &play->hand;
    const struct position *position = play_view(play).position;
    const char *name = play->naming.names[position->turn].text;
    if (!play->own_turn) {
        bool away = (play_scene(play)->away >> position->turn & 1) != 0;
        if (position->turn != play->naming.you)
            buffer_printf(text, away ? "Waiting for %s, who is away." : "%s to play…", name);
        return;
    }
    if (play->naming.you == NO_SEAT)
        buffer_printf(text, "%s to play", name);
    else
        buffer_add(text, "Your turn");
    struct buffer duty = {0};
    narrate_duty(position, &duty);
    bool chain_is_done = hand->has_move && hand->move.kind == MOVE_STOP;
    buffer_printf(text, duty.length > 0 && !chain_is_done ? ", %s: " : "%.0s: ", buffer_text(&duty));
    buffer_free(&duty);
    if (!hand->has_move)
        buffer_add(text, play->settings->mark_playable ? "that bone cannot be played now." : "choose a bone.");
    else if (hand->move.kind != MOVE_PLAY)
        play_describe_stuck(play, text);
    else
        narrate_preview(&play->naming, position, hand->move, play->settings->preview_score, text);
}

struct key_row {
    struct key_hint hints[16];
    size_t count;
};

static void keys_add(struct key_row *row, bool wanted, struct key_hint hint)
{
    if (wanted)
        row->hints[row->count++] = hint;
}

static void play_list_summary_keys(const struct play *play, struct key_row *row)
{
    const struct scene *scene = play_scene(play);
    bool over = play_view(play).position->phase == PHASE_OVER, seated = play_view(play).seat != NO_SEAT;
    keys_add(row, play_enter_leaves(play), (struct key_hint){"Enter", "done", K_ENTER, 0});
    keys_add(row, !over && scene_offers(scene, REQUEST_CONTINUE), (struct key_hint){"Enter", "next round", K_ENTER, 0});
    keys_add(row, !play->is_side_game && scene_offers(scene, REQUEST_REMATCH),
             scene->shared ? (struct key_hint){"n", "rematch", 'n', 0}
                           : (struct key_hint){"Enter", "another", K_ENTER, 0});
    keys_add(row, true, (struct key_hint){"p", "scores", 'p', 4});
    keys_add(row, seated, (struct key_hint){"v", "review", 'v', 3});
    keys_add(row, true, (struct key_hint){"z", "replay", 'z', 5});
    keys_add(row, seated && play->link->kind->open_swapped != NULL && !play->is_side_game,
             (struct key_hint){"x", "swap hands", 'x', 6});
}

static void play_list_turn_keys(const struct play *play, struct key_row *row)
{
    static const char *const verbs[] = {"play", "draw", "pass", "stop"};
    const struct hand *hand = &play->hand;
    const struct move *other = hand_other_move(hand);
    bool seated = play_view(play).seat != NO_SEAT, trains = play_view(play).position->rules.family == FAMILY_TRAIN;
    bool can_play = hand->legal.count > 0 && hand->legal.moves[0].kind == MOVE_PLAY;
    keys_add(row, seated, (struct key_hint){"←→", "bone", K_RIGHT, 2});
    keys_add(row, can_play, (struct key_hint){"↑↓", trains ? "train" : "end", K_DOWN, 2});
    keys_add(row, play->own_turn,
             (struct key_hint){"Enter", verbs[hand->has_move ? hand->move.kind : MOVE_PLAY], K_ENTER, 0});
    if (other != NULL)
        keys_add(row, can_play, (struct key_hint){"Space", verbs[other->kind], ' ', 0});
    keys_add(row, scene_offers(play_scene(play), REQUEST_STAND_IN), (struct key_hint){"i", "stand-in", 'i', 1});
    keys_add(row, play->own_turn && play_allows(play, play->settings->hints), (struct key_hint){"h", "hint", 'h', 4});
    keys_add(row, seated, (struct key_hint){"s", "sort", 's', trains ? 4 : 7});
    keys_add(row, play_allows(play, play->settings->tracker), (struct key_hint){"t", "tracker", 't', 6});
}

void play_draw_keys(const struct play *play, struct canvas *canvas)
{
    const struct scene *scene = play_scene(play);
    struct key_row row = {.count = 0};
    if (scene->covered)
        keys_add(&row, true, (struct key_hint){"Enter", "show my hand", K_ENTER, 0});
    else if (play_round_is_over(play))
        play_list_summary_keys(play, &row);
    else
        play_list_turn_keys(play, &row);
    keys_add(&row, scene_offers(scene, REQUEST_UNDO), (struct key_hint){"u", "undo", 'u', 5});
    keys_add(&row, scene_offers(scene, REQUEST_REDO), (struct key_hint){"y", "redo", 'y', 3});
    keys_add(&row, play->folded > 0, (struct key_hint){"w", "whole", 'w', 3});
    keys_add(&row, scene->shared, (struct key_hint){"/", "chat", '/', 2});
    keys_add(&row, true, (struct key_hint){"?", "help", '?', 1});
    keys_add(&row, true, (struct key_hint){"q", scene->shared ? "leave" : "quit", 'q', 1});
    widget_keys(canvas, row.hints, row.count);
}

static void play_describe_own_lesson(const struct play *play, struct buffer *text)
{
    const struct position *position = play_view(play).position;
    const struct hand *hand = &play->hand;
    enum move_kind first = hand->legal.moves[0].kind;
    if (position->end_count == 0)
        buffer_add(text, "You lay the first bone. Its two numbers become the ends of the line, a and b. Press Enter.");
    else if (first == MOVE_DRAW)
        buffer_add(text, "None of your bones matches an end, so you take bones from the boneyard. Press Enter.");
    else if (first != MOVE_PLAY)
        buffer_add(text, "Nothing matches and there is nothing to draw, so you miss a turn. Press Enter.");
    else if (!hand->has_move)
        buffer_printf(text, "This bone has no %u and no %u, so it matches neither end. Choose another with ← and →.",
                      position->shows[0], position->shows[1]);
    else if (__builtin_popcountll(hand_choices(hand)) > 1)
        buffer_add(text, "This bone matches both ends. ↑ and ↓ choose the end, and Enter lays it where it is shown.");
    else if (bone_is_double(hand->move.bone))
        buffer_add(text, "A double lies across the line, and leaves the same number showing. Enter lays it.");
    else
        buffer_printf(text, "Its %u matches end %s, and its %u will be the new end. Enter lays it%s", hand->move.near,
                      end_name(&position->rules, hand->move.end).text, move_far(hand->move),
                      hand->legal.count > 1 ? "; ← and → choose another." : ".");
}

void play_describe_lesson(const struct play *play, struct buffer *text)
{
    const struct position *position = play_view(play).position;
    if (play_round_is_over(play))
        buffer_add(
            text,
            "The round is over, and the winner scores from the pips left in the hands. That is all there is to it!");
    else if (play->own_turn)
        play_describe_own_lesson(play, text);
    else
        buffer_printf(
            text, "%s must now match an end too. Be the first to lay all your bones; heavy ones are best laid early.",
            play->naming.names[position->turn].text);
}
