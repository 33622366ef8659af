// One person's time at the shared tables: someone at the host's own account, or a guest who came through the gate.
#pragma once

#include "cli/command.h"
#include "net/client/remote.h"
#include "profile/config.h"

struct visit {
    struct identity identity;
    struct home home; // their own
    struct config config;
    bool plain;
    bool in_lobby; // the plain one, which they go back to after each command
    bool over;     // a match has ended, or the server has sent them away
};

typedef enum status visit_action(struct visit *visit, const struct arguments *arguments);

// clang-format off
#define VISIT_OPTIONS \
    {"name", "NAME", "who you are at the table; your setting or your login name if not given"}, \
    {"plain", NULL, "print lines and read typed moves"}
// clang-format on

// Runs a command for someone at the host's own account.
enum status visit_as_host(const struct arguments *arguments, visit_action *action);

// What the commands of the same names do.
visit_action visit_host, visit_join, visit_watch, visit_tables, visit_record, visit_close;

// The lobby, on screen or plain.
enum status visit_lobby(struct visit *visit);

// Runs a command that was typed in the plain lobby or sent over SSH. Only a few commands and options exist here.
enum status visit_obey(struct visit *visit, int count, char **words);
void visit_print_commands(const struct visit *visit, FILE *stream);

// The table that the operands name. ssh drops quotes, so a name may come as several.
bool visit_table_name(const struct arguments *arguments, char name[static NAME_SIZE], struct error *error);

bool visit_is_plain(const struct visit *visit, const struct arguments *arguments);

// Takes the person from the waiting room to the end of their stay at the table, and closes the remote.
enum status visit_sit(struct visit *visit, const struct arguments *arguments, struct remote *remote);
