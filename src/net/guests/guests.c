#include "net/guests/guests.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/lock.h"
#include "base/memory.h"
#include "net/protocol/message.h"
#include "profile/saves.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define INVITATION_PREAMBLE "bones-invitation\tversion=1\n"

enum { GRACE_MS = 1000, GRACE_POLL_MS = 5 };

static bool guests_path(const struct home *host, const struct id *guest, const char *file, char path[static PATH_MAX],
                        struct error *error)
{
    char name[64];
    snprintf(name, sizeof name, "guests/%s%s%s", guest->text, file[0] != '\0' ? "/" : "", file);
    return file_join(path, PATH_MAX, host->state, name, error);
}

bool guests_home(const struct home *host, const struct id *guest, struct home *home, struct error *error)
{
    char folder[PATH_MAX];
    if (!guests_path(host, guest, "", folder, error) || !home_at(home, folder, error))
        return false;
    home->guest = true;
    return true;
}

void guests_add_key(struct invitation *invitation, const struct public_key *key)
{
    invitation->keys = memory_grow(invitation->keys, &invitation->key_capacity, invitation->key_count + 1, sizeof *key);
    invitation->keys[invitation->key_count++] = *key;
}

static bool guests_parse(struct invitation *invitation, char *text)
{
    if (strncmp(text, INVITATION_PREAMBLE, strlen(INVITATION_PREAMBLE)) != 0)
        return false;
    for (char *line; (line = strsep(&text, "\n")) != NULL;) {
        struct message message;
        struct public_key key;
        if (!message_parse(&message, line, strlen(line), NULL))
            return false;
        if (message_is(&message, "name"))
            strlcpy(invitation->person.name, message_text(&message, "text"), NAME_SIZE);
        if (message_is(&message, "key")) {
            strlcpy(key.type, message_text(&message, "type"), sizeof key.type);
            strlcpy(key.blob, message_text(&message, "blob"), sizeof key.blob);
            guests_add_key(invitation, &key);
        }
    }
    return text_check_stored_name(invitation->person.name, NULL);
}

// On success the keys are the caller's to free.
static bool guests_load(const struct home *host, const struct id *guest, struct invitation *invitation)
{
    char path[PATH_MAX];
    struct buffer text = {0};
    *invitation = (struct invitation){.person.guest = *guest};
    bool good = guests_path(host, guest, "invitation", path, NULL) && file_read(path, &text, NULL) && text.length > 0 &&
                guests_parse(invitation, text.bytes);
    buffer_free(&text);
    if (!good)
        free(invitation->keys);
    return good;
}

static int guests_by_name(const void *one, const void *other)
{
    return strcasecmp(((const struct invitation *)one)->person.name, ((const struct invitation *)other)->person.name);
}

struct guest_list guests_list(const struct home *host)
{
    struct guest_list list = {0};
    char path[PATH_MAX];
    DIR *folder = file_join(path, sizeof path, host->state, "guests", NULL) ? opendir(path) : NULL;
    if (folder == NULL)
        return list;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        struct id guest;
        list.invitations = memory_grow(list.invitations, &list.capacity, list.count + 1, sizeof *list.invitations);
        if (id_parse(entry->d_name, &guest, NULL) && guests_load(host, &guest, &list.invitations[list.count]))
            list.count++;
    }
    closedir(folder);
    if (list.count > 0)
        qsort(list.invitations, list.count, sizeof *list.invitations, guests_by_name);
    return list;
}

void guests_free(struct guest_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->invitations[i].keys);
    free(list->invitations);
    *list = (struct guest_list){0};
}

bool guests_find_id(const struct home *host, const struct id *guest, struct person *person, struct notice *refusal)
{
    struct invitation invitation;
    if (!guests_load(host, guest, &invitation))
        return REFUSE(refusal,
                      guests_is_withdrawn(host, &invitation.person) ? NOTICE_WITHDRAWN : NOTICE_BAD_INVITATION);
    *person = invitation.person;
    free(invitation.keys);
    return true;
}

