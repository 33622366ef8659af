#include "base/file.h"
#include "base/translate.h"
#include "cli/options/command.h"
#include "net/guests/guests.h"
#include "net/guests/invite.h"
#include "text/phrase.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

enum { SSH_PORT = 22 };

static bool invite_find_keys_file(const struct arguments *arguments, char path[static PATH_MAX], struct error *error)
{
    const char *given = arguments_value(arguments, "keys-file"), *home = getenv("HOME");
    if (given != NULL)
        return strlcpy(path, given, PATH_MAX) < PATH_MAX || FAIL(error, "%.200s: the path is too long", given);
    const struct passwd *account = getpwuid(getuid());
    if ((home == NULL || home[0] != '/') && account == NULL)
        return FAIL(error, "there is no home folder; name authorized_keys with --keys-file");
    return file_join(path, PATH_MAX, home != NULL && home[0] == '/' ? home : account->pw_dir, ".ssh/authorized_keys",
                     error);
}

static bool invite_load_key(const char *path, struct public_key *key, struct error *error)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "re");
    if (stream == NULL)
        return FAIL_ERRNO(error, "cannot read %s", path);
    bool good = keys_read(stream, key, error);
    if (stream != stdin)
        fclose(stream);
    if (!good)
        error_prefix(error, "%s: ", path);
    return good;
}

// "-p 2222 USER@HOST". A host who is logged in over SSH came by a port that works.
static bool invite_write_destination(const struct arguments *arguments, struct buffer *text, struct error *error)
{
    char own_name[256] = "localhost";
    const char *address = arguments_value(arguments, "address"), *connection = getenv("SSH_CONNECTION");
    int64_t port = SSH_PORT;
    if (connection != NULL && strrchr(connection, ' ') != NULL)
        text_to_number(strrchr(connection, ' ') + 1, N_("the port"), 1, UINT16_MAX, &port, NULL);
    if (!arguments_number(arguments, "port", 1, UINT16_MAX, &port, error))
        return false;
    if (address == NULL) {
        gethostname(own_name, sizeof own_name - 1);
        address = own_name;
    }
    if (port != SSH_PORT)
        buffer_printf(text, "-p %d ", (int)port);
    buffer_printf(text, "%s@%s", identity_account(), address);
    return true;
}

static void invite_print_message(const struct arguments *arguments, const struct invite_request *request,
                                 const char *destination)
{
    struct buffer text = {0};
    if (request->install)
        buffer_printf(&text, _("Added that line to %s.\n"), request->keys_file);
    else
        buffer_printf(&text, _("Append that line to %s, or run this again with --install.\n"), request->keys_file);
    if (!arguments_have(arguments, "address"))
        buffer_add(&text, _("If others reach this machine by another name or port, see --address and --port.\n"));
    buffer_printf(&text,
                  _("Then send %s this message:\n\n"
                    "  Come and play dominoes! Open a terminal and type:\n\n"
                    "      ssh -t %s\n\n"
                    "  The first time, it asks whether to trust the machine: answer yes.\n"
                    "  You arrive in the lobby as %s. Choose a table and press Enter; ? gives help.\n"
                    "  If the line drops, type the same again, and your seat will be waiting.\n"),
                  request->name, destination, request->name);
    text_print(stderr, text.bytes);
    buffer_free(&text);
}

static enum status invite_add(const struct arguments *arguments, const struct identity *host, const char *keys_file)
{
    struct error error;
    struct invite_request request = {
        .name = arguments->operands[0], .keys_file = keys_file, .install = arguments_have(arguments, "install")};
    struct buffer line = {0}, destination = {0};
    enum status status = STATUS_DONE;
    if (!invite_write_destination(arguments, &destination, &error)) {
        status = command_misused(arguments, &error);
    } else if (!invite_load_key(arguments->operands[1], &request.key, &error) ||
               !invite_guest(host, &request, &line, &error)) {
        status = command_failed(&error);
    } else {
        fputs(line.bytes, stdout);
        fflush(stdout);
        invite_print_message(arguments, &request, destination.bytes);
    }
    buffer_free(&line);
    buffer_free(&destination);
    return status;
}

