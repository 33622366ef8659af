#include "net/protocol/protocol.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

const char *const farewell_names[FAREWELL_COUNT] = {"final", "table", "restart", "replaced"};

bool person_equals(const struct person *one, const struct person *other)
{
    bool aliased = (one->alias[0] != '\0' && strcmp(one->alias, other->name) == 0) ||
                   (other->alias[0] != '\0' && strcmp(other->alias, one->name) == 0);
    return strcmp(one->guest.text, other->guest.text) == 0 && (strcmp(one->name, other->name) == 0 || aliased);
}

void person_write(const struct person *person, const char *name_key, const char *guest_key, struct buffer *out)
{
    message_add_text(out, name_key, person->name);
    message_add_text(out, guest_key, person->guest.text);
}

bool person_parse(struct person *person, const struct message *message, const char *name_key, const char *guest_key,
                  struct error *error)
{
    const char *name = message_text(message, name_key), *guest = message_text(message, guest_key);
    *person = (struct person){0};
    if (name[0] == '\0')
        return true;
    if (!text_check_stored_name(name, error) || (guest[0] != '\0' && !id_parse(guest, &person->guest, error)))
        return false;
    strlcpy(person->name, name, sizeof person->name);
    return true;
}

int64_t protocol_stamp(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

struct edition edition_of(const char *program)
{
    struct edition edition = {.protocol = PROTOCOL_VERSION};
    const char *digits = PACKAGE_VERSION;
    for (int part = 0; part < 3; part++) {
        char *end = NULL;
        edition.release = edition.release * 1000 + strtol(digits, &end, 10);
        digits = end + (*end == '.');
    }
    struct stat status;
    if (stat(program, &status) == 0 && status.st_mtime > 0)
        edition.built = status.st_mtime;
    return edition;
}

bool edition_is_newer(struct edition one, struct edition other)
{
    if (one.protocol != other.protocol)
        return one.protocol > other.protocol;
    return one.release != other.release ? one.release > other.release : one.built > other.built;
}
