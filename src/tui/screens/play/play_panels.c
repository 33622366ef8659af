// What opens over the table: the coach, chat, and pages of text.
#include "base/memory.h"
#include "text/explain.h"
#include "text/sheets.h"
#include "tui/screens/play/play_screen.h"
#include "tui/widgets/keys_page.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char help_text[] =
    "# Playing\n"
    "Enter\tplay the bone where it is shown; draw; pass; go on\n"
    "← → 1-9 0\tchoose a bone\n"
    "↑ ↓\tchoose its end or train\n"
    "a-g A-Z m\tchoose the end of that name; m is the Mexican train\n"
    "Tab\tthe next legal play\n"
    "Space\tend an opening chain early, or draw by choice\n"
    "Mouse\tclick a bone and then an end, or drag it there\n"
    "u\tundo, against computers\n"
    "y\tredo\n"
    "\n# Your hand\n"
    "s\tsort by number, by weight, or as a train\n"
    "< >\tmove the chosen bone; or drag it. Bones that follow on from your train line up by themselves\n"
    "\n# Looking things up\n"
    "r\tthe rules in force\n"
    "h\ta hint\n"
    "t\tthe tracker: unseen bones, and what each seat lacks\n"
    "l\tthe log of this round\n"
    "p\tthe score sheet\n"
    "w\tevery arm or train in full\n"
    "\n# After a round\n"
    "v\treview your choices\n"
    "z\treplay the finished rounds\n"
    "x\tplay the round again with the hands swapped\n"
    "\n# At a shared table\n"
    "/\tchat\n"
    "n\ta rematch, once the match is over\n"
    "i\tlet a computer stand in (the opener only)\n"
    "\n# Leaving\n"
    "q\tleave. Every move is already saved\n";

static const char welcome_text[] =
    "A domino, or bone, has two halves, each with a number of spots called pips.\n\n"
    "You and the computer take turns to lay one bone at either end of a line. The halves that touch must have the "
    "same number. If you have no match, you draw from the spare bones, the boneyard.\n\n"
    "Whoever lays all their bones first wins the round.\n\n"
    "The green line above the table explains each step. Press Enter to begin.\n";

static void play_think(struct worker *worker)
{
    struct hint *hint = CONTAINER_OF(worker, struct hint, worker);
    struct rng rng = {hint->history.count}; // so that asking twice gets one answer
    coach_advise(&(struct player){.kind = PLAYER_MASTER}, &hint->view, &rng, &worker->stop, &hint->advice);
}

static bool play_allows_or_says(struct play *play, bool setting, const char *aid)
{
    return play_allows(play, setting) ||
           FAIL(&play->message, "%s switched off %s.", aid, setting ? "at this table" : "in your settings");
}

static bool play_start_hint(struct play *play)
{
    if (!play_allows_or_says(play, play->settings->hints, "Hints are"))
        return false;
    if (!play->own_turn)
        return FAIL(&play->message, "A hint is for your own turn.");
    struct hint *hint = play->hint = memory_allocate(1, sizeof *hint);
    struct view view = play_view(play);
    hint->position = *view.position;
    hint->history = *view.history;
    hint->view = (struct view){&hint->position, &hint->history, view.hand, view.seat};
    return worker_start(&hint->worker, play_think, &play->message);
}

void play_collect_hint(struct play *play)
{
    if (play->hint == NULL || !worker_collect(&play->hint->worker))
        return;
    play->hint->ready = true;
    hand_choose_move(&play->hand, play->hint->advice.moves[0].move);
}

static bool play_start_review(struct play *play)
{
    uint8_t seat = play_view(play).seat;
    if (!play_round_is_over(play) || seat == NO_SEAT)
        return FAIL(&play->message, "A review grades your choices once the round is over.");
    play->review =
        review_panel_open(record_last_round(&play_scene(play)->reader->record), seat, &play->naming, &play->message);
    return play->review != NULL;
}

void play_open(struct play *play, enum play_mode mode)
{
    play->mode = mode;
    play->pager = (struct pager){.top = mode == MODE_LOG ? INT_MAX : 0};
    play->chat = (struct field){.most_characters = 200};
    if ((mode == MODE_HINT && !play_start_hint(play)) || (mode == MODE_REVIEW && !play_start_review(play)) ||
        (mode == MODE_TRACKER && !play_allows_or_says(play, play->settings->tracker, "The tracker is")) ||
        (mode == MODE_CHAT && !play_scene(play)->shared))
        play_close_panel(play);
}

void play_close_panel(struct play *play)
{
    if (play->hint != NULL)
        worker_cancel(&play->hint->worker);
    free(play->hint);
    play->hint = NULL;
    if (play->review != NULL)
        review_panel_close(play->review);
    play->review = NULL;
    play->mode = MODE_TABLE;
}

// Returns the page's title.
static const char *play_write_page(const struct play *play, int cols, struct buffer *text)
{
    const struct reader *reader = play_scene(play)->reader;
    const struct round_record *round = record_last_round(&reader->record);
    struct board board = play_board(play);
    struct table_scene scene = board_scene(&board);
    switch (play->mode) {
    case MODE_RULES:
        explain_rules(&reader->record.header.rules, text);
        return "The rules";
    case MODE_LOG:
        sheet_log(&play->naming, round, round->turn_count, text);
        return "This round";
    case MODE_SCORES:
        sheet_scores(&play->naming, &reader->record, reader_position(reader), cols - 4, text);
        return "Score sheet";
    case MODE_ARMS:
        table_list_arms(&scene, text);
        return "The whole table";
    default:
        buffer_add(text, welcome_text);
        return "Your first round";
    }
}

