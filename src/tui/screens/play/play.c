// The play screen's loop: follow the link's view, draw it, wait.
#include "base/clock.h"
#include "base/memory.h"
#include "base/rng.h"
#include "tui/screens/play/play_screen.h"
#include "tui/screens/play/replay.h"

#include <stdlib.h>
#include <string.h>

// Nobody reads a new position this fast, so an Enter within it was meant for the last one.
enum { TYPED_AHEAD_MS = 250 };

// A line of chat stays at least this long before a move takes its place.
enum { CHAT_READING_MS = 6000 };

static bool play_animates(const struct play *play)
{
    return !play->settings->reduced_motion && play->settings->speed != SPEED_INSTANT;
}

static void play_end_shuffle(struct play *play)
{
    if (play->shuffle != NULL)
        shuffle_free(play->shuffle);
    play->shuffle = NULL;
}

static void play_begin_view(struct play *play, const struct view *view)
{
    const struct record *record = &play_scene(play)->reader->record;
    const char *seal = record_last_round(record)->sealed.seal;
    bool new_deal = strcmp(seal, play->seal) != 0 || play->round != view->position->round;
    if (new_deal || play->naming.you == NO_SEAT)
        hand_reset(&play->hand, view, play->settings);
    naming_make(&play->naming, &record->header, scene_own_seat(play_scene(play)));
    hand_begin(&play->hand, view, view->seat == NO_SEAT ? &(struct hand_order){0} : &record->orders[view->seat]);
    if (new_deal && view->history->count == 0 && play_animates(play)) {
        play_end_shuffle(play);
        play->shuffle =
            shuffle_start(rules_bones_dealt(&view->position->rules), rng_system_seed(), play->cols, play->rows - 2);
        play->shuffle_began_ms = 0;
    }
    strlcpy(play->seal, seal, sizeof play->seal);
    play->summary_top = 0;
}

// A turn or a summary that another seat brought about must not be answered by keys typed before it was seen.
// Keys that make no move, such as q, still work.
static void play_guard_keys(struct play *play)
{
    terminal_mark_typed(play->terminal);
    play->confirm_from_ms = play->settings->speed == SPEED_INSTANT ? 0 : clock_now_ms() + TYPED_AHEAD_MS;
}

static void play_follow_moves(struct play *play)
{
    const struct scene *scene = play_scene(play);
    struct view view = play_view(play);
    const struct history *history = view.history;
    bool restarted = play->epoch != scene->epoch || play->round != view.position->round;
    bool moved = !restarted && play->turns != history->count, own_turn = scene_offers(scene, REQUEST_MOVE);
    if (!restarted && !moved && own_turn == play->own_turn)
        return;
    if (restarted)
        play_begin_view(play, &view);
    hand_follow(&play->hand, &view, own_turn);
    const struct turn *last = history->count > 0 ? &history->turns[history->count - 1] : NULL;
    if (moved && last != NULL && last->move.kind == MOVE_PLAY && play_animates(play))
        play->slide_began_ms = clock_now_ms();
    if (moved && clock_now_ms() - play->chat_came_ms > CHAT_READING_MS)
        play->chat_is_new = false;
    bool others_moved = last != NULL && last->seat != view.seat;
    if (moved && others_moved && (own_turn || play_round_is_over(play)))
        play_guard_keys(play);
    if (own_turn && !play->own_turn && (others_moved || last == NULL) && scene->shared && play->settings->bell)
        terminal_bell(play->terminal);
    if (play->mode == MODE_HINT || (play->mode == MODE_REVIEW && restarted))
        play_close_panel(play);
    play->epoch = scene->epoch;
    play->round = view.position->round;
    play->turns = history->count;
    play->own_turn = own_turn;
}

static void play_follow(struct play *play)
{
    const struct scene *scene = play_scene(play);
    if (scene_is_ready(scene))
        play_follow_moves(play);
    if (play->notices != scene->notice_count)
        play->message = scene->notice;
    play->notices = scene->notice_count;
    if (play->chats != scene->chat_count) {
        play->chat_is_new = true;
        play->chat_came_ms = clock_now_ms();
    }
    play->chats = scene->chat_count;
    play_collect_hint(play);
}

static void play_finish_shuffle(struct play *play)
{
    play_end_shuffle(play);
    terminal_wipe(play->terminal);
    play_guard_keys(play);
}

