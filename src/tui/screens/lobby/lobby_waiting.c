// The waiting room: the seats as they fill, and chat, until play starts.
#include "base/memory.h"
#include "text/table_words.h"
#include "tui/screens/lobby/lobby_parts.h"
#include "tui/screens/play/play.h"

#include <ctype.h>
#include <sys/param.h>

struct waiting {
    struct remote *remote;
    struct link *link;
    bool leaving, chatting, helping;
    struct field chat;
    struct pager pager;
    struct error notice;
    uint32_t notice_count;
};

static const char waiting_help[] =
    "Play starts by itself when every seat is taken. Whoever opened the table can start it sooner; while they are "
    "away, the first person who is here can.\n\n"
    "s\tStart with whoever has come. Open seats are taken away, or go to computers if the game needs them.\n"
    "f\tFill every open seat with a computer, and start.\n"
    "/\tChat.\n"
    "q\tLeave and keep your seat. A dropped connection keeps it too.\n"
    "x\tLeave and give up your seat. The last to do so closes the table.\n";

static bool waiting_leads(const struct table_status *table)
{
    return table->you != NO_SEAT && table->you == table->leader;
}

static void waiting_draw_seat(struct canvas *canvas, struct rect row, const struct table_status *table, uint8_t seat)
{
    bool open = table->names[seat][0] == '\0', away = (table->away >> seat & 1) != 0;
    const char *remark = open ? "" : "here";
    if (seat == table->you)
        remark = "you";
    else if (away)
        remark = "away";
    else if (table->computers >> seat & 1)
        remark = "computer";
    canvas_printf(canvas, row.col, row.row, (struct style){INK_NUMBER + seat + 1, INK_IVORY, EMPHASIS_BOLD}, " %d ",
                  seat + 1);
    struct style name = {open ? INK_MUTED : INK_TEXT, INK_FELT, open ? EMPHASIS_NONE : EMPHASIS_BOLD};
    canvas_text_within(canvas, row.col + 4, row.row, row.width - 5 - text_width(remark), name,
                       open ? "open seat" : table->names[seat]);
    canvas_text(canvas, row.col + row.width - text_width(remark), row.row,
                lobby_style(away ? INK_WARNING : INK_MUTED, INK_FELT), remark);
}

// Returns the row below the felt.
static int waiting_draw_seats(struct canvas *canvas, const struct table_status *table)
{
    int step = canvas->rows >= 2 * table->players + 14 ? 2 : 1, width = MIN(canvas->cols - 4, 44);
    int height = (table->players - 1) * step + 3;
    canvas_fill(canvas, (struct rect){0, 1, canvas->cols, height}, INK_FELT);
    for (uint8_t seat = 0; seat < table->players; seat++)
        waiting_draw_seat(canvas, (struct rect){(canvas->cols - width) / 2, 2 + seat * step, width, 1}, table, seat);
    return 1 + height;
}

// The newest lines that fit.
static void waiting_draw_chat(struct canvas *canvas, struct rect area, const char *chat)
{
    struct style style = lobby_style(INK_TEXT, INK_PANEL);
    int rows = canvas_paragraph(canvas, (struct rect){area.col, area.row, area.width, 0}, style, chat);
    struct rect clip = canvas_clip(canvas, area);
    canvas_paragraph(canvas, (struct rect){area.col, area.row + MIN(area.height - rows, 0), area.width, rows}, style,
                     chat);
    canvas->clip = clip;
}

static void waiting_write_prompt(const struct table_status *table, struct buffer *text)
{
    int open = table_status_open_seats(table);
    if (open == 0)
        buffer_add(text, "Play is starting.");
    else
        buffer_printf(text, "Waiting for %d more.", open);
    if (open > 0 && waiting_leads(table))
        buffer_add(text, " Press s to start now, or f to fill up with computers.");
    else if (open > 0 && table->leader != NO_SEAT)
        buffer_printf(text, " %s can start sooner.", table->names[table->leader]);
}

static void waiting_draw_keys(const struct waiting *waiting, struct canvas *canvas, const struct table_status *table)
{
    static const struct key_hint typing[] = {{"Enter", "send", K_ENTER, 0}, {"Esc", "cancel", K_ESCAPE, 0}};
    static const struct key_hint hints[] = {{"s", "start", 's', 0}, {"f", "fill", 'f', 0},
                                            {"/", "chat", '/', 2},  {"?", "help", '?', 1},
                                            {"q", "leave", 'q', 1}, {"x", "give up seat", 'x', 3}};
    size_t first = waiting_leads(table) ? 0 : 2, end = COUNT_OF(hints) - (table->you == NO_SEAT);
    widget_keys(canvas, waiting->chatting ? typing : hints + first, waiting->chatting ? COUNT_OF(typing) : end - first);
}

