// The laid bones of a round, drawn on the felt: a line, a row for each train, Chickenfoot's branches, or a trick.
#pragma once

#include "layout/boneyard.h"
#include "layout/layout.h"
#include "profile/settings.h"
#include "text/naming.h"
#include "tui/draw/canvas.h"

struct table_scene {
    const struct position *position;
    const struct history *history;
    const struct settings *settings;
    const struct naming *naming;
    uint8_t away;                  // a bit for each seat whose person is not connected
    uint8_t you;                   // NO_SEAT for a watcher
    const struct move *preview;    // a legal play, shown where it would land; or NULL
    const struct move_list *calls; // the bids or contracts to choose from, or NULL
    const struct move *call;       // the chosen one, or NULL
    uint64_t choices;              // a bit for each end where the chosen bone could go
    float slide;                   // how far the last bone played or drawn has slid to its place: 1 once it is there
    struct rect seats[MAX_SEATS];  // where each seat is on the canvas; empty for one that the table itself shows
    bool signed_bones;             // each bone bears the initial of the seat that played it
    bool boneyard;                 // lies on the felt, where there is room
    bool dealing;                  // no bone is drawn, since they are all still on their way
    bool outlined;                 // for plain text, where a bone has no colour to show its shape
};

// What a drawing came to. Places are on the canvas.
struct table_drawn {
    int folded;               // bones out of sight
    struct boneyard boneyard; // with a count of 0 if it is not on the felt
    struct rect seats[MAX_SEATS];
};

// Fills `area`, and marks each end as a SPOT_END.
struct table_drawn table_draw(struct layout *layout, struct canvas *canvas, struct rect area,
                              const struct table_scene *scene);

// Of a seat's initial on a signed bone.
struct style table_signature_style(const struct table_scene *scene, uint8_t seat);

// "Boneyard 14", or "Aside 14" where nobody draws; empty if the game has neither.
struct phrase table_boneyard_label(const struct position *position, bool brief);

// Every bone of every arm, train or trick as pager text, for the key that shows what is folded.
void table_list_arms(const struct table_scene *scene, struct buffer *text);
