// What the parts of the felt share while they draw one picture.
#pragma once

#include "tui/felt/table_draw.h"

struct drawing {
    struct canvas *canvas;
    struct rect area;
    const struct table_scene *scene;
    const struct picture *picture;
    bool has_ghost;       // the picture includes the scene's preview
    struct rect boneyard; // what it lies within, on the canvas
};

static inline struct style drawing_style(enum ink ink, enum emphasis emphasis)
{
    return (struct style){ink, INK_FELT, emphasis};
}

static inline struct rect drawing_rect(const struct drawing *drawing, struct rect cells)
{
    return (struct rect){drawing->area.col + cells.col, drawing->area.row + cells.row, cells.width, cells.height};
}

static inline bool drawing_previews(const struct drawing *drawing, uint8_t end)
{
    return drawing->scene->preview != NULL && drawing->scene->preview->end == end;
}

// An end's name is lit where the preview is, and stands out where the chosen bone could go.
struct style drawing_end_style(const struct drawing *drawing, uint8_t end);

// Where a seat is on the canvas.
struct rect drawing_seat(const struct drawing *drawing, uint8_t seat);

// A place, moved a share of the way to the middle of another.
struct rect drawing_slide(struct rect place, struct rect towards, double share);

// Leaves the bones' places, on the canvas, in `yard`.
void drawing_draw_boneyard(struct drawing *drawing, struct boneyard *yard);

// The bones, the folds and the ghost.
void drawing_draw_pieces(const struct drawing *drawing);

// The scene's preview as a small lying bone, for where the picture does not include it.
void drawing_draw_small_ghost(const struct drawing *drawing, struct rect place, bool leftwards);
