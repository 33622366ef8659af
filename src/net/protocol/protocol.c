#include "net/protocol/protocol.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

const char *const farewell_names[FAREWELL_COUNT] = {"final", "table", "restart", "replaced"};

bool person_equals(const struct person *one, const struct person *other)
{
    return strcmp(one->guest.text, other->guest.text) == 0 && strcmp(one->name, other->name) == 0;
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
