#include "net/client/server_call.h"
#include "tui/screens/lobby/lobby_parts.h"
#include "tui/screens/menu/menu.h"
#include "tui/screens/setup/setup.h"
#include "tui/widgets/dialog.h"

#include <string.h>

struct lobby {
    struct terminal *terminal;
    const struct identity *identity;
    const struct home *home;
    struct settings *settings;
    struct listing listing;
    struct lobby_view view;
    struct error notice;
    bool leaving;
    struct error dismissal; // why the server sent this person away; empty if it has not

    // The list changes under the cursor, which stays on what it was moved to.
    bool moved;
    struct id chosen_table;
    int chosen_action;
};

static const char lobby_help[] =
    "Each row is a table, with its game, how far it has come and who sits there. Your seat is kept when you leave or "
    "your connection drops, for days if need be: choose the table to go on.\n\n"
    "↑ ↓\tChoose a row. A click chooses one too, and a second click enters it.\n"
    "Enter\tSit down, go back to your seat, or watch a table that is full.\n"
    "w\tWatch. You see no hand until the round ends.\n"
    "n\tOpen a new table.\n"
    "x\tClose a table that you opened. The host can close any.\n"
    "q\tLeave.\n\n"
    "# At a table\n"
    "The screen is the same as when you play alone, and ? there lists its keys, chat among them. There is no undo.\n";

static int lobby_table_count(const struct lobby *lobby)
{
    return (int)lobby->listing.lobby.count;
}

static void lobby_choose(struct lobby *lobby, int item)
{
    lobby->view.chosen = item;
    const struct table_status *table = lobby_chosen_table(&lobby->view);
    lobby->moved = true;
    lobby->chosen_table = table != NULL ? table->id : (struct id){""};
    lobby->chosen_action = table != NULL ? 0 : item - lobby_table_count(lobby);
}

static void lobby_find_choice(struct lobby *lobby)
{
    const struct lobby_list *roll = &lobby->listing.lobby;
    size_t index = 0;
    while (lobby->moved && index < roll->count && strcmp(roll->tables[index].id.text, lobby->chosen_table.text) != 0)
        index++;
    lobby->view.chosen = (int)index + (index == roll->count && lobby->moved ? lobby->chosen_action : 0);
    lobby->view.confirming &= index < roll->count;
}

// Others see who is in the lobby, so it is left for as long as this person is elsewhere.
static void lobby_step_out(struct lobby *lobby)
{
    listing_close(&lobby->listing);
}

static void lobby_step_in(struct lobby *lobby)
{
    lobby->moved = false;
    listing_open(&lobby->listing, lobby->identity, true);
}

// Closes the remote. Returns whether the server let this person in.
static bool lobby_attend(struct lobby *lobby, struct remote *remote)
{
    struct link *link = remote_link(remote);
    lobby_sit(lobby->terminal, lobby->settings, remote);
    bool refused = link->scene.closed && remote_status(remote) == NULL;
    if (remote_is_final(remote))
        lobby->dismissal = link->scene.trouble;
    lobby->notice = link->scene.closed ? link->scene.trouble : (struct error){""};
    link->kind->close(link);
    return !refused;
}

static void lobby_join(struct lobby *lobby, const struct table_status *table, bool watching)
{
    struct remote *remote = remote_join(lobby->identity, table->name, watching);
    lobby_step_out(lobby);
    lobby_attend(lobby, remote);
    lobby_step_in(lobby);
}

static bool lobby_name_is_used(const struct lobby_list *roll, const char *name)
{
    for (size_t i = 0; i < roll->count; i++)
        if (strcasecmp(roll->tables[i].name, name) == 0)
            return true;
    return false;
}

