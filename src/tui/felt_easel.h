// What the parts of the felt share while they draw one picture.
#pragma once

#include "layout/layout.h"
#include "tui/felt.h"

struct easel {
    struct canvas *canvas;
    struct rect area;
    const struct felt_scene *scene;
    const struct picture *picture;
    bool has_ghost; // the picture includes the scene's preview
};

static inline struct style easel_style(enum ink ink, enum emphasis emphasis)
{
    return (struct style){ink, INK_FELT, emphasis};
}

static inline struct rect easel_rect(const struct easel *easel, struct patch patch)
{
    return (struct rect){easel->area.col + patch.col, easel->area.row + patch.row, patch.width, patch.height};
}

static inline bool easel_previews(const struct easel *easel, uint8_t end)
{
    return easel->scene->preview != NULL && easel->scene->preview->end == end;
}

// An end's name is lit where the preview is, and stands out where the chosen bone could go.
struct style easel_end_style(const struct easel *easel, uint8_t end);

// The bones, the folds and the ghost.
void easel_draw_pieces(const struct easel *easel);

// The scene's preview as a small lying bone, for where the picture does not include it.
void easel_draw_small_ghost(const struct easel *easel, struct rect place);

// What goes round the pieces in each form of picture.
void felt_branches_draw(const struct easel *easel);
void felt_ends_draw(const struct easel *easel);
void felt_trains_draw(const struct easel *easel);
