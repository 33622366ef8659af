#include "plain/plain_waiting.h"

#include "plain/plain.h"
#include "plain/typing.h"
#include "record/notation.h"
#include "text/table_words.h"

#include <string.h>

struct waiting {
    struct remote *remote;
    struct link *link;
    struct typing typing;
    bool leaving;
    bool scripted;       // the line that is held, and those behind it, are for the match
    struct buffer seats; // as last told
    struct telling telling;
};

static const char waiting_help[] = "Play starts when every seat is taken. Until then:\n"
                                   "  start     start with whoever has come (the opener only)\n"
                                   "  fill      give every open seat to a computer, and start (likewise)\n"
                                   "  say TEXT  chat\n"
                                   "  quit      leave, and keep your seat\n"
                                   "  leave     leave, and give up your seat\n";

static void waiting_write_seats(const struct table_status *table, struct buffer *text)
{
    buffer_add(text, "At the table: ");
    table_words_seats(table, text);
    buffer_printf(text, ". Waiting for %d more.", table_status_open_seats(table));
    if (table->you != NO_SEAT && table->you == table->leader)
        buffer_add(text, " Type start to begin now, fill to add computers, or help.\n");
    else
        buffer_add(text, " Type help for help.\n");
}

static void waiting_print(struct buffer *text)
{
    text_print(stdout, buffer_text(text));
    fflush(stdout);
    buffer_free(text);
}

static void waiting_tell(struct waiting *waiting, const struct table_status *table)
{
    const struct scene *scene = &waiting->link->scene;
    struct buffer out = {0}, seats = {0};
    waiting_write_seats(table, &seats);
    if (table_status_open_seats(table) > 0 && strcmp(seats.bytes, buffer_text(&waiting->seats)) != 0)
        buffer_add(&out, seats.bytes);
    buffer_free(&waiting->seats);
    waiting->seats = seats;
    telling_catch_up(&waiting->telling, scene, NULL, &out);
    if (scene->trouble.text[0] != '\0' && strcmp(scene->trouble.text, waiting->telling.trouble.text) != 0)
        buffer_printf(&out, "%s\n", scene->trouble.text);
    waiting->telling.trouble = scene->trouble;
    waiting_print(&out);
}

static void waiting_obey(struct waiting *waiting)
{
    const char *rest = waiting->typing.line.bytes;
    struct word word = notation_word(&rest);
    struct buffer out = {0};
    if (strcmp(word.text, "start") == 0 || strcmp(word.text, "fill") == 0) {
        remote_start(waiting->remote, word.text[0] == 'f');
    } else if (strcmp(word.text, "say") == 0) {
        waiting->link->kind->send(waiting->link,
                                  &(struct request){.kind = REQUEST_CHAT, .text = rest + strspn(rest, " ")});
    } else if (strcmp(word.text, "leave") == 0) {
        remote_give_up_seat(waiting->remote);
        waiting->leaving = true;
    } else if (strcmp(word.text, "quit") == 0 || strcmp(word.text, "q") == 0 || strcmp(word.text, "exit") == 0) {
        waiting->leaving = true;
    } else if (strcmp(word.text, "help") != 0 && waiting->typing.ahead) {
        waiting->scripted = true;
        return;
    } else {
        buffer_add(&out, waiting_help);
    }
    waiting_print(&out);
    typing_clear(&waiting->typing);
}

static void waiting_introduce(const struct table_status *table)
{
    struct buffer out = {0};
    buffer_printf(&out, "Table \"%s\": %s; ", table->name, game_infos[table->game].title);
    table_words_terms(table, &out);
    buffer_add(&out, ".\n");
    waiting_print(&out);
}

bool waiting_run(struct remote *remote, const struct settings *settings, struct error *error)
{
    struct link *link = remote_link(remote);
    const struct scene *scene = &link->scene;
    const struct table_status *table = remote_status(remote);
    struct waiting waiting = {.remote = remote, .link = link};
    waiting_introduce(table);
    while (!waiting.leaving && !waiting.typing.ended && !scene->closed && !scene_is_ready(scene)) {
        waiting_tell(&waiting, table);
        struct pollfd watched;
        int timeout_ms = link->kind->watch(link, &watched);
        typing_wait(&waiting.typing, true, watched, timeout_ms);
        if (waiting.typing.whole && !waiting.scripted)
            waiting_obey(&waiting);
        if (!waiting.leaving)
            link->kind->pump(link);
    }
    bool stayed = waiting.leaving || !scene->closed || FAIL(error, "%s", scene->trouble.text);
    if (!waiting.leaving && scene_is_ready(scene))
        stayed = plain_go_on(link, settings, &waiting.typing, &waiting.telling, error);
    typing_clear(&waiting.typing);
    buffer_free(&waiting.seats);
    return stayed;
}
