#include "cli/visit.h"

#include "cli/game_options.h"
#include "net/guests/guests.h"
#include "plain/plain_waiting.h"
#include "tui/screens/lobby/lobby.h"

#include <string.h>

enum status visit_as_host(const struct arguments *arguments, visit_action *action)
{
    struct visit visit = {.plain = arguments_have(arguments, "plain")};
    struct error error;
    const char *name = arguments_value(arguments, "name");
    if (name != NULL && !text_check_name(name, &error))
        return command_misused(arguments, &error);
    if (!game_options_load_config(&visit.home, &visit.config, &error))
        return command_failed(&error);
    bool found =
        identity_at_host(&visit.identity, &visit.home, name != NULL ? name : visit.config.settings.name, &error);
    enum status status = found ? action(&visit, arguments) : command_failed(&error);
    config_free(&visit.config);
    return status;
}

bool visit_table_name(const struct arguments *arguments, char name[static NAME_SIZE], struct error *error)
{
    struct buffer words = {0};
    for (size_t i = 0; i < arguments->operand_count; i++)
        buffer_printf(&words, "%s%s", i > 0 ? " " : "", arguments->operands[i]);
    bool good = text_check_name(buffer_text(&words), error);
    strlcpy(name, buffer_text(&words), NAME_SIZE);
    buffer_free(&words);
    return good;
}

bool visit_is_plain(const struct visit *visit, const struct arguments *arguments)
{
    return visit->plain || arguments_have(arguments, "plain") || !terminal_is_usable();
}

static bool visit_shows_ending(const struct scene *scene)
{
    return scene_is_ready(scene) && reader_position(scene->reader)->phase == PHASE_OVER;
}

static void visit_pump(struct link *link)
{
    struct pollfd watched;
    int timeout_ms = link->kind->watch(link, &watched);
    poll(&watched, 1, timeout_ms);
    link->kind->pump(link);
}

// This comes before any screen is opened, so that a refusal is an ordinary message.
static bool visit_await_seat(struct remote *remote, bool rematch, struct error *error)
{
    struct link *link = remote_link(remote);
    const struct scene *scene = &link->scene;
    while (remote_status(remote) == NULL && !scene->closed)
        visit_pump(link);
    if (rematch && scene_offers(scene, REQUEST_REMATCH)) {
        link_ask(link, REQUEST_REMATCH);
        while (visit_shows_ending(scene) && scene->trouble.text[0] == '\0')
            visit_pump(link);
    }
    return !scene->closed || FAIL(error, "%s", scene->trouble.text);
}

static bool visit_sit_on_screen(struct visit *visit, struct remote *remote, struct error *error)
{
    const struct scene *scene = &remote_link(remote)->scene;
    struct terminal *terminal = terminal_open(&visit->config.settings, error);
    if (terminal == NULL)
        return false;
    lobby_sit(terminal, &visit->config.settings, remote);
    terminal_close(terminal);
    return !scene->closed || FAIL(error, "%s", scene->trouble.text);
}

// Somebody else may have chosen the name, and this is meant to be pasted into a shell. So one that a shell could act on
// gives way to a placeholder.
static void visit_write_word(const char *name, const char *placeholder, struct buffer *text)
{
    const char *quote = strpbrk(name, " '") != NULL ? "\"" : "";
    if (name[0] == '-' || strpbrk(name, "!\"#$%&()*;<=>?[\\]^`{|}~") != NULL)
        buffer_printf(text, " %s", placeholder);
    else
        buffer_printf(text, " %s%s%s", quote, name, quote);
}

static void visit_print_parting(const struct visit *visit, const struct arguments *arguments,
                                const struct table_status *table)
{
    if (table->you == NO_SEAT || guests_is_withdrawn(&visit->identity.host, &visit->identity.person))
        return;
    struct buffer text = {0};
    buffer_add(&text, table->stage == TABLE_OVER ? "For a rematch: " : "Your seat is kept. To come back: ");
    buffer_add(&text, visit->home.guest || visit->in_lobby ? "join" : "bones join");
    visit_write_word(table->name, "TABLE", &text);
    if (arguments_have(arguments, "name")) {
        buffer_add(&text, " --name");
        visit_write_word(visit->identity.person.name, "NAME", &text);
    }
    buffer_add(&text, table->stage == TABLE_OVER ? " --rematch\n" : "\n");
    text_print(stderr, text.bytes);
    buffer_free(&text);
}

enum status visit_sit(struct visit *visit, const struct arguments *arguments, struct remote *remote)
{
    struct link *link = remote_link(remote);
    struct error error;
    bool stayed = visit_await_seat(remote, arguments_have(arguments, "rematch"), &error) &&
                  (visit_is_plain(visit, arguments) ? waiting_run(remote, &visit->config.settings, &error)
                                                    : visit_sit_on_screen(visit, remote, &error));
    if (stayed)
        visit_print_parting(visit, arguments, remote_status(remote));
    visit->over = remote_is_final(remote) || visit_shows_ending(&link->scene);
    link->kind->close(link);
    return stayed ? STATUS_DONE : command_failed(&error);
}
