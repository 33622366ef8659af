#include "tui/screens/lobby/waiting_screen.h"

#include "base/memory.h"
#include "base/translate.h"
#include "net/client/waiting_room.h"
#include "table/game_model.h"
#include "text/explain.h"
#include "text/table_words.h"
#include "tui/screens/play/play.h"
#include "tui/widgets/text_page.h"
#include "tui/widgets/widgets.h"

#include <sys/param.h>

struct waiting {
    struct screen screen;
    struct waiting_room room;
    struct game_model game;
    bool chatting;
    struct field chat;
    struct error notice;
};

static struct waiting *waiting_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct waiting, screen);
}

static void waiting_draw_seat(struct canvas *canvas, struct rect row, const struct waiting_room *room, uint8_t seat)
{
    const char *remarks[] = {[ROOM_SEAT_OPEN] = "",
                             [ROOM_SEAT_YOURS] = _("you"),
                             [ROOM_SEAT_AWAY] = _("away"),
                             [ROOM_SEAT_COMPUTER] = _("computer"),
                             [ROOM_SEAT_HERE] = _("here")};
    const char *remark = remarks[room->seats[seat]];
    bool open = room->seats[seat] == ROOM_SEAT_OPEN;
    canvas_printf(canvas, row.col, row.row, (struct style){INK_NUMBER + seat + 1, INK_IVORY, EMPHASIS_BOLD}, " %d ",
                  seat + 1);
    struct style name = {open ? INK_MUTED : INK_TEXT, INK_FELT, open ? EMPHASIS_NONE : EMPHASIS_BOLD};
    canvas_text_within(canvas, row.col + 4, row.row, row.width - 5 - text_width(remark), name,
                       open ? _("open seat") : room->table.names[seat]);
    canvas_text(canvas, row.col + row.width - text_width(remark), row.row,
                widget_style(room->seats[seat] == ROOM_SEAT_AWAY ? INK_WARNING : INK_MUTED, INK_FELT), remark);
}

// Returns the row below the felt.
static int waiting_draw_seats(struct canvas *canvas, const struct waiting_room *room)
{
    uint8_t players = room->table.players;
    int step = canvas->rows >= 2 * players + 14 ? 2 : 1, width = MIN(canvas->cols - 4, 44),
        height = (players - 1) * step + 3;
    canvas_fill(canvas, (struct rect){0, 1, canvas->cols, height}, INK_FELT);
    for (uint8_t seat = 0; seat < players; seat++)
        waiting_draw_seat(canvas, (struct rect){(canvas->cols - width) / 2, 2 + seat * step, width, 1}, room, seat);
    return 1 + height;
}

static void waiting_write_prompt(const struct waiting_room *room, struct buffer *text)
{
    const struct table_status *table = &room->table;
    say_next(text, room->open_seats == 0 ? say(_("Play is starting.")) : table_words_waiting(room->open_seats));
    if (room->open_seats > 0 && room->may_start)
        say_next(text, say(_("Press s to start now, or f to fill up with computers.")));
    else if (room->open_seats > 0 && table->leader != NO_SEAT)
        say_next(text, say(_("%s can start sooner."), table->names[table->leader]));
}

static void waiting_draw(struct screen *screen, struct canvas *canvas)
{
    const struct waiting *waiting = waiting_of(screen);
    const struct scene *scene = game_model_scene(&waiting->game);
    const struct table_status *table = &waiting->room.table;
    if (!waiting->room.admitted) {
        widget_title(canvas, scene->table_name, _("connecting…"));
        return;
    }
    const char *warning = scene->trouble.text[0] != '\0' ? scene->trouble.text : waiting->notice.text;
    struct buffer text = {0};
    widget_title(canvas, table->name, game_title(table->game));
    int top = waiting_draw_seats(canvas, &waiting->room), bottom = canvas->rows - 1;
    if (waiting->chatting)
        field_draw(&waiting->chat, canvas, (struct rect){1, --bottom, canvas->cols - 2, 1}, _("Say:"));
    waiting_write_prompt(&waiting->room, &text);
    bottom = widget_message_above(canvas, bottom, 3, warning[0] ? INK_WARNING : INK_ACCENT,
                                  warning[0] ? warning : text.bytes);

    buffer_truncate(&text, 0);
    table_words_terms(table, &text);
    table_words_watchers(table, &text);
    top += canvas_paragraph(canvas, (struct rect){1, top, canvas->cols - 2, bottom - top},
                            widget_style(INK_MUTED, INK_PANEL), say_capitalised(text.bytes).text);
    if (top < bottom)
        widget_last_lines(canvas, (struct rect){1, top, canvas->cols - 2, bottom - top},
                          widget_style(INK_TEXT, INK_PANEL), buffer_text(&scene->chat));
    buffer_free(&text);
}

