#include "base/id.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct id id_new(void)
{
    struct id id;
    snprintf(id.text, sizeof id.text, "%08x%08x", arc4random(), arc4random());
    return id;
}

bool id_parse(const char *text, struct id *id, struct error *error)
{
    size_t digits = strspn(text, "0123456789abcdef");
    if (digits != sizeof id->text - 1 || text[digits] != '\0')
        return FAIL(error, "\"%.40s\" is not an id", text);
    memcpy(id->text, text, sizeof id->text);
    return true;
}
