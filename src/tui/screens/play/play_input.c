// Keys and the mouse at the table.
#include "base/clock.h"
#include "base/memory.h"
#include "rules/verdict.h"
#include "tui/screens/play/play_screen.h"

#include <ctype.h>

static void play_send_move(struct play *play, struct move move)
{
    play->link->kind->send(play->link, &(struct request){.kind = REQUEST_MOVE, .move = move});
}

// A planned train is kept as no order at all, so that it is planned afresh.
static void play_keep_order(struct play *play)
{
    const struct hand *hand = &play->hand;
    struct hand_order order = !hand->arranged && hand->sort == SORT_TRAIN ? (struct hand_order){0} : hand->order;
    play->link->kind->send(play->link, &(struct request){.kind = REQUEST_ORDER, .order = &order});
}

// Says why a move will not do.
static void play_refuse(struct play *play, struct move move)
{
    struct view view = play_view(play);
    if (!play->own_turn)
        error_set(&play->message, "It is not your turn.");
    else if (move.kind == MOVE_PLAY && move.bone == BONE_UNKNOWN)
        error_set(&play->message, "Choose a bone first.");
    else if (!verdict_judge(view.position, view.hand, &move, &play->message))
        error_set(&play->message, "%c%s.", toupper((unsigned char)play->message.text[0]), play->message.text + 1);
}

static void play_refuse_chosen(struct play *play, uint8_t end)
{
    uint8_t bone = play->hand.chosen;
    play_refuse(play, (struct move){MOVE_PLAY, bone, bone == BONE_UNKNOWN ? 0 : bone_high(bone), end});
}

static void play_confirm(struct play *play)
{
    const struct scene *scene = play_scene(play);
    if (play->typed_ahead)
        return;
    if (play->own_turn && play->hand.has_move)
        play_send_move(play, play->hand.move);
    else if (play->own_turn)
        play_refuse_chosen(play, NO_END);
    else if (scene_offers(scene, REQUEST_CONTINUE))
        link_ask(play->link, REQUEST_CONTINUE);
    else if (play_enter_leaves(play))
        play->leaving = true;
    else if (scene_offers(scene, REQUEST_REMATCH))
        link_ask(play->link, REQUEST_REMATCH);
    else if (scene_offers(scene, REQUEST_HURRY))
        link_ask(play->link, REQUEST_HURRY);
}

// Space draws, passes or stops, whichever is legal.
static void play_yield(struct play *play)
{
    const struct move *other = hand_other_move(&play->hand);
    if (!play->own_turn || play->typed_ahead)
        return;
    if (other != NULL)
        play_send_move(play, *other);
    else
        play_refuse(play, (struct move){.kind = position_may_draw(play_view(play).position) ? MOVE_DRAW : MOVE_PASS});
}

static void play_step_vertically(struct play *play, int step)
{
    struct view view = play_view(play);
    if (hand_step_end(&play->hand, step) || play->hand.chosen == BONE_UNKNOWN)
        return;
    struct hand_scene hand_row;
    hand_fill_scene(&play->hand, &view, play->settings, &hand_row);
    int index = hand_scene_neighbour(board_areas(&view.position->rules, play->cols, play->rows).hand, &hand_row, step);
    hand_choose_bone(&play->hand, &view, hand_row.bones[index]);
}

// A digit picks a bone, and again picks its next end. A letter picks the end of that name.
static bool play_direct_key(struct play *play, int32_t key)
{
    struct hand *hand = &play->hand;
    struct view view = play_view(play);
    if (key >= '0' && key <= '9') {
        int index = (key - '0' + 9) % 10;
        if (index < hand->order.count && hand->order.bones[index] == hand->chosen)
            hand_step_end(hand, 1);
        else if (index < hand->order.count)
            hand_choose_bone(hand, &view, hand->order.bones[index]);
        return true;
    }
    bool names_end = (key >= 'A' && key <= 'Z') || (key >= 'a' && key <= 'g') || key == 'm';
    uint8_t end = names_end ? end_find(&view.position->rules, (char[]){(char)key, '\0'}) : NO_END;
    if (end != NO_END && !hand_choose_end(hand, end))
        play_refuse_chosen(play, end);
    return end != NO_END;
}

static void play_sort(struct play *play)
{
    struct view view = play_view(play);
    hand_sort_next(&play->hand, &view, play->settings);
    play_keep_order(play);
}

// Returns false for a key that is not about the hand.
static bool play_hand_key(struct play *play, int32_t key)
{
    struct hand *hand = &play->hand;
    struct view view = play_view(play);
    switch (key) {
    case K_LEFT:
    case K_RIGHT:
        hand_step_bone(hand, &view, key == K_RIGHT ? 1 : -1);
        return true;
    case K_UP:
    case K_DOWN:
        play_step_vertically(play, key == K_DOWN ? 1 : -1);
        return true;
    case K_TAB:
    case K_BACK_TAB:
        hand_step_play(hand, key == K_TAB ? 1 : -1);
        return true;
    case '<':
    case '>':
    case K_SHIFT_LEFT:
    case K_SHIFT_RIGHT:
        hand_place(hand, hand_index(hand, hand->chosen) + (key == '>' || key == K_SHIFT_RIGHT ? 1 : -1));
        play_keep_order(play);
        return true;
    case 's':
        play_sort(play);
        return true;
    case ' ':
        play_yield(play);
        return true;
    default:
        return play_direct_key(play, key);
    }
}