static enum status invite_list(const struct identity *host, const char *keys_file)
{
    struct error error;
    struct buffer contents = {0}, text = {0};
    bool good = invite_read_keys_file(keys_file, &contents, &error);
    struct guest_list list = guests_list(&host->host);
    for (size_t i = 0; good && i < list.count; i++)
        for (size_t k = 0; k < list.invitations[i].key_count; k++) {
            const struct invitation *guest = &list.invitations[i];
            const struct public_key *key = &guest->keys[k];
            buffer_printf(&text, "%s%*s  %s  %s%s\n", guest->person.name, MAX(16 - text_width(guest->person.name), 0),
                          "", keys_fingerprint(key).text, key->type,
                          keys_find(buffer_text(&contents), key) == 0 ? say("  (%s)", _("not installed")).text : "");
        }
    text_print(stdout, buffer_text(&text));
    if (good && list.count == 0)
        fputs(_("Nobody is invited yet.\n"), stderr);
    guests_free(&list);
    buffer_free(&contents);
    buffer_free(&text);
    return good ? STATUS_DONE : command_failed(&error);
}

static enum status invite_take_back(const struct identity *host, const char *name, const char *keys_file)
{
    struct error error;
    struct withdrawal done;
    if (!invite_withdraw(host, name, keys_file, &done, &error))
        return command_failed(&error);
    struct buffer text = {0};
    buffer_printf(&text, _("%s is no longer invited.\nLines taken out of %s: %zu\nConnections ended: %d\n"), name,
                  keys_file, done.lines, done.connections);
    buffer_printf(&text, _("Their saves are left in %s, which you may delete.\n"), done.home.state);
    text_print(stderr, text.bytes);
    buffer_free(&text);
    return STATUS_DONE;
}

static enum status invite_run(const struct arguments *arguments)
{
    struct error error;
    const char *withdrawn = arguments_value(arguments, "withdraw");
    bool listing = arguments_have(arguments, "list");
    if (listing + (withdrawn != NULL) + (arguments->operand_count > 0) != 1 || arguments->operand_count == 1) {
        error_set(&error, "it needs NAME KEYFILE, or --list, or --withdraw NAME");
        return command_misused(arguments, &error);
    }
    struct home home;
    struct identity host;
    char keys_file[PATH_MAX];
    if (!home_find(&home, &error) || !identity_at_host(&host, &home, "", &error) ||
        !invite_find_keys_file(arguments, keys_file, &error))
        return command_failed(&error);
    if (withdrawn != NULL)
        return invite_take_back(&host, withdrawn, keys_file);
    return listing ? invite_list(&host, keys_file) : invite_add(arguments, &host, keys_file);
}

const struct command command_invite = {
    .name = "invite",
    .operands = "NAME KEYFILE",
    .summary = N_("Let a guest's SSH key play here as NAME, and do nothing else."),
    .details = N_("KEYFILE holds one public key, such as the guest's id_ed25519.pub, and may be -. The line for\n"
                  "authorized_keys goes to standard output, and a message for the guest to standard error.\n"
                  "Invite a name again to give it another key."),
    .most_operands = 2,
    .options =
        (const struct command_option[]){
            {"install", NULL, N_("also add the line to authorized_keys")},
            {"address", "HOST", N_("how guests reach this machine, for the message")},
            {"port", "N", N_("likewise")},
            {"list", NULL, N_("list the guests and their keys")},
            {"withdraw", "NAME", N_("end an invitation, its lines and its connections")},
            {"keys-file", "FILE", N_("in place of ~/.ssh/authorized_keys")},
            {0},
        },
    .run = invite_run,
};
