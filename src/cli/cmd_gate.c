// What sshd runs for a guest's key, whatever the guest asked for. The operands come from authorized_keys, and so
// from the host; the guest's own command arrives in the environment.
#include "cli/visit.h"
#include "net/guests/gate.h"
#include "net/guests/guests.h"
#include "tui/term/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool gate_find_guest(const struct arguments *arguments, struct visit *visit, struct error *error)
{
    struct home host;
    struct id guest;
    return home_at(&host, arguments->operands[0], error) && identity_at_host(&visit->identity, &host, "", error) &&
           id_parse(arguments->operands[1], &guest, error) &&
           guests_find_id(&host, &guest, &visit->identity.person, error) &&
           guests_home(&host, &guest, &visit->home, error);
}

// A withdrawal ends the connections that it finds, so one that is counted later must look again.
static int gate_count_connection(struct visit *visit, struct error *error)
{
    const struct home *host = &visit->identity.host;
    const struct id *guest = &visit->identity.person.guest;
    int connection = guests_connect(host, guest, error);
    if (connection < 0 || !guests_is_withdrawn(host, &visit->identity.person))
        return connection;
    error_set(error, GUEST_WITHDRAWN);
    close(connection);
    return -1;
}

static enum status gate_admit(struct visit *visit, int count, char **words)
{
    struct error error;
    int connection = gate_count_connection(visit, &error);
    if (connection < 0)
        return command_failed(&error);
    config_load(&visit->config, &visit->home, NULL);

    visit->plain = !terminal_is_usable();
    enum status status = count == 0 ? visit_lobby(visit) : visit_obey(visit, count, words);
    config_free(&visit->config);
    close(connection);
    if (status == STATUS_DONE && guests_is_withdrawn(&visit->identity.host, &visit->identity.person))
        return command_failed(&(struct error){GUEST_WITHDRAWN});
    return status;
}

static enum status gate_run(const struct arguments *arguments)
{
    struct visit visit = {0};
    struct command_words words;
    struct error error;
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    if (!gate_find_guest(arguments, &visit, &error) || !gate_split(command != NULL ? command : "", &words, &error))
        return command_failed(&error);
    gate_clean_environment(&visit.home);
    umask(077);
    int skipped = words.count > 0 && strcmp(words.list[0], "bones") == 0;
    // This one is not counted, so that it works at the limit.
    if (words.count == skipped + 1 && strcmp(words.list[skipped], "hangup") == 0) {
        printf("Connections ended: %d\n", guests_disconnect(&visit.identity.host, &visit.identity.person.guest));
        return STATUS_DONE;
    }
    return gate_admit(&visit, words.count - skipped, words.list + skipped);
}

const struct command command_gate = {
    .name = "gate",
    .operands = "DIR GUEST",
    .summary = "Let a guest in. The line from \"bones invite\" has sshd run this.",
    .least_operands = 2,
    .most_operands = 2,
    .unlisted = true,
    .run = gate_run,
};
