// The lobby. The plain one tells of tables as they open and start, and takes the same commands as the gate.
#include "cli/visit.h"
#include "net/client/listing.h"
#include "net/guests/gate.h"
#include "plain/typing.h"
#include "text/table_words.h"
#include "tui/screens/lobby/lobby.h"

#include <string.h>
#include <unistd.h>

enum { IDLE_LINE_MS = 200 };

struct plain_lobby {
    struct visit *visit;
    struct listing listing;
    struct typing typing;
    struct buffer told;    // each table's id and stage
    char usual[NAME_SIZE]; // the table that an empty line joins, if any
    bool prompted;
};

static void plain_lobby_prompt(struct plain_lobby *lobby, struct buffer *out)
{
    const struct lobby_list *roll = &lobby->listing.lobby;
    bool obvious = roll->count > 0 && listing_has_seat(roll->tables) && roll->tables->stage < TABLE_OVER;
    strlcpy(lobby->usual, obvious ? roll->tables->name : "", sizeof lobby->usual);
    if (obvious)
        buffer_printf(out, "Lobby [join %s]:", lobby->usual);
    else
        buffer_add(out, "Lobby:");
    buffer_add(out, isatty(STDIN_FILENO) ? " " : "\n");
    lobby->prompted = true;
}

static void plain_lobby_tell(struct plain_lobby *lobby)
{
    const struct lobby_list *roll = &lobby->listing.lobby;
    struct buffer out = {0}, told = {0};
    for (size_t i = 0; i < roll->count; i++) {
        size_t start = told.length;
        buffer_printf(&told, "%s %d\n", roll->tables[i].id.text, roll->tables[i].stage);
        if (strstr(buffer_text(&lobby->told), told.bytes + start) != NULL)
            continue;
        buffer_add(&out, out.length == 0 && lobby->prompted && isatty(STDIN_FILENO) ? "\n" : "");
        table_words_row(&roll->tables[i], &out);
    }
    if (!lobby->prompted && roll->count == 0)
        buffer_add(&out, "No table is open.\n");
    if (!lobby->prompted)
        buffer_printf(&out, "In the lobby: %s.\n", buffer_text(&roll->people));
    if (out.length > 0)
        plain_lobby_prompt(lobby, &out);
    text_print(stdout, buffer_text(&out));
    fflush(stdout);
    buffer_free(&out);
    buffer_free(&lobby->told);
    lobby->told = told;
}

// Stays in the lobby until a line is typed, the input ends or the server ends the connection.
static bool plain_lobby_listen(struct plain_lobby *lobby, struct error *error)
{
    struct channel *channel = &lobby->listing.channel;
    listing_open(&lobby->listing, &lobby->visit->identity, true);
    lobby->prompted = false;
    listing_wait(&lobby->listing, NULL);
    while (channel->state != CHANNEL_ENDED && !lobby->typing.whole && !lobby->typing.ended) {
        plain_lobby_tell(lobby);
        struct pollfd watched;
        int timeout_ms = channel_watch(channel, &watched);
        typing_wait(&lobby->typing, true, watched, timeout_ms);
        listing_pump(&lobby->listing);
    }
    bool stayed = channel->state != CHANNEL_ENDED || FAIL(error, "%s", channel->trouble.text);
    listing_close(&lobby->listing);
    return stayed;
}

// Returns false to leave.
static bool plain_lobby_obey(struct plain_lobby *lobby)
{
    struct command_words words;
    struct error error;
    if (!gate_split(lobby->typing.line.bytes, &words, &error)) {
        command_failed(&error);
    } else if (words.count > 0) {
        if (strcmp(words.list[0], "quit") == 0 || strcmp(words.list[0], "q") == 0 || strcmp(words.list[0], "exit") == 0)
            return false;
        visit_obey(lobby->visit, words.count, words.list);
    } else if (lobby->usual[0] != '\0') {
        visit_obey(lobby->visit, 3, (char *[]){(char[]){"join"}, (char[]){"--"}, lobby->usual, NULL});
    }
    fflush(stdout);
    if (words.count == 0 && !lobby->visit->over)
        poll(NULL, 0, IDLE_LINE_MS); // a script of empty lines is waiting for a table
    typing_clear(&lobby->typing);
    return !lobby->visit->over;
}

static bool plain_lobby_run(struct visit *visit, struct error *error)
{
    struct plain_lobby lobby = {.visit = visit};
    struct buffer welcome = {0};
    visit->in_lobby = true;
    buffer_printf(&welcome, "This is the lobby, and you are %s. Type one of these:\n", visit->identity.person.name);
    text_print(stdout, welcome.bytes);
    visit_print_commands(visit, stdout);
    bool stayed = true;
    while ((stayed = plain_lobby_listen(&lobby, error)) && lobby.typing.whole && plain_lobby_obey(&lobby))
        continue;
    typing_clear(&lobby.typing);
    buffer_free(&lobby.told);
    buffer_free(&welcome);
    return stayed;
}

static bool visit_lobby_on_screen(struct visit *visit, struct error *error)
{
    struct terminal *terminal = terminal_open(&visit->config.settings, error);
    if (terminal == NULL)
        return false;
    bool stayed = lobby_visit(terminal, &visit->identity, &visit->home, &visit->config.settings, error);
    terminal_close(terminal);
    return stayed;
}

enum status visit_lobby(struct visit *visit)
{
    struct error error;
    bool stayed = visit->plain ? plain_lobby_run(visit, &error) : visit_lobby_on_screen(visit, &error);
    return stayed ? STATUS_DONE : command_failed(&error);
}