// Half a line of chat is let finish: its keys would otherwise be taken for moves.
static void waiting_pump(struct screen *screen)
{
    struct waiting *waiting = waiting_of(screen);
    struct link *link = waiting->game.link;
    link->kind->pump(link);
    waiting_room_follow(&waiting->room);
    if (game_model_follow(&waiting->game).notice)
        waiting->notice = link->scene.notice;
    if (link->scene.closed)
        screen_end(screen);
    else if (scene_is_ready(&link->scene) && !waiting->chatting)
        screen_replace(screen, play_screen_new(waiting->game.settings, link, 0));
}

static int waiting_watch(struct screen *screen, struct pollfd watched[static SCREEN_DESCRIPTORS])
{
    struct link *link = waiting_of(screen)->game.link;
    return link->kind->watch(link, watched);
}

static bool waiting_input(struct screen *screen, struct input input)
{
    struct waiting *waiting = waiting_of(screen);
    if (input.kind == INPUT_KEY)
        waiting->notice.text[0] = '\0';
    return waiting->chatting && field_input(&waiting->chat, input);
}

static void waiting_chat(struct screen *screen, int32_t key)
{
    struct waiting *waiting = waiting_of(screen);
    if (key == K_ENTER && waiting->chat.text[0] != '\0')
        game_model_say(&waiting->game, waiting->chat.text);
    waiting->chat = (struct field){.most_characters = LIMIT_CHAT_CHARACTERS};
    waiting->chatting = !waiting->chatting;
}

static void waiting_start(struct screen *screen, int32_t key)
{
    remote_start(waiting_of(screen)->room.remote, key == 'f');
}

static void waiting_give_up(struct screen *screen, int32_t key)
{
    remote_give_up_seat(waiting_of(screen)->room.remote);
    screen_end_key(screen, key);
}

static bool waiting_is_chatting(struct screen *screen)
{
    return waiting_of(screen)->chatting;
}

static bool waiting_is_idle(struct screen *screen)
{
    return !waiting_of(screen)->chatting;
}

static bool waiting_is_inside(struct screen *screen)
{
    return waiting_is_idle(screen) && waiting_of(screen)->room.admitted;
}

static bool waiting_may_start(struct screen *screen)
{
    return waiting_of(screen)->room.may_start;
}

static bool waiting_is_seated(struct screen *screen)
{
    return waiting_of(screen)->room.seated;
}

static const struct key_binding waiting_keys[] = {
    {"Enter", .act = waiting_chat, .applies = waiting_is_chatting, .label = N_("send")},
    {"Esc", .act = waiting_chat, .applies = waiting_is_chatting, .label = N_("cancel")},
    {.help = N_("Play starts by itself when every seat is taken. Whoever opened the table can start it sooner; while "
                "they are away, the first person who is here can.")},
    {"s", .act = waiting_start, .applies = waiting_is_inside, .label = N_("start"), .offered = waiting_may_start,
     .help = N_("Start with whoever has come. Open seats are taken away, or go to computers if the game needs them.")},
    {"f", .act = waiting_start, .applies = waiting_is_inside, .label = N_("fill"), .offered = waiting_may_start,
     .help = N_("Fill every open seat with a computer, and start.")},
    {"/", .act = waiting_chat, .applies = waiting_is_inside, .label = N_("chat"), .rank = 2, .help = N_("Chat.")},
    {"?", .act = help_page_open, .applies = waiting_is_inside, .label = N_("help"), .rank = 1},
    {"q", .also = "Esc", .act = screen_end_key, .applies = waiting_is_idle, .label = N_("leave"), .rank = 1,
     .help = N_("Leave and keep your seat. A dropped connection keeps it too.")},
    {"x", .act = waiting_give_up, .applies = waiting_is_idle, .label = N_("give up seat"), .offered = waiting_is_seated,
     .rank = 3, .help = N_("Leave and give up your seat. The last to do so closes the table.")},
    {0},
};

struct screen *waiting_screen_new(const struct settings *settings, struct remote *remote)
{
    static const struct screen_kind kind = {.draw = waiting_draw,
                                            .keys = waiting_keys,
                                            .input = waiting_input,
                                            .pump = waiting_pump,
                                            .watch = waiting_watch,
                                            .help_title = N_("The waiting room")};
    struct waiting *waiting = screen_new(&kind, sizeof *waiting);
    waiting->room.remote = remote;
    game_model_open(&waiting->game, remote_link(remote), settings);
    return &waiting->screen;
}
