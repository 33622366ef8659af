#include "tui/screens/menu/saves_screen.h"

#include "base/memory.h"
#include "profile/saves.h"
#include "record/load.h"
#include "tui/screens/play/play.h"
#include "tui/screens/play/replay.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/list.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

struct shelves {
    struct terminal *terminal;
    const struct local_profile *setup;
    struct save_list unfinished, finished;
    struct list_row *rows; // each is filled in when it first comes near the screen
    int count;
    struct list list;
    struct error problem;
};

void saves_screen_play(struct terminal *terminal, const struct local_profile *setup, struct link *link, bool guided,
                       struct error *problem)
{
    if (link == NULL)
        return;
    problem->text[0] = '\0';
    play_run(terminal, setup->settings, link, guided);
    link->kind->close(link);
}

void saves_screen_summarise(const char *path, struct save_summary *summary)
{
    struct reader *reader = record_load(path, &summary->state);
    summary->damaged = reader == NULL;
    if (reader == NULL) {
        strlcpy(summary->title, "Damaged", sizeof summary->title);
        return;
    }
    const struct header *header = &reader->record.header;
    const struct position *position = reader_position(reader);
    const char *game = game_infos[header->rules.game].title;
    if (position->phase == PHASE_OVER)
        strlcpy(summary->title, game, sizeof summary->title);
    else
        snprintf(summary->title, sizeof summary->title, "%s, round %d", game, MAX(position->round, 1));
    struct buffer scores = {0};
    for (uint8_t seat = 0; seat < header->rules.players; seat++) {
        bool you = header_humans(header) == 1U << seat && header->seats[seat].name[0] == '\0';
        buffer_printf(&scores, "%s%s %d", seat ? ", " : "", you ? "You" : header_seat_name(header, seat).text,
                      position->scores[seat]);
    }
    error_set(&summary->state, "%s: %s.", position->phase == PHASE_OVER ? "Finished" : "So far", buffer_text(&scores));
    buffer_free(&scores);
    reader_free(reader);
}

static void saves_screen_forget(struct shelves *shelves)
{
    saves_free(&shelves->unfinished);
    saves_free(&shelves->finished);
    free(shelves->rows);
}

static void saves_screen_list(struct shelves *shelves)
{
    shelves->unfinished = saves_list(shelves->setup->home, SAVES_UNFINISHED);
    shelves->finished = saves_list(shelves->setup->home, SAVES_FINISHED);
    shelves->count = (int)(shelves->unfinished.count + shelves->finished.count);
    shelves->rows = memory_allocate((size_t)shelves->count + 1, sizeof *shelves->rows);
}

static bool saves_screen_is_unfinished(const struct shelves *shelves, int index)
{
    return (size_t)index < shelves->unfinished.count;
}

static const struct saved_match *saves_screen_match(const struct shelves *shelves, int index)
{
    return saves_screen_is_unfinished(shelves, index)
               ? &shelves->unfinished.matches[index]
               : &shelves->finished.matches[(size_t)index - shelves->unfinished.count];
}

static void saves_screen_fill_row(struct shelves *shelves, int index)
{
    const struct saved_match *match = saves_screen_match(shelves, index);
    struct save_summary summary;
    struct tm when = {0};
    char date[32];
    saves_screen_summarise(match->path, &summary);
    localtime_r(&match->changed.tv_sec, &when);
    strftime(date, sizeof date, "%d %b %H:%M", &when);
    list_set(&shelves->rows[index], summary.title, date)->apart =
        index > 0 && (size_t)index == shelves->unfinished.count;
}

static void saves_screen_draw(struct shelves *shelves)
{
    struct canvas *canvas = terminal_begin(shelves->terminal);
    struct list *list = &shelves->list;
    for (int i = MAX(MIN(list->at, shelves->count) - canvas->rows, 0); i < MIN(list->at + canvas->rows, shelves->count);
         i++)
        if (shelves->rows[i].label[0] == '\0')
            saves_screen_fill_row(shelves, i);
    widget_title(canvas, "Saves and replays", NULL);
    list_draw(list, canvas, list_area(canvas, 1), shelves->rows, shelves->count);
    struct save_summary summary = {.state = {"Nothing is saved yet. Every match that you play will be here."}};
    if (shelves->count > 0)
        saves_screen_summarise(saves_screen_match(shelves, list->at)->path, &summary);
    list_explain(canvas, summary.damaged ? "" : summary.state.text,
                 summary.damaged ? summary.state.text : shelves->problem.text);
    const struct key_hint hints[] = {
        {"↑↓", "move", 0, 3},
        {"Enter", saves_screen_is_unfinished(shelves, list->at) ? "resume" : "replay", K_ENTER, 0},
        {"d", "delete", 'd', 2},
        {"?", "help", '?', 1},
        {"q", "back", 'q', 0},
    };
    size_t skipped = shelves->count > 0 ? 0 : 3;
    widget_keys(canvas, hints + skipped, COUNT_OF(hints) - skipped);
}

static void saves_screen_open(struct shelves *shelves)
{
    const struct local_profile *setup = shelves->setup;
    const char *path = saves_screen_match(shelves, shelves->list.at)->path;
    if (saves_screen_is_unfinished(shelves, shelves->list.at)) {
        saves_screen_play(shelves->terminal, setup, local_resume(setup, path, NULL, &shelves->problem), false,
                          &shelves->problem);
        return;
    }
    struct reader *reader = record_load(path, &shelves->problem);
    if (reader == NULL)
        return;
    if (reader->record.round_count > 0)
        replay_run(shelves->terminal, setup->settings, &reader->record,
                   (struct replay_range){.round_count = reader->record.round_count}, setup);
    reader_free(reader);
}

static void saves_screen_discard(struct shelves *shelves)
{
    char question[2 * sizeof(struct list_row)];
    const struct list_row *row = &shelves->rows[shelves->list.at];
    snprintf(question, sizeof question, "Delete this match for good?\n%s, %s", row->label, row->value);
    if (dialog_confirm(shelves->terminal, question))
        saves_discard(shelves->setup->home, saves_screen_match(shelves, shelves->list.at)->path);
}

void saves_screen_run(struct terminal *terminal, const struct local_profile *setup)
{
    struct shelves shelves = {.terminal = terminal, .setup = setup};
    saves_screen_list(&shelves);
    for (enum list_action action = LIST_NOTHING; action != LIST_LEAVE;) {
        saves_screen_draw(&shelves);
        struct input input = dialog_wait(terminal);
        action = list_input(&shelves.list, input);
        if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS)
            shelves.problem.text[0] = '\0';
        if (action == LIST_HELP)
            dialog_help(terminal, "Help: saves and replays",
                        "Unfinished matches come first, with their round; then finished ones, newest first.\n\n"
                        "Enter\tgo on with an unfinished match, or step through a finished one\n"
                        "d\tdelete it; its result stays in the statistics\n");
        if (shelves.count == 0 || (action != LIST_CHOOSE && input.key != 'd' && input.key != K_DELETE))
            continue;
        if (action == LIST_CHOOSE)
            saves_screen_open(&shelves);
        else
            saves_screen_discard(&shelves);
        saves_screen_forget(&shelves);
        saves_screen_list(&shelves);
    }
    saves_screen_forget(&shelves);
}
