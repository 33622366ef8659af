#include "tui/screens/spectate/spectate.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/translate.h"
#include "table/pace.h"
#include "tui/screens/spectate/spectate_draw.h"
#include "tui/widgets/text_page.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { ENDING_PAUSES = 4 }; // a round's last move stays up this many times as long

struct spectator {
    struct observer observer;
    struct terminal *terminal;
    struct series *series;
    struct spectate_view view;
    struct game_snapshot shown;
    int64_t shown_at_ms;
    bool hurried; // the next move is wanted now
    bool starved; // it is wanted, and has not been made yet

    // The playing thread leaves one move here, and so thinks about the next while the last is on show.
    int wake[2];
    pthread_mutex_t lock;
    pthread_cond_t emptied;
    bool waiting;
    struct game_snapshot next;
};

static void spectator_receive(struct observer *observer, const struct observed_game *observed)
{
    struct spectator *spectator = CONTAINER_OF(observer, struct spectator, observer);
    pthread_mutex_lock(&spectator->lock);
    while (spectator->waiting && atomic_load(&observer->open))
        pthread_cond_wait(&spectator->emptied, &spectator->lock);
    game_snapshot_take(&spectator->next, observed);
    spectator->waiting = true;
    pthread_mutex_unlock(&spectator->lock);
    file_write_all(spectator->wake[1], "", 1);
}

struct spectator *spectator_new(const struct settings *settings, struct error *error)
{
    struct spectator *spectator = memory_allocate(1, sizeof *spectator);
    if (!file_open_wake_pipe(spectator->wake, error)) {
        free(spectator);
        return NULL;
    }
    atomic_init(&spectator->observer.open, true);
    spectator->observer.show = spectator_receive;
    spectator->view = (struct spectate_view){.settings = settings, .layout = layout_new(), .speed = settings->speed};
    pthread_mutex_init(&spectator->lock, NULL);
    pthread_cond_init(&spectator->emptied, NULL);
    spectator->terminal = terminal_open(settings, error);
    if (spectator->terminal != NULL)
        return spectator;
    spectator_free(spectator);
    return NULL;
}

void spectator_free(struct spectator *spectator)
{
    if (spectator == NULL)
        return;
    layout_free(spectator->view.layout);
    pthread_cond_destroy(&spectator->emptied);
    pthread_mutex_destroy(&spectator->lock);
    close(spectator->wake[0]);
    close(spectator->wake[1]);
    free(spectator);
}

struct observer *spectator_observer(struct spectator *spectator)
{
    return &spectator->observer;
}

// Milliseconds until the move on show has been up long enough, or -1 while paused.
static int spectator_wait(const struct spectator *spectator)
{
    if (spectator->hurried || spectator->view.snapshot == NULL)
        return 0;
    if (spectator->view.paused)
        return -1;
    bool ended = spectator->shown.now.known.position.phase != PHASE_PLAYING || spectator->shown.forfeit.text[0] != '\0';
    return clock_until(spectator->shown_at_ms +
                       (int64_t)pace_ms(PACING_SPECTATE, spectator->view.speed) * (ended ? ENDING_PAUSES : 1));
}

// Puts the next move on show, if it has been made.
static bool spectator_advance(struct spectator *spectator)
{
    char wakes[16];
    while (read(spectator->wake[0], wakes, sizeof wakes) > 0)
        continue;
    pthread_mutex_lock(&spectator->lock);
    bool made = spectator->waiting;
    if (made) {
        spectator->shown = spectator->next;
        spectator->view.snapshot = &spectator->shown;
        spectator->shown_at_ms = clock_now_ms();
        spectator->waiting = spectator->hurried = false;
        pthread_cond_signal(&spectator->emptied);
    }
    pthread_mutex_unlock(&spectator->lock);
    return made;
}

// The spectator outlives its screen, since the playing thread holds on to it.
struct spectator_screen {
    struct screen screen;
    struct spectator *spectator;
};

static struct spectator *spectator_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct spectator_screen, screen)->spectator;
}

static void spectator_pump(struct screen *screen)
{
    struct spectator *spectator = spectator_of(screen);
    struct series *series = spectator->series;
    series_pump(series);
    spectator->starved = screen_is_on_top(screen) && spectator_wait(spectator) == 0 && !spectator_advance(spectator);
    // A test that is settled leaves the playing thread in a deal that does not count.
    if (series->over && (spectator->starved || series->results.tally.deals < series_share(&series->results.terms)))
        screen_accept(screen);
}

static int spectator_watch_screen(struct screen *screen, struct pollfd watched[static SCREEN_DESCRIPTORS])
{
    struct spectator *spectator = spectator_of(screen);
    watched[0].fd = spectator->starved ? spectator->wake[0] : -1;
    bool waits = !spectator->starved && screen_is_on_top(screen);
    return clock_sooner(series_watch(spectator->series, &watched[1]), waits ? spectator_wait(spectator) : -1);
}

static void spectator_draw(struct screen *screen, struct canvas *canvas)
{
    spectate_draw(canvas, &spectator_of(screen)->view);
}

static void spectator_pace(struct screen *screen, int32_t key)
{
    struct spectate_view *view = &spectator_of(screen)->view;
    if (key == K_ENTER || key == K_RIGHT)
        spectator_of(screen)->hurried = true;
    else if (key == ' ')
        view->paused = !view->paused;
    else if (key == '-' || key == K_DOWN)
        view->speed -= view->speed > SPEED_SLOW;
    else
        view->speed += view->speed < SPEED_INSTANT;
}

static const char *spectator_pause_label(struct screen *screen)
{
    return spectator_of(screen)->view.paused ? _("go on") : _("pause");
}

static const char *spectator_speed_label(struct screen *screen)
{
    const char *labels[SPEED_COUNT] = {_("speed: slow"), _("speed: normal"), _("speed: fast"), _("speed: fastest")};
    return labels[spectator_of(screen)->view.speed];
}

static const struct key_binding spectator_keys[] = {
    {.help = N_("Every deal is played once from each seating. You see all the hands; the players do not.")},
    {"Enter →", .act = spectator_pace, .label = N_("next"), .rank = 3, .help = N_("the next move, now")},
    {"Space", .act = spectator_pace, .label_now = spectator_pause_label, .rank = 1, .help = N_("pause, or go on")},
    {"+ - ↑ ↓", .also = "=", .act = spectator_pace, .label_now = spectator_speed_label, .shown_as = "+ -", .rank = 2,
     .help = N_("faster and slower")},
    {"f", .act = screen_accept_key, .label = N_("finish unseen"), .rank = 1,
     .help = N_("finish the run unseen, at full speed")},
    {"?", .act = help_page_open, .label = N_("help"), .rank = 1},
    {"q", .act = screen_end_key, .label = N_("stop"), .help = N_("stop, and print the result so far")},
    {0},
};

bool spectator_watch(struct spectator *spectator, struct series *series)
{
    static const struct screen_kind kind = {.draw = spectator_draw,
                                            .keys = spectator_keys,
                                            .pump = spectator_pump,
                                            .watch = spectator_watch_screen,
                                            .help_title = N_("Watching a match")};
    struct spectator_screen *own = screen_new(&kind, sizeof *own);
    own->spectator = spectator;
    spectator->series = series;
    spectator->view.results = &series->results;
    bool goes_on = screens_run(spectator->terminal, &own->screen);
    pthread_mutex_lock(&spectator->lock);
    atomic_store(&spectator->observer.open, false);
    pthread_cond_signal(&spectator->emptied);
    pthread_mutex_unlock(&spectator->lock);
    terminal_close(spectator->terminal);
    return goes_on;
}
