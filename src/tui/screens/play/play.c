// The play screen as it follows the game, whatever lies over it.
#include "tui/screens/play/play.h"

#include "base/clock.h"
#include "base/translate.h"
#include "text/table_words.h"
#include "tui/screens/play/play_state.h"
#include "tui/screens/play/shuffle_screen.h"
#include "tui/screens/replay/replay.h"

// Nobody reads a new position this fast, so an Enter within it was meant for the last one.
enum { TYPED_AHEAD_MS = 250 };

// A line of chat stays at least this long before a move takes its place.
enum { CHAT_READING_MS = 6000 };

static bool play_animates(const struct play *play)
{
    return !play->game.settings->reduced_motion && play->game.settings->speed != SPEED_INSTANT;
}

static void play_begin_view(struct play *play, bool dealt)
{
    const struct record *record = game_model_record(&play->game);
    struct view view = play_view(play);
    if (dealt || play->game.naming.you == NO_SEAT)
        hand_reset(&play->hand, &view, play->game.settings);
    hand_begin(&play->hand, &view, view.seat == NO_SEAT ? &(struct hand_order){0} : &record->orders[view.seat]);
    play->shuffle_due |= dealt && view.history->count == 0 && play_animates(play);
    play->summary_top = 0;
}

// A turn or a summary that another seat brought about must not be answered by keys typed before it was seen.
// Keys that make no move, such as q, still work.
static void play_guard_keys(struct play *play)
{
    terminal_mark_typed(play->screen.terminal);
    play->guard.until_ms = play->game.settings->speed == SPEED_INSTANT ? 0 : clock_now_ms() + TYPED_AHEAD_MS;
}

static void play_follow_move(struct play *play, bool by_other)
{
    const struct history *history = play_view(play).history;
    if (history->count > 0 && history->turns[history->count - 1].move.kind <= MOVE_DRAW && play_animates(play))
        play->felt.slide_began_ms = clock_now_ms();
    if (clock_now_ms() - play->status.chat_came_ms > CHAT_READING_MS && screen_is_on_top(&play->screen))
        play->status.chat_is_new = false;
    if (by_other && (play->game.own_turn || play_round_is_over(play)))
        play_guard_keys(play);
}

static void play_follow(struct play *play)
{
    struct game_news news = game_model_follow(&play->game);
    if (news.restarted)
        play_begin_view(play, news.dealt);
    if (news.changed) {
        struct view view = play_view(play);
        play->hand.unaided = !settings_have_aids(play->game.settings) && !(play->flags & PLAY_GUIDED);
        hand_follow(&play->hand, &view, play->game.own_turn);
    }
    if (news.moved)
        play_follow_move(play, news.by_other);
    if (news.rewound && play_scene(play)->shared)
        play_guard_keys(play);
    if (((news.round_ended && !news.dealt) || news.cut_short) && play_animates(play))
        play->felt.flourish_began_ms = clock_now_ms();
    if (news.bell)
        terminal_bell(play->screen.terminal);
    if (news.notice) {
        play->status.message = play_scene(play)->notice;
        play->status.is_greeting = play_scene(play)->notice_is_greeting;
    }
    play_talk_follow(play, &news);
    play_drop_stale_question(play, &news);
    if (news.hint_ready)
        play_choose_move(play, game_model_advice(&play->game)->moves[0].move);
}

static void play_hear_shuffle(struct screen *screen, bool accepted)
{
    (void)accepted;
    terminal_wipe(screen->terminal);
    play_guard_keys(play_of(screen));
}

// Pushes what is due, and holds a local table for as long as it is covered.
static void play_cover(struct play *play)
{
    struct screen *screen = &play->screen;
    typing_pump(&play->company.typing);
    if (game_model_stage(&play->game) == GAME_STAGE_ABSENT) {
        if (screen->above != NULL && play->company.typing.box != BOX_OPEN)
            screen_end(screen->above); // it would have nothing to show
    } else if (screen_is_on_top(screen) && play->welcome_due) {
        play->welcome_due = false;
        play_open_welcome(play);
    } else if (screen_is_on_top(screen) && play->shuffle_due) {
        play->shuffle_due = false;
        screen_push(screen, shuffle_screen_new(), play_hear_shuffle);
    } else if (screen_is_on_top(screen) && play->company.recap_due) {
        play->company.recap_due = false;
        play_open_recap(play);
    }
    if (screen_is_on_top(screen) && play->company.question_due && !typing_is_busy(&play->company.typing) &&
        game_model_stage(&play->game) != GAME_STAGE_ABSENT) {
        play->company.question_due = false;
        play_open_proposal(play);
    }
    play->game.link->paused = !screen_is_on_top(screen);
}

