// A screen's keys are written once, as a table that ends with {0}. The table gives what each key does, the row of
// keys at the bottom with its clicks, and the help page.
#pragma once

#include "tui/term/input.h"

struct screen;

// A name for `also` that stands for every key.
#define ANY_KEY "any"

// Mark `label`, `help`, `heading` and `shown_as` with N_().
struct key_binding {
    // Names, apart by spaces, as the help lists them: "Enter", "← → 1-9 0". See key_names in keys.c. A row that only
    // explains may have any word here, such as N_("Mouse").
    const char *keys;
    const char *also; // more that do the same, and are not listed
    void (*act)(struct screen *screen, int32_t key);
    bool (*applies)(struct screen *screen); // NULL for always. The first row that has the key and applies acts

    bool (*means)(struct screen *screen, int32_t key); // NULL for always; else whether this one of its keys does now

    // The bottom row shows it if it applies, is offered and has a label.
    const char *label;
    const char *(*label_now)(struct screen *screen); // for a label that varies: translated, or NULL for none
    bool (*offered)(struct screen *screen);          // NULL for always. A key not on offer still acts, to say why not
    const char *shown_as;                            // if not its first key, or the arrows that it begins with
    int place;                                       // from left to right; equals keep the table's order
    int rank;                                        // when the row is too short, the highest are left out first

    // The help page, in the table's order.
    const char *help;    // beside the keys; a paragraph if there are none
    const char *heading; // in a row of its own
};

static inline bool keys_is_end(const struct key_binding *binding)
{
    return binding->keys == NULL && binding->help == NULL && binding->heading == NULL;
}

// A list of names in the player's language.
void keys_write_names(const char *names, struct buffer *text);

static inline int32_t keys_lower(int32_t key)
{
    return key >= 'A' && key <= 'Z' ? key + ('a' - 'A') : key;
}

// The row that would act on the key, or NULL. A capital that means nothing else becomes its small letter.
const struct key_binding *keys_find_row(const struct key_binding *table, struct screen *screen, int32_t *key);

// Returns whether any row acted.
bool keys_press(const struct key_binding *table, struct screen *screen, int32_t key);

void keys_draw_row(const struct key_binding *table, struct screen *screen, struct canvas *canvas);
