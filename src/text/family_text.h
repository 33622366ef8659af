// What the text asks of each family of games. Each defines its table in families/text_NAME.c.
#pragma once

#include "rules/view.h"
#include "text/naming.h"

struct family_text {
    // How to play and score, as explain_rules writes.
    void (*explain)(const struct rules *rules, struct buffer *text);
    // Sentences without their full stop: "Otter played 3-4 on b" or "Otter bid 31", and "You passed".
    struct phrase (*played)(const struct naming *naming, const struct position *after, struct turn turn);
    struct phrase (*passed)(const struct naming *naming, uint8_t seat);
    // A sentence on what the last move brought about, such as a bonus or a trick; or nothing.
    struct phrase (*aftermath)(const struct naming *naming, const struct position *after);
    // Adds what a scored round was worth.
    void (*worth)(const struct naming *naming, const struct position *position, struct buffer *text);
    // Labels: a play, "3-4 on b"; an end, "end b"; and what binds the seat to play, which may be nothing.
    struct phrase (*play)(const struct naming *naming, const struct rules *rules, struct turn turn);
    struct phrase (*place)(const struct rules *rules, uint8_t end);
    struct phrase (*duty)(const struct view *view);
    // Adds what lies open on the table, for plain mode.
    void (*table)(const struct naming *naming, const struct position *position, struct buffer *text);
};

// Functions are given in order and not by name, so that one that is left out fails to build.
#define FAMILY_TEXT(explain, played, passed, aftermath, worth, play, place, duty, table) \
    { \
        explain, played, passed, aftermath, worth, play, place, duty, table \
    }
#define FAMILY(constant, name) extern const struct family_text name##_text;
#include "rules/families.def"
#undef FAMILY

static inline const struct family_text *family_text(const struct rules *rules)
{
    static const struct family_text *const families[] = {
#define FAMILY(constant, name) &name##_text,
#include "rules/families.def"
#undef FAMILY
    };
    return families[rules->family];
}
