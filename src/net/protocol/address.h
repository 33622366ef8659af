// Where an account's server is: a folder that only the account can enter, with the socket, a lock and a log.
#pragma once

#include "profile/home.h"

#include <sys/types.h>

// The path of one of the files there: such as "socket", "lock" or "log".
bool address_file(const struct home *home, const char *name, char path[static PATH_MAX], struct error *error);

// Makes this process the account's one server, for as long as the returned descriptor is open. Else -1.
int address_lock(const struct home *home, struct error *error);

// The process that holds that lock, or 0.
pid_t address_server(const struct home *home);

// These return a socket that does not block, or -1. Only the holder of the lock may listen.
int address_listen(const struct home *home, struct error *error);
int address_connect(const struct home *home, struct error *error);
// Whether nobody has removed the file behind a descriptor from address_lock, and likewise the socket.
bool address_is_in_place(const struct home *home, int lock, bool *has_socket);

// Lets this process hold as many sockets as the account may.
void address_allow_many_files(void);

// Whether the other end of a socket is this account.
bool address_is_own(int fd);

// Starts `program` as a server that owes nothing to this process, its terminal or its session. It does not wait.
// With `new_log`, the log is emptied first.
bool address_spawn(const struct home *home, const char *program, bool new_log, struct error *error);

// The mark that "serve --stop" leaves, so that a client which missed the word does not start the server again.
bool address_is_stopped(const struct home *home);
void address_mark_stopped(const struct home *home, bool stopped);

// The gate, and a server that is started on demand, know only the state folder. So the host's own commands leave a link
// there to the config folder, where that is another.
void address_note_config_folder(const struct home *home);
void address_config_folder(const struct home *home, char folder[static PATH_MAX]);