static void play_draw_chat(const struct play *play, struct canvas *canvas, struct rect area)
{
    struct rect inside = widget_box(canvas, area, "Chat");
    struct style style = {INK_TEXT, INK_PANEL, EMPHASIS_NONE};
    const char *lines = buffer_text(&play_scene(play)->chat);
    inside.height--;
    field_draw(&play->chat, canvas, (struct rect){inside.col, inside.row + inside.height, inside.width, 1}, "> ");
    play_draw_last_lines(canvas, inside, style, lines);
    widget_keys(canvas, (struct key_hint[]){{"Enter", "send", K_ENTER, 0}, {"Esc", "close", K_ESCAPE, 0}}, 2);
}

// The advice takes the hand's place, so that the table shows where each move would go.
static void play_draw_hint(const struct play *play, struct canvas *canvas, struct rect area)
{
    if (!play->hint->ready) {
        canvas_fill(canvas, (struct rect){0, area.row, area.width, 1}, INK_PANEL);
        canvas_text(canvas, 1, area.row, (struct style){INK_GOOD, INK_PANEL, EMPHASIS_NONE}, "The coach is thinking…");
        widget_keys(canvas, &(struct key_hint){"Esc", "never mind", K_ESCAPE, 0}, 1);
        return;
    }
    canvas_fill(canvas, area, INK_PANEL);
    advice_draw(canvas, area, &play->naming, &play_view(play).position->rules, &play->hint->advice);
    widget_keys(canvas, (struct key_hint[]){{"Enter", "play the first", K_ENTER, 0}, {"Esc", "close", K_ESCAPE, 0}}, 2);
}

void play_draw_panel(struct play *play, struct canvas *canvas)
{
    struct view view = play_view(play);
    struct board_areas areas = board_areas(&view.position->rules, canvas->cols, canvas->rows);
    struct rect upper = {0, 1, canvas->cols, areas.lower.row - 1},
                lower = {0, areas.lower.row, canvas->cols, areas.lower.height};
    if (play->mode == MODE_HINT) {
        play_draw_hint(play, canvas, lower);
    } else if (play->mode == MODE_TRACKER) {
        tracker_draw(canvas, upper, &view, play->naming.names);
        widget_keys(canvas, &(struct key_hint){"Esc", "close", K_ESCAPE, 0}, 1);
    } else if (play->mode == MODE_CHAT) {
        play_draw_chat(play, canvas, lower);
    } else if (play->mode == MODE_REVIEW) {
        review_panel_draw(play->review, canvas);
    } else if (play->mode == MODE_HELP) {
        keys_page_draw(&play->pager, canvas, "Keys", help_text);
    } else {
        struct buffer text = {0};
        const char *title = play_write_page(play, canvas->cols, &text);
        pager_draw(&play->pager, canvas, title, buffer_text(&text));
        buffer_free(&text);
    }
}

static void play_chat_input(struct play *play, struct input input)
{
    if (input.kind != INPUT_KEY || field_input(&play->chat, input))
        return;
    if (input.key == K_ENTER && play->chat.text[0] != '\0')
        play->link->kind->send(play->link, &(struct request){.kind = REQUEST_CHAT, .text = play->chat.text});
    if (input.key == K_ENTER || input.key == K_ESCAPE)
        play_close_panel(play);
}

// Any key closes the hint or the tracker. Most then act as they would have, but none plays a bone unseen.
static bool play_aid_input(struct play *play, struct input input)
{
    if (input.kind != INPUT_KEY && input.kind != INPUT_PRESS)
        return true;
    bool advised = play->hint != NULL && play->hint->ready;
    if (advised && input.kind == INPUT_PRESS && input.spot.kind == SPOT_ITEM)
        hand_choose_move(&play->hand, play->hint->advice.moves[input.spot.value].move);
    int32_t own_key = play->mode == MODE_HINT ? 'h' : 't';
    play_close_panel(play);
    return input.kind == INPUT_PRESS || input.key == own_key || input.key == 'q' || (input.key == K_ENTER && !advised);
}

bool play_panel_input(struct play *play, struct input input)
{
    size_t turn = 0;
    if (play->mode == MODE_HINT || play->mode == MODE_TRACKER)
        return play_aid_input(play, input);
    if (play->mode == MODE_CHAT) {
        play_chat_input(play, input);
    } else if (play->mode == MODE_REVIEW) {
        enum review_action action = review_panel_input(play->review, input, &turn);
        if (action == REVIEW_JUMP)
            play_replay(play, turn);
        else if (action == REVIEW_CLOSE)
            play_close_panel(play);
    } else if (play->mode == MODE_HELP && keys_page_has(help_text, input)) {
        play_close_panel(play);
        return false;
    } else if (!pager_input(&play->pager, input)) {
        play_close_panel(play);
    }
    return true;
}