// The shuffle has the whole screen but the title and the keys. Returns false once it is over.
static bool play_draw_shuffle(struct play *play, struct canvas *canvas)
{
    if (play->shuffle_began_ms == 0)
        play->shuffle_began_ms = clock_now_ms();
    struct rect area = {0, 1, canvas->cols, canvas->rows - 2};
    if (!shuffle_draw(play->shuffle, canvas, area, clock_now_ms() - play->shuffle_began_ms))
        return false;
    struct buffer progress = {0};
    narrate_progress(play_view(play).position, " · ", &progress);
    widget_title(canvas, game_infos[play_view(play).position->rules.game].title, progress.bytes);
    buffer_free(&progress);
    widget_keys(canvas, &(struct key_hint){"Shuffling…", "any key skips", ' ', 0}, 1);
    return true;
}

static void play_show(struct play *play)
{
    struct canvas *canvas = terminal_begin(play->terminal);
    bool washing = play->shuffle != NULL && play->mode == MODE_TABLE && scene_is_ready(play_scene(play));
    play->animating = washing && play_draw_shuffle(play, canvas);
    if (washing && !play->animating) {
        play_finish_shuffle(play);
        canvas = terminal_begin(play->terminal);
    }
    play->cols = canvas->cols;
    play->rows = canvas->rows;
    if (!play->animating)
        play_draw(play, canvas);
    terminal_show(play->terminal);
}

static struct input play_wait(struct play *play)
{
    struct pollfd watched[3] = {{.fd = -1}, {.fd = -1, .events = POLLIN}, {.fd = -1, .events = POLLIN}};
    play->link->paused = play->shuffle != NULL || play->mode != MODE_TABLE;
    int timeout = play->link->kind->watch(play->link, &watched[0]);
    if (play->hint != NULL)
        watched[1].fd = worker_fd(&play->hint->worker);
    if (play->review != NULL) {
        watched[2].fd = review_panel_fd(play->review);
        timeout = clock_sooner(timeout, review_panel_timeout(play->review));
    }
    if (play->animating)
        timeout = clock_sooner(timeout, terminal_frame_delay(play->terminal));
    return terminal_wait(play->terminal, watched, COUNT_OF(watched), timeout);
}

static void play_take(struct play *play, struct input input)
{
    bool is_key = input.kind == INPUT_KEY, acts = is_key || input.kind == INPUT_PRESS;
    if (input.kind == INPUT_QUIT) {
        play->leaving = true;
    } else if (!scene_is_ready(play_scene(play))) {
        play->leaving = is_key && (input.key == 'q' || input.key == K_ESCAPE);
    } else if (play->shuffle != NULL && play->mode == MODE_TABLE) {
        play->leaving = is_key && input.key == 'q';
        if (acts)
            play_finish_shuffle(play);
    } else if (input.kind != INPUT_NONE) {
        play_input(play, input);
    }
}

static void play_loop(struct play *play)
{
    const struct canvas *canvas = terminal_begin(play->terminal);
    play->cols = canvas->cols;
    play->rows = canvas->rows;
    play->layout = layout_new();
    play->pressed = BONE_UNKNOWN;
    for (play_follow(play); !play->leaving && !play_scene(play)->closed; play_follow(play)) {
        play_show(play);
        play_take(play, play_wait(play));
        play_follow(play);
        if (!play->leaving)
            play->link->kind->pump(play->link);
    }
    play_close_panel(play);
    play_end_shuffle(play);
    layout_free(play->layout);
    free(play);
}

static struct play *play_new(struct terminal *terminal, const struct settings *settings, struct link *link)
{
    struct play *play = memory_allocate(1, sizeof *play);
    play->terminal = terminal;
    play->settings = settings;
    play->link = link;
    play->naming.you = NO_SEAT;
    play->chats = link->scene.chat_count;
    return play;
}

void play_run(struct terminal *terminal, const struct settings *settings, struct link *link, bool guided)
{
    struct play *play = play_new(terminal, settings, link);
    play->guided = guided;
    play->mode = guided ? MODE_WELCOME : MODE_TABLE;
    play_loop(play);
}

void play_swapped(struct play *play)
{
    struct link *link = play->link->kind->open_swapped(play->link, &play->message);
    if (link == NULL)
        return;
    struct play *side = play_new(play->terminal, play->settings, link);
    side->is_side_game = true;
    play_loop(side);
    link->kind->close(link);
}

// The link is not pumped meanwhile, so the record stays as it is.
void play_replay(struct play *play, size_t turn_count)
{
    const struct record *record = &play_scene(play)->reader->record;
    size_t finished = record->round_count - !play_round_is_over(play);
    if (finished == 0)
        error_set(&play->message, "Only finished rounds can be replayed.");
    else
        replay_run(play->terminal, play->settings, record, (struct replay_range){finished, finished - 1, turn_count},
                   NULL);
}