static void play_pump(struct screen *screen)
{
    struct play *play = play_of(screen);
    struct link *link = play->game.link;
    play_follow(play); // what the last key did
    play_cover(play);
    link->kind->pump(link);
    do
        play_follow(play);
    while (game_model_go_on(&play->game));
    play_cover(play);
    if (link->scene.closed)
        screen_end(screen);
}

static int play_watch(struct screen *screen, struct pollfd watched[static SCREEN_DESCRIPTORS])
{
    struct game_model *game = &play_of(screen)->game;
    watched[1].fd = game_model_hint_fd(game);
    return clock_sooner(game->link->kind->watch(game->link, &watched[0]),
                        typing_watch(&play_of(screen)->company.typing));
}

static bool play_overhear(struct screen *screen, struct input input)
{
    return play_scene(play_of(screen))->shared && typing_overhear(&play_of(screen)->company.typing, input);
}

static struct phrase play_title(struct screen *screen)
{
    const struct table_status *table = play_scene(play_of(screen))->table;
    return table != NULL ? table_words_title(table) : (struct phrase){""};
}

static bool play_input(struct screen *screen, struct input input)
{
    struct play *play = play_of(screen);
    enum game_stage stage = game_model_stage(&play->game);
    play->guard.typed_ahead = input.typed_ahead || clock_until(play->guard.until_ms) > 0;
    if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS) {
        if (play->status.chat_is_new && chat_unread(&play_scene(play)->chat) <= 1)
            chat_mark_read(&play->game.link->scene.chat); // it was on show, and there was no more
        play->status = (struct play_status){0};
    }
    if (input.kind != INPUT_KEY && (stage == GAME_STAGE_OWN_TURN || stage == GAME_STAGE_WAITING))
        play_mouse(play, input);
    return typing_input(&play->company.typing, input);
}

static void play_close(struct screen *screen)
{
    struct play *play = play_of(screen);
    if (!play->agreed_to_lose && !game_model_secure(&play->game) && screen->terminal != NULL)
        terminal_set_farewell(screen->terminal, &play_scene(play)->trouble);
    game_model_close(&play->game);
    layout_free(play->felt.layout);
    if (play->flags & PLAY_OWNS_LINK)
        play->game.link->kind->close(play->game.link);
}

struct screen *play_screen_new(const struct settings *settings, struct link *link, enum play_flags flags)
{
    static const struct screen_kind kind = {.draw = play_draw,
                                            .keys = play_keys,
                                            .input = play_input,
                                            .overhear = play_overhear,
                                            .title = play_title,
                                            .pump = play_pump,
                                            .watch = play_watch,
                                            .close = play_close,
                                            .help_title = N_("Keys"),
                                            .help_takes_keys = true,
                                            .pages_float = true};
    struct play *play = screen_new(&kind, sizeof *play);
    game_model_open(&play->game, link, settings);
    play_talk_begin(play);
    play->flags = flags;
    play->panels = settings->panels && !(flags & PLAY_GUIDED) ? (1 << PANEL_COUNT) - 1 : 0;
    play->felt.layout = layout_new();
    play->drag.bone = BONE_UNKNOWN;
    play->welcome_due = (flags & PLAY_GUIDED) != 0;
    return &play->screen;
}

void play_screen_open(struct screen *parent, const struct settings *settings, struct link *link, enum play_flags flags,
                      screen_listener *listener)
{
    if (link != NULL)
        screen_push(parent, play_screen_new(settings, link, flags | PLAY_OWNS_LINK), listener);
}

static void play_take_branch(struct screen *replay, const struct settings *settings, struct link *link)
{
    play_screen_open(replay, settings, link, 0, NULL);
}

struct screen *play_screen_new_replay(const struct local_profile *profile, const struct record *record)
{
    return replay_screen_new(profile->settings, record, (struct replay_range){.round_count = record->round_count},
                             (struct replay_branching){profile, play_take_branch});
}