bool guests_is_withdrawn(const struct home *host, const struct person *person)
{
    char path[PATH_MAX];
    return person_is_guest(person) && guests_path(host, &person->guest, "invitation", path, NULL) &&
           access(path, F_OK) != 0 && errno == ENOENT;
}

bool guests_save(const struct home *host, const struct invitation *invitation, struct error *error)
{
    char folder[PATH_MAX], path[PATH_MAX];
    const struct id *guest = &invitation->person.guest;
    struct buffer text = {0};
    buffer_add(&text, INVITATION_PREAMBLE);
    message_write(&text, "name", invitation->person.name);
    for (size_t i = 0; i < invitation->key_count; i++)
        buffer_printf(&text, "key\ttype=%s\tblob=%s\n", invitation->keys[i].type, invitation->keys[i].blob);
    bool saved = guests_path(host, guest, "", folder, error) && file_make_folder(folder, error) &&
                 guests_path(host, guest, "invitation", path, error) &&
                 file_replace(path, text.bytes, text.length, NULL, error);
    buffer_free(&text);
    return saved;
}

bool guests_withdraw(const struct home *host, const struct id *guest, struct error *error)
{
    char path[PATH_MAX];
    return guests_path(host, guest, "invitation", path, error) &&
           (unlink(path) == 0 || FAIL_ERRNO(error, "cannot remove %s", path));
}

bool guests_take_welcome(const struct home *home)
{
    char note[NAME_SIZE];
    if (!home->guest || home_read_note(home, HOME_NOTE_WELCOMED, note))
        return false;
    home_write_note(home, HOME_NOTE_WELCOMED, "yes");
    struct save_list finished = saves_list(home, SAVES_FINISHED);
    bool is_new = finished.count == 0;
    saves_free(&finished);
    return is_new;
}

// A connection is a lock on one of a few files, so the count is right however a process ends, and with no server.
static bool guests_slot(const struct home *host, const struct id *guest, int slot, char path[static PATH_MAX],
                        struct error *error)
{
    char name[32];
    snprintf(name, sizeof name, "connection-%d", slot + 1);
    return guests_path(host, guest, name, path, error);
}

int guests_connect(const struct home *host, const struct id *guest, struct error *error)
{
    char path[PATH_MAX];
    for (int slot = 0; slot < LIMIT_GUEST_CONNECTIONS; slot++) {
        bool held = false;
        int fd = guests_slot(host, guest, slot, path, error) ? lock_take(path, &held, error) : -1;
        if (!held)
            return fd;
    }
    error_set(error, "a guest may have %d connections open; close one, or end them all with: ssh USER@HOST hangup",
              LIMIT_GUEST_CONNECTIONS);
    return -1;
}

// Sends each connection's process a signal, which may be 0, and counts them.
static int guests_signal(const struct home *host, const struct id *guest, int signal_number)
{
    char path[PATH_MAX];
    int count = 0;
    for (int slot = 0; slot < LIMIT_GUEST_CONNECTIONS; slot++) {
        pid_t holder = guests_slot(host, guest, slot, path, NULL) ? lock_holder(path) : 0;
        count += holder != 0 && kill(holder, signal_number) == 0;
    }
    return count;
}

static bool guests_await_none(const struct home *host, const struct id *guest)
{
    int64_t deadline_ms = clock_now_ms() + GRACE_MS;
    while (guests_signal(host, guest, 0) > 0) {
        if (clock_until(deadline_ms) == 0)
            return false;
        poll(NULL, 0, GRACE_POLL_MS);
    }
    return true;
}

int guests_disconnect(const struct home *host, const struct id *guest)
{
    int count = guests_signal(host, guest, SIGTERM);
    if (!guests_await_none(host, guest)) {
        guests_signal(host, guest, SIGKILL);
        guests_await_none(host, guest);
    }
    return count;
}
