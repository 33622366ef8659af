#include "tui/screens/spectate/spectate.h"

#include "base/clock.h"
#include "table/pace.h"
#include "base/file.h"
#include "base/memory.h"
#include "tui/screens/spectate/spectate_draw.h"
#include "tui/widgets/dialog.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { ENDING_PAUSES = 4 }; // a round's last move stays up this many times as long

static const char help_text[] =
    "Every deal is played once from each seating. You see all the hands; the players do not.\n\n"
    "Enter →\tthe next move, now\n"
    "Space\tpause, or go on\n"
    "+ - ↑ ↓\tfaster and slower\n"
    "f\tfinish the run unseen, at full speed\n"
    "q\tstop, and print the result so far\n";

struct spectator {
    struct observer observer;
    struct terminal *terminal;
    struct spectacle spectacle;
    struct glimpse shown;
    int64_t shown_at_ms;
    bool hurried; // the next move is wanted now
    bool leaving, stopping;

    // The playing thread leaves one move here, and so thinks about the next while the last is on show.
    int wake[2];
    pthread_mutex_t lock;
    pthread_cond_t emptied;
    bool waiting;
    struct glimpse next;
};

static void spectator_receive(struct observer *observer, const struct observed_game *observed)
{
    struct spectator *spectator = CONTAINER_OF(observer, struct spectator, observer);
    pthread_mutex_lock(&spectator->lock);
    while (spectator->waiting && atomic_load(&observer->open))
        pthread_cond_wait(&spectator->emptied, &spectator->lock);
    glimpse_take(&spectator->next, observed);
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
    spectator->spectacle = (struct spectacle){.settings = settings, .layout = layout_new(), .speed = settings->speed};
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
    layout_free(spectator->spectacle.layout);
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
    if (spectator->hurried || spectator->spectacle.glimpse == NULL)
        return 0;
    if (spectator->spectacle.paused)
        return -1;
    bool ended = spectator->shown.referee.position.phase != PHASE_PLAYING || spectator->shown.forfeit.text[0] != '\0';
    return clock_until(spectator->shown_at_ms +
                       (int64_t)pace_ms(PACING_SPECTATE, spectator->spectacle.speed) * (ended ? ENDING_PAUSES : 1));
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
        spectator->spectacle.glimpse = &spectator->shown;
        spectator->shown_at_ms = clock_now_ms();
        spectator->waiting = spectator->hurried = false;
        pthread_cond_signal(&spectator->emptied);
    }
    pthread_mutex_unlock(&spectator->lock);
    return made;
}

static void spectator_take_input(struct spectator *spectator, struct input input)
{
    struct spectacle *spectacle = &spectator->spectacle;
    int32_t key = input.kind == INPUT_KEY ? input.key : 0;
    if (key == K_ENTER || key == K_RIGHT)
        spectator->hurried = true;
    else if (key == '?')
        dialog_read(spectator->terminal, "Watching a match", help_text);
    else if (key == ' ')
        spectacle->paused = !spectacle->paused;
    else if ((key == '+' || key == '=' || key == K_UP) && spectacle->speed < SPEED_INSTANT)
        spectacle->speed++;
    else if ((key == '-' || key == K_DOWN) && spectacle->speed > SPEED_SLOW)
        spectacle->speed--;
    spectator->stopping = input.kind == INPUT_QUIT || key == 'q';
    spectator->leaving = spectator->stopping || key == 'f';
}

bool spectator_watch(struct spectator *spectator, struct series *series)
{
    spectator->spectacle.results = &series->results;
    while (!spectator->leaving) {
        series_pump(series);
        bool starved = spectator_wait(spectator) == 0 && !spectator_advance(spectator);
        // A test that is settled leaves the playing thread in a deal that does not count.
        if (series->over && (starved || series->results.tally.deals < series_share(&series->results.terms)))
            break;
        spectacle_draw(terminal_begin(spectator->terminal), &spectator->spectacle);
        terminal_show(spectator->terminal);
        struct pollfd watched[2] = {{.fd = starved ? spectator->wake[0] : -1, .events = POLLIN}};
        int wait = clock_sooner(series_watch(series, &watched[1]), starved ? -1 : spectator_wait(spectator));
        spectator_take_input(spectator, terminal_wait(spectator->terminal, watched, COUNT_OF(watched), wait));
    }
    pthread_mutex_lock(&spectator->lock);
    atomic_store(&spectator->observer.open, false);
    pthread_cond_signal(&spectator->emptied);
    pthread_mutex_unlock(&spectator->lock);
    terminal_close(spectator->terminal);
    return !spectator->stopping;
}
