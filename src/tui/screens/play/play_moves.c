// Making a move at the table, and arranging the hand.
#include "ai/facts/longest_train.h"
#include "text/refusal_text.h"
#include "tui/screens/play/play_state.h"

// A planned train or a sort by trumps is kept as no order at all, so that it is made afresh.
void play_keep_order(struct play *play)
{
    const struct hand *hand = &play->hand;
    game_model_keep_order(&play->game, hand_sorts_itself(hand) ? &(struct hand_order){0} : &hand->order);
}

// Says why a move will not do.
static void play_refuse(struct play *play, struct move move)
{
    struct view view = play_view(play);
    struct error *message = &play->status.message;
    if (!game_model_check_turn(&play->game, message))
        return;
    if (move.kind == MOVE_PLAY && move.bone == BONE_UNKNOWN)
        error_set(message, "Choose a bone first.");
    else if (!move_check(view.position, view.hand, &move, message))
        error_set(message, "%s.", say_capitalised(message->text).text);
}

void play_refuse_chosen(struct play *play, uint8_t end)
{
    uint8_t bone = play->hand.chosen;
    play_refuse(play, move_play(bone, bone == BONE_UNKNOWN ? 0 : bone_high(bone), end));
}

// At a shared table a rematch has a key of its own, since one Enter too many would deal for everybody.
bool play_enter_leaves(const struct play *play)
{
    return game_model_stage(&play->game) == GAME_STAGE_MATCH_OVER &&
           ((play->flags & PLAY_SIDE_GAME) || play_scene(play)->shared);
}

void play_confirm(struct screen *screen, int32_t key)
{
    struct play *play = play_of(screen);
    struct game_model *game = &play->game;
    if (play->guard.typed_ahead)
        return;
    if (game->own_turn && play->hand.has_move)
        game_model_move(game, play->hand.move);
    else if (game_model_awaits_call(game))
        error_set(&play->status.message, "Choose one first, with ← and →.");
    else if (game->own_turn)
        play_refuse_chosen(play, NO_END);
    else if (game_model_has_stopped(game))
        play_ask_to_play_on(play);
    else if (play_enter_leaves(play))
        play_leave(screen, key);
    else if (scene_offers(play_scene(play), REQUEST_REMATCH))
        play_ask(play, REQUEST_REMATCH);
    else if (!game_model_ask(game, REQUEST_CONTINUE, NULL))
        game_model_ask(game, REQUEST_HURRY, NULL);
}

static struct hand_scene play_hand_row(const struct play *play)
{
    struct view view = play_view(play);
    struct hand_scene hand_row;
    hand_fill_scene(&play->hand, &view, play->game.settings, &hand_row);
    return hand_row;
}

void play_lay_lined_up(struct play *play)
{
    struct hand_scene hand_row = play_hand_row(play);
    game_model_lay_train(&play->game, hand_row.bones, hand_row.planned, &play->status.message);
}

void play_lay_train(struct screen *screen, int32_t key)
{
    (void)key;
    struct play *play = play_of(screen);
    int planned = play_hand_row(play).planned;
    if (play->guard.typed_ahead)
        return;
    if (play_scene(play)->shared && play->game.own_turn && longest_train_is_due(play_view(play).position) &&
        planned > 0)
        play_ask_to_lay(play, planned);
    else
        play_lay_lined_up(play);
}

// It passes, stops, or draws until a bone fits, whichever is legal.
void play_yield(struct screen *screen, int32_t key)
{
    (void)key;
    struct play *play = play_of(screen);
    const struct move *other = hand_other_move(&play->hand);
    if (!play->game.own_turn || play->guard.typed_ahead)
        return;
    if (other != NULL && other->kind == MOVE_DRAW)
        game_model_draw_on(&play->game, NULL);
    else if (other != NULL)
        game_model_move(&play->game, *other);
    else
        play_refuse(play, (struct move){.kind = position_may_draw(play_view(play).position) ? MOVE_DRAW : MOVE_PASS});
}

void play_choose_call(struct screen *screen, int32_t key)
{
    struct play *play = play_of(screen);
    struct view view = play_view(play);
    if (key >= '0' && key <= '9')
        hand_type_call(&play->hand, &view, key - '0');
    else
        hand_step_call(&play->hand, &view, key == K_RIGHT || key == K_UP || key == K_TAB ? 1 : -1);
}

void play_choose_move(struct play *play, struct move move)
{
    struct view view = play_view(play);
    if (game_model_awaits_call(&play->game))
        hand_choose_call(&play->hand, &view, move_list_find(&play->hand.legal, move));
    else
        hand_choose_move(&play->hand, move);
}

// A digit picks a bone, and again picks its next end.
void play_choose_bone(struct screen *screen, int32_t key)
{
    struct hand *hand = &play_of(screen)->hand;
    struct view view = play_view(play_of(screen));
    int index = (key - '0' + 9) % 10;
    if (key == K_LEFT || key == K_RIGHT)
        hand_step_bone(hand, &view, key == K_RIGHT ? 1 : -1);
    else if (index < hand->order.count && hand->order.bones[index] == hand->chosen)
        hand_step_end(hand, 1);
    else if (index < hand->order.count)
        hand_choose_bone(hand, &view, hand->order.bones[index]);
}

// With no other end to choose, it goes to the bone above or below.
void play_step_end(struct screen *screen, int32_t key)
{
    struct play *play = play_of(screen);
    struct view view = play_view(play);
    int step = key == K_DOWN ? 1 : -1;
    if (hand_step_end(&play->hand, step) || play->hand.chosen == BONE_UNKNOWN)
        return;
    struct hand_scene hand_row = play_hand_row(play);
    struct board board = play_board(play);
    int index = hand_scene_neighbour(board_areas(&board, screen->cols, screen->rows).hand, &hand_row, step);
    hand_choose_bone(&play->hand, &view, hand_row.bones[index]);
}

void play_choose_end(struct screen *screen, int32_t key)
{
    struct play *play = play_of(screen);
    uint8_t end = end_find(&play_view(play).position->rules, (char[]){(char)key, '\0'});
    if (end != NO_END && !hand_choose_end(&play->hand, end))
        play_refuse_chosen(play, end);
}

void play_step_play(struct screen *screen, int32_t key)
{
    hand_step_play(&play_of(screen)->hand, key == K_TAB ? 1 : -1);
}

void play_shift_bone(struct screen *screen, int32_t key)
{
    struct hand *hand = &play_of(screen)->hand;
    hand_place(hand, hand_index(hand, hand->chosen) + (key == '>' || key == K_SHIFT_RIGHT ? 1 : -1));
    play_keep_order(play_of(screen));
}

void play_sort(struct screen *screen, int32_t key)
{
    (void)key;
    struct play *play = play_of(screen);
    struct view view = play_view(play);
    hand_sort_next(&play->hand, &view, play->game.settings);
    play_keep_order(play);
}
