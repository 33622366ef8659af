// The boneyard on the felt, and a bone on its way from there to a seat.
#include "base/translate.h"
#include "tui/draw/face.h"
#include "tui/felt/table_pieces.h"

struct phrase table_boneyard_label(const struct position *position, bool brief)
{
    if (position->rules.draw == DRAW_NONE || rules_have_tricks(&position->rules))
        return position->boneyard > 0 ? say(_("Aside %u"), position->boneyard) : (struct phrase){""};
    return say(brief ? _("Yard %u") : _("Boneyard %u"), position->boneyard);
}

void drawing_draw_boneyard(struct drawing *drawing, struct boneyard *yard)
{
    const struct table_scene *scene = drawing->scene;
    const struct history *history = scene->history;
    const struct turn *last = history->count > 0 ? &history->turns[history->count - 1] : NULL;
    bool leaving = last != NULL && last->move.kind == MOVE_DRAW && scene->slide < 1;
    uint8_t count = scene->position->boneyard;
    // The label keeps the room that it began with, so that no bone moves when it loses a digit.
    int label_width = text_width(table_boneyard_label(&history->opening, false).text);
    if (count + leaving == 0 ||
        !boneyard_place(drawing->picture,
                        (struct layout_size){.cols = drawing->area.width, .rows = drawing->area.height},
                        (uint8_t)(count + leaving), label_width, yard)) {
        yard->count = 0;
        return;
    }
    drawing->boneyard = yard->label = drawing_rect(drawing, yard->label);
    canvas_text(drawing->canvas, yard->label.col, yard->label.row, drawing_style(INK_MUTED, EMPHASIS_NONE),
                table_boneyard_label(scene->position, false).text);
    for (uint8_t i = 0; i < yard->count; i++) {
        struct rect place = yard->bones[i] = drawing_rect(drawing, yard->bones[i]);
        drawing->boneyard = rect_around(drawing->boneyard, place);
        if (leaving && i == count)
            place = drawing_slide(place, drawing_seat(drawing, last->seat), scene->slide);
        if (!scene->dealing)
            face_draw_back(drawing->canvas, place);
    }
}