static void waiting_draw_table(const struct waiting *waiting, struct canvas *canvas, const struct table_status *table)
{
    const struct scene *scene = &waiting->link->scene;
    const char *warning = scene->trouble.text[0] != '\0' ? scene->trouble.text : waiting->notice.text;
    struct buffer text = {0};
    widget_title(canvas, table->name, game_infos[table->game].title);
    int top = waiting_draw_seats(canvas, table), bottom = canvas->rows - 1;
    if (waiting->chatting)
        field_draw(&waiting->chat, canvas, (struct rect){1, --bottom, canvas->cols - 2, 1}, "Say:");
    waiting_write_prompt(table, &text);
    bottom =
        lobby_draw_above(canvas, bottom, 3, warning[0] ? INK_WARNING : INK_ACCENT, warning[0] ? warning : text.bytes);

    buffer_truncate(&text, 0);
    table_words_terms(table, &text);
    if (table->watchers > 0)
        buffer_printf(&text, "; %d watching", table->watchers);
    text.bytes[0] = (char)toupper((unsigned char)text.bytes[0]);
    top += canvas_paragraph(canvas, (struct rect){1, top, canvas->cols - 2, bottom - top},
                            lobby_style(INK_MUTED, INK_PANEL), text.bytes);
    if (top < bottom)
        waiting_draw_chat(canvas, (struct rect){1, top, canvas->cols - 2, bottom - top}, buffer_text(&scene->chat));
    waiting_draw_keys(waiting, canvas, table);
    buffer_free(&text);
}

static void waiting_draw(struct waiting *waiting, struct canvas *canvas)
{
    const struct table_status *table = remote_status(waiting->remote);
    if (waiting->helping) {
        pager_draw(&waiting->pager, canvas, "The waiting room", waiting_help);
    } else if (table != NULL) {
        waiting_draw_table(waiting, canvas, table);
    } else {
        widget_title(canvas, waiting->link->scene.table_name, "connecting…");
        widget_keys(canvas, &(struct key_hint){"q", "leave", 'q', 0}, 1);
    }
}

static void waiting_type(struct waiting *waiting, struct input input)
{
    if (field_input(&waiting->chat, input) || (input.key != K_ENTER && input.key != K_ESCAPE))
        return;
    if (input.key == K_ENTER && waiting->chat.text[0] != '\0')
        waiting->link->kind->send(waiting->link, &(struct request){.kind = REQUEST_CHAT, .text = waiting->chat.text});
    waiting->chat.text[0] = '\0';
    waiting->chatting = false;
}

static void waiting_press(struct waiting *waiting, int32_t key)
{
    waiting->notice.text[0] = '\0';
    waiting->leaving = key == 'q' || key == 'x' || key == K_ESCAPE;
    waiting->chatting = key == '/' && remote_status(waiting->remote) != NULL;
    waiting->helping = key == '?';
    if (key == 's' || key == 'f')
        remote_start(waiting->remote, key == 'f');
    else if (key == 'x')
        remote_give_up_seat(waiting->remote);
}

static void waiting_take(struct waiting *waiting, struct input input)
{
    if (input.kind == INPUT_QUIT)
        waiting->leaving = true;
    else if (waiting->helping)
        waiting->helping = pager_input(&waiting->pager, input);
    else if (input.kind == INPUT_KEY && waiting->chatting)
        waiting_type(waiting, input);
    else if (input.kind == INPUT_KEY)
        waiting_press(waiting, input.key);
}

// Half a line of chat is let finish: its keys would otherwise be taken for moves.
static bool waiting_is_over(const struct waiting *waiting)
{
    const struct scene *scene = &waiting->link->scene;
    return waiting->leaving || scene->closed || (scene_is_ready(scene) && !waiting->chatting);
}

void lobby_sit(struct terminal *terminal, const struct settings *settings, struct remote *remote)
{
    struct link *link = remote_link(remote);
    struct waiting waiting = {.remote = remote, .link = link, .chat.most_characters = LIMIT_CHAT_CHARACTERS};
    while (!waiting_is_over(&waiting)) {
        if (waiting.notice_count != link->scene.notice_count)
            waiting.notice = link->scene.notice;
        waiting.notice_count = link->scene.notice_count;
        waiting_draw(&waiting, terminal_begin(terminal));
        terminal_show(terminal);
        struct pollfd watched;
        int timeout_ms = link->kind->watch(link, &watched);
        waiting_take(&waiting, terminal_wait(terminal, &watched, 1, timeout_ms));
        if (!waiting.leaving)
            link->kind->pump(link);
    }
    if (!waiting.leaving && !link->scene.closed)
        play_run(terminal, settings, link, false);
}
