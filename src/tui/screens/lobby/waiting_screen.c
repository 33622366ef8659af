#include "tui/screens/lobby/waiting_screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "net/client/waiting_room.h"
#include "table/game_model.h"
#include "text/explain.h"
#include "text/table_words.h"
#include "tui/screens/play/play.h"
#include "tui/widgets/chat_box.h"
#include "tui/widgets/choice.h"
#include "tui/widgets/text_page.h"
#include "tui/widgets/typing.h"
#include "tui/widgets/widgets.h"

#include <sys/param.h>

struct waiting {
    struct screen screen;
    struct waiting_room room;
    struct game_model game;
    struct typing typing;
    int answer; // the key that a choice box is asking about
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

    waiting_write_prompt(&waiting->room, &text);
    bottom = widget_message_above(canvas, bottom, 3, warning[0] ? INK_WARNING : INK_ACCENT,
                                  warning[0] ? warning : text.bytes);

    buffer_truncate(&text, 0);
    table_words_terms(table, &text);
    table_words_watchers(table, &text);
    top += canvas_paragraph(canvas, (struct rect){1, top, canvas->cols - 2, bottom - top},
                            widget_style(INK_MUTED, INK_PANEL), say_capitalised(text.bytes).text);
    chat_draw_latest(canvas, (struct rect){1, top, canvas->cols - 2, bottom - top}, &scene->chat);
    if (chat_unread(&scene->chat) < bottom - top)
        chat_mark_read(waiting->typing.chat);
    buffer_free(&text);
}

// Half a line of chat is let finish: its keys would otherwise be taken for moves.
static void waiting_pump(struct screen *screen)
{
    struct waiting *waiting = waiting_of(screen);
    struct link *link = waiting->game.link;
    typing_pump(&waiting->typing);
    link->kind->pump(link);
    waiting_room_follow(&waiting->room);
    if (game_model_follow(&waiting->game).notice)
        waiting->notice = link->scene.notice;
    if (link->scene.closed)
        screen_end(screen);
    else if (scene_is_ready(&link->scene) && !typing_is_busy(&waiting->typing))
        screen_replace(screen, play_screen_new(waiting->game.settings, link, 0));
}

static int waiting_watch(struct screen *screen, struct pollfd watched[static SCREEN_DESCRIPTORS])
{
    struct link *link = waiting_of(screen)->game.link;
    return clock_sooner(link->kind->watch(link, watched), typing_watch(&waiting_of(screen)->typing));
}

static bool waiting_input(struct screen *screen, struct input input)
{
    struct waiting *waiting = waiting_of(screen);
    if (input.kind == INPUT_KEY)
        waiting->notice.text[0] = '\0';
    return typing_input(&waiting->typing, input);
}

static bool waiting_overhear(struct screen *screen, struct input input)
{
    return typing_overhear(&waiting_of(screen)->typing, input);
}

static enum key_role waiting_key_role(struct screen *screen, int32_t key)
{
    if (key >= K_ENTER || keys_find_row(screen->kind->keys, screen, &key) == NULL)
        return KEY_ROLE_NONE;
    return key == 'q' ? KEY_ROLE_LEAVES : KEY_ROLE_LOOKS;
}

static void waiting_hear_chat_box(struct screen *screen, bool accepted)
{
    (void)accepted;
    typing_box_closed(&waiting_of(screen)->typing);
}

static void waiting_chat(struct screen *screen, int32_t key)
{
    (void)key;
    typing_open_box(&waiting_of(screen)->typing);
}

static void waiting_hear_answer(struct screen *screen, bool accepted)
{
    struct waiting *waiting = waiting_of(screen);
    if (!accepted)
        return;
    if (waiting->answer != 'x') {
        remote_start(waiting->room.remote, waiting->answer == 'f');
        return;
    }
    remote_give_up_seat(waiting->room.remote);
    screen_end(screen);
}

static void waiting_ask(struct screen *screen, int32_t key)
{
    const char *question = key == 's' ? _("Start now, with whoever has come?")
                           : key == 'f'
                               ? _("Give the open seats to computers, and start? A late arrival can take one over.")
                               : _("Give up your seat, and leave?");
    choice_confirm(screen, question, key, &waiting_of(screen)->answer, waiting_hear_answer);
}

static struct phrase waiting_title(struct screen *screen)
{
    const struct waiting_room *room = &waiting_of(screen)->room;
    return room->admitted ? table_words_title(&room->table) : (struct phrase){""};
}

static bool waiting_is_inside(struct screen *screen)
{
    return waiting_of(screen)->room.admitted;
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

    {.help = N_("Play starts by itself when every seat is taken. Whoever opened the table can start it sooner; while "
                "they are away, the first person who is here can.")},
    {"s", .act = waiting_ask, .applies = waiting_is_inside, .label = N_("start"), .offered = waiting_may_start,
     .help = N_("Start with whoever has come. Open seats are taken away, or go to computers if the game needs them.")},
    {"f", .act = waiting_ask, .applies = waiting_is_inside, .label = N_("fill"), .offered = waiting_may_start,
     .help = N_("Fill every open seat with a computer, and start.")},
    {"/", .act = waiting_chat, .applies = waiting_is_inside, .label = N_("chat"), .rank = 2,
     .help = N_("Chat. Or just type.")},
    {"?", .act = help_page_open, .applies = waiting_is_inside, .label = N_("help"), .rank = 1},
    {"q", .also = "Esc", .act = screen_end_key, .label = N_("leave"), .rank = 1,
     .help = N_("Leave and keep your seat. A dropped connection keeps it too.")},
    {"x", .act = waiting_ask, .applies = waiting_is_inside, .label = N_("give up seat"), .offered = waiting_is_seated,
     .rank = 3, .help = N_("Leave and give up your seat. The last to do so closes the table.")},
    {0},
};

struct screen *waiting_screen_new(const struct settings *settings, struct remote *remote)
{
    static const struct screen_kind kind = {.draw = waiting_draw,
                                            .keys = waiting_keys,
                                            .input = waiting_input,
                                            .overhear = waiting_overhear,
                                            .title = waiting_title,
                                            .pump = waiting_pump,
                                            .watch = waiting_watch,
                                            .help_title = N_("The waiting room")};
    struct waiting *waiting = screen_new(&kind, sizeof *waiting);
    static const struct typing_kind typing = {.role = waiting_key_role, .box_closed = waiting_hear_chat_box};
    waiting->typing =
        (struct typing){.kind = &typing, .owner = &waiting->screen, .chat = &remote_link(remote)->scene.chat};
    waiting->room.remote = remote;
    game_model_open(&waiting->game, remote_link(remote), settings);
    return &waiting->screen;
}
