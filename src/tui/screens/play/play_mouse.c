// The mouse at the table.
#include "tui/screens/play/play_state.h"

// A click or a drop on an end plays the chosen bone there.
static void play_at_end(struct play *play, uint8_t end)
{
    if (play->game.own_turn && hand_choose_end(&play->hand, end))
        play_confirm(&play->screen, K_ENTER);
    else
        play_refuse_chosen(play, end);
}

// A first click chooses a bid or a contract, and a second makes it.
static void play_at_call(struct play *play, int index)
{
    if (!game_model_awaits_call(&play->game) || index >= play->hand.legal.count)
        return;
    if (play->hand.has_move && move_equals(play->hand.move, play->hand.legal.moves[index]))
        play_confirm(&play->screen, K_ENTER);
    else
        play_choose_move(play, play->hand.legal.moves[index]);
}

static void play_release(struct play *play, struct spot spot)
{
    struct hand *hand = &play->hand;
    if (spot.kind == SPOT_END) {
        play_at_end(play, (uint8_t)spot.value);
    } else if (spot.kind == SPOT_BONE && spot.value != play->drag.bone) {
        hand_place(hand, hand_index(hand, (uint8_t)spot.value));
        play_keep_order(play);
    } else if (spot.kind == SPOT_BONE && play->drag.again && play->game.own_turn &&
               !game_model_awaits_call(&play->game) && __builtin_popcountll(hand_choices(hand)) <= 1) {
        play_confirm(&play->screen, K_ENTER);
    }
}

void play_mouse(struct play *play, struct input input)
{
    struct view view = play_view(play);
    bool holding = play->drag.bone != BONE_UNKNOWN && play->drag.bone == play->hand.chosen;
    if (input.kind == INPUT_PRESS && input.spot.kind == SPOT_CALL) {
        play_at_call(play, input.spot.value);
    } else if (input.kind == INPUT_PRESS && input.spot.kind == SPOT_BONE) {
        play->drag.again = play->drag.bone == input.spot.value && holding;
        play->drag.bone = (uint8_t)input.spot.value;
        if (play->hand.chosen != play->drag.bone)
            hand_choose_bone(&play->hand, &view, play->drag.bone);
    } else if (input.kind == INPUT_PRESS) {
        play->drag.bone = BONE_UNKNOWN;
        if (input.spot.kind == SPOT_END)
            play_at_end(play, (uint8_t)input.spot.value);
    } else if (input.kind == INPUT_DRAG && holding && input.spot.kind == SPOT_END) {
        hand_choose_end(&play->hand, (uint8_t)input.spot.value);
    } else if (input.kind == INPUT_RELEASE && holding) {
        play_release(play, input.spot);
    }
}
