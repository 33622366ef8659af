// Typing and reading at a shared table.
#include "base/clock.h"
#include "tui/screens/play/play_state.h"

#include <string.h>

static enum key_role play_key_role(struct screen *screen, int32_t key)
{
    const struct key_binding *binding = keys_find_row(play_keys, screen, &key);
    const struct play *play = play_of(screen);
    if (binding == NULL || key >= K_ENTER)
        return KEY_ROLE_NONE;
    if (binding->act == play_choose_end) {
        uint8_t end = end_find(&play_view(play).position->rules, (char[]){(char)key, '\0'});
        return play->game.own_turn && end < play_view(play).position->end_count ? KEY_ROLE_PICKS : KEY_ROLE_NONE;
    }
    if (key == ' ')
        return play->game.own_turn ? KEY_ROLE_LEAVES : KEY_ROLE_NONE;
    if (key == 'y')
        return KEY_ROLE_NONE; // nothing is redone here
    return key == 'q' ? KEY_ROLE_LEAVES : binding->act == play_choose_bone ? KEY_ROLE_PICKS : KEY_ROLE_LOOKS;
}

static void play_remember_look(struct screen *screen)
{
    struct play *play = play_of(screen);
    play->company.before = (struct play_look){play->hand, play->panels, play->felt.signed_bones, true};
}

static void play_restore_look(struct screen *screen)
{
    struct play *play = play_of(screen);
    const struct play_look *before = &play->company.before;
    play->panels = before->panels;
    play->felt.signed_bones = before->signed_bones;
    play->status.message.text[0] = '\0';
    game_model_drop_hint(&play->game);
    if (!before->hand_is_current)
        return;
    bool rearranged = memcmp(&play->hand.order, &before->hand.order, sizeof play->hand.order) != 0;
    play->hand = before->hand;
    if (rearranged)
        play_keep_order(play);
}

static void play_hear_chat_box(struct screen *screen, bool accepted)
{
    (void)accepted;
    typing_box_closed(&play_of(screen)->company.typing);
    play_of(screen)->status.chat_is_new = false;
}

void play_talk_begin(struct play *play)
{
    static const struct typing_kind kind = {play_key_role, play_hear_chat_box, play_remember_look, play_restore_look};
    play->company.typing = (struct typing){.kind = &kind, .owner = &play->screen, .chat = &play->game.link->scene.chat};
}

void play_talk_follow(struct play *play, const struct game_news *news)
{
    const struct scene *scene = play_scene(play);
    play->company.before.hand_is_current &= !news->changed;

    play->company.recap_due |= news->arrived && scene->came_back;
    if (news->proposal)
        play->company.question_due = table_status_asks_you(scene->table);
    if (news->first_chat < scene->chat.count &&
        (!news->arrived || (!scene->came_back && chat_unread(&scene->chat) > 0))) {
        play->status.chat_is_new = true;
        play->status.chat_came_ms = clock_now_ms();
    }
}

void play_open_chat(struct screen *screen, int32_t key)
{
    (void)key;
    typing_open_box(&play_of(screen)->company.typing);
}