// "South's table", or "table 2" and so on if that is too long or is taken.
static void lobby_suggest_name(const struct lobby *lobby, char name[static NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%.100s's table", lobby->identity->person.name);
    for (int number = 2; !text_check_name(name, NULL) || lobby_name_is_used(&lobby->listing.lobby, name); number++)
        snprintf(name, NAME_SIZE, "table %d", number);
}

static bool lobby_plan_table(struct lobby *lobby, struct table_terms *terms)
{
    if (!setup_run(lobby->terminal, lobby->home, SETUP_SHARED, &terms->setup))
        return false;
    for (uint8_t seat = terms_rules(terms).players; seat < (uint8_t)MAX_SEATS; seat++)
        terms->setup.seats[seat] = (struct seat){0};
    return true;
}

static void lobby_open_table(struct lobby *lobby)
{
    struct table_terms terms = terms_usual();
    lobby_suggest_name(lobby, terms.name);
    lobby_step_out(lobby);
    bool opened = false;
    while (!opened && lobby_plan_table(lobby, &terms))
        while (!opened && lobby_ask_terms(lobby->terminal, &terms, lobby->notice.text))
            opened = lobby_attend(lobby, remote_host(lobby->identity, &terms)) || lobby->dismissal.text[0] != '\0';
    lobby_step_in(lobby);
}

static void lobby_enter(struct lobby *lobby)
{
    const struct table_status *table = lobby_chosen_table(&lobby->view);
    if (table != NULL) {
        lobby_join(lobby, table, !listing_has_seat(table));
    } else if (lobby->view.chosen - lobby_table_count(lobby) == ACTION_OPEN) {
        lobby_open_table(lobby);
    } else {
        lobby_step_out(lobby);
        menu_run(lobby->terminal, lobby->home, lobby->settings);
        lobby_step_in(lobby);
    }
}

static void lobby_press(struct lobby *lobby, int32_t key)
{
    struct lobby_view *view = &lobby->view;
    const struct table_status *table = lobby_chosen_table(view);
    int item = widget_scroll(key, view->chosen, 4, lobby_table_count(lobby) + view->actions - 1);
    lobby->notice.text[0] = '\0';
    if (view->confirming) {
        if (key == 'y' && table != NULL)
            server_call_close_table(lobby->identity, table->name, &lobby->notice);
        view->confirming = false;
    } else if (item != view->chosen) {
        lobby_choose(lobby, item);
    } else if (key == K_ENTER && (lobby->listing.ready || lobby->moved)) {
        lobby_enter(lobby);
    } else if (key == 'w' && table != NULL) {
        lobby_join(lobby, table, true);
    } else if (key == 'x' && table != NULL && table->may_close) {
        lobby_choose(lobby, item);
        view->confirming = true;
    } else if (key == 'n') {
        lobby_open_table(lobby);
    } else if (key == '?') {
        dialog_read(lobby->terminal, "Help: the lobby", lobby_help);
    } else {
        lobby->leaving = key == 'q' || (key == K_ESCAPE && !lobby->home->guest);
    }
}

static void lobby_take(struct lobby *lobby, struct input input)
{
    if (input.kind == INPUT_QUIT) {
        lobby->leaving = true;
    } else if (input.kind == INPUT_KEY) {
        lobby_press(lobby, input.key);
    } else if (input.kind == INPUT_PRESS && input.spot.kind == SPOT_ITEM) {
        bool again = input.spot.value == lobby->view.chosen || input.spot.value >= lobby_table_count(lobby);
        lobby->view.confirming = false;
        lobby_choose(lobby, input.spot.value);
        lobby_press(lobby, again ? K_ENTER : 0);
    }
}

bool lobby_visit(struct terminal *terminal, const struct identity *identity, const struct home *home,
                 struct settings *settings, struct error *error)
{
    struct lobby lobby = {.terminal = terminal, .identity = identity, .home = home, .settings = settings};
    lobby.view = (struct lobby_view){.listing = &lobby.listing,
                                     .name = identity->person.name,
                                     .actions = home->guest ? ACTION_COUNT : ACTION_ALONE,
                                     .notice = lobby.notice.text};
    lobby_step_in(&lobby);
    while (!lobby.leaving && lobby.dismissal.text[0] == '\0') {
        listing_pump(&lobby.listing);
        if (lobby.listing.channel.state == CHANNEL_ENDED) {
            lobby.dismissal = lobby.listing.channel.trouble;
            break;
        }
        lobby_find_choice(&lobby);
        lobby_draw(&lobby.view, terminal_begin(terminal));
        terminal_show(terminal);
        struct pollfd watched;
        int timeout_ms = channel_watch(&lobby.listing.channel, &watched);
        lobby_take(&lobby, terminal_wait(terminal, &watched, 1, timeout_ms));
    }
    lobby_step_out(&lobby);
    return lobby.dismissal.text[0] == '\0' || FAIL(error, "%s", lobby.dismissal.text);
}

void lobby_run(struct terminal *terminal, const struct home *home, struct settings *settings)
{
    struct identity identity;
    struct error error;
    if (!identity_at_host(&identity, home, settings->name, &error) ||
        !lobby_visit(terminal, &identity, home, settings, &error))
        dialog_read(terminal, "Shared tables", error.text);
}