static void play_request(struct play *play, enum request_kind kind, const char *refusal)
{
    if (scene_offers(play_scene(play), kind))
        link_ask(play->link, kind);
    else
        error_set(&play->message, "%s", refusal);
}

static void play_command_key(struct play *play, int32_t key)
{
    static const struct {
        int32_t key;
        enum play_mode mode;
    } panels[] = {{'h', MODE_HINT},  {'t', MODE_TRACKER}, {'/', MODE_CHAT},   {'v', MODE_REVIEW}, {'?', MODE_HELP},
                  {'r', MODE_RULES}, {'l', MODE_LOG},     {'p', MODE_SCORES}, {'w', MODE_ARMS}};
    for (size_t i = 0; i < COUNT_OF(panels); i++)
        if (panels[i].key == key)
            play_open(play, panels[i].mode);
    bool shared = play_scene(play)->shared;
    if (key == 'u')
        play_request(play, REQUEST_UNDO,
                     shared ? "There is no undo at a shared table."
                            : "Undo takes back a choice of yours in this round, against computers.");
    else if (key == 'y')
        play_request(play, REQUEST_REDO, "There is nothing to redo.");
    else if (key == 'i' && shared)
        play_request(play, REQUEST_STAND_IN, "Only the opener can call a stand-in, and only for someone else's turn.");
    else if (key == 'n' && !play->is_side_game)
        play_request(play, REQUEST_REMATCH, "A rematch is for when the match is over.");
    else if (key == 'z')
        play_replay(play, 0);
    else if (key == 'x' && play_round_is_over(play) && play->link->kind->open_swapped != NULL && !play->is_side_game)
        play_swapped(play);
}

static void play_key(struct play *play, int32_t key)
{
    bool has_hand = play_view(play).seat != NO_SEAT && !play_round_is_over(play);
    if (key == K_ENTER)
        play_confirm(play);
    else if (key == 'q')
        play->leaving = true;
    else if (play_scene(play)->covered && key != '?' && key != 'r')
        return;
    else if (!has_hand || !play_hand_key(play, key))
        play_command_key(play, key);
    if (play_round_is_over(play))
        play->summary_top = widget_scroll(key, play->summary_top, 3, MAX_BONES);
}

// A click or a drop on an end plays the chosen bone there.
static void play_at_end(struct play *play, uint8_t end)
{
    if (play->own_turn && hand_choose_end(&play->hand, end))
        play_confirm(play);
    else
        play_refuse_chosen(play, end);
}

static void play_release(struct play *play, struct spot spot)
{
    struct hand *hand = &play->hand;
    if (spot.kind == SPOT_END) {
        play_at_end(play, (uint8_t)spot.value);
    } else if (spot.kind == SPOT_BONE && spot.value != play->pressed) {
        hand_place(hand, hand_index(hand, (uint8_t)spot.value));
        play_keep_order(play);
    } else if (spot.kind == SPOT_BONE && play->pressed_again && play->own_turn &&
               __builtin_popcountll(hand_choices(hand)) <= 1) {
        play_confirm(play);
    }
}

static void play_mouse(struct play *play, struct input input)
{
    struct view view = play_view(play);
    bool holding = play->pressed != BONE_UNKNOWN && play->pressed == play->hand.chosen;
    if (input.kind == INPUT_PRESS && input.spot.kind == SPOT_BONE) {
        play->pressed_again = play->pressed == input.spot.value && holding;
        play->pressed = (uint8_t)input.spot.value;
        if (play->hand.chosen != play->pressed)
            hand_choose_bone(&play->hand, &view, play->pressed);
    } else if (input.kind == INPUT_PRESS) {
        play->pressed = BONE_UNKNOWN;
        if (input.spot.kind == SPOT_END)
            play_at_end(play, (uint8_t)input.spot.value);
    } else if (input.kind == INPUT_DRAG && holding && input.spot.kind == SPOT_END) {
        hand_choose_end(&play->hand, (uint8_t)input.spot.value);
    } else if (input.kind == INPUT_RELEASE && holding) {
        play_release(play, input.spot);
    }
}

void play_input(struct play *play, struct input input)
{
    play->typed_ahead = input.typed_ahead || clock_until(play->confirm_from_ms) > 0;
    if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS) {
        play->message.text[0] = '\0';
        play->chat_is_new = false;
    }
    if (play->mode != MODE_TABLE && play_panel_input(play, input))
        return;
    if (input.kind == INPUT_KEY)
        play_key(play, input.key);
    else if (!play_round_is_over(play) && !play_scene(play)->covered)
        play_mouse(play, input);
}
