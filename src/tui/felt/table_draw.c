#include "tui/felt/table_draw.h"

#include "base/translate.h"
#include "layout/layout_family.h"
#include "layout/parts/tree.h"
#include "text/explain.h"
#include "text/trick_words.h"
#include "tui/felt/board_family.h"
#include "tui/felt/table_pieces.h"

struct table_drawn table_draw(struct layout *layout, struct canvas *canvas, struct rect area,
                              const struct table_scene *scene)
{
    struct table_drawn drawn = {0};
    if (area.width <= 0 || area.height <= 0)
        return drawn;
    struct layout_size size = {area.width, area.height, scene->settings->digits,
                               scene->naming->you == NO_SEAT ? 0 : scene->naming->you, scene->settings->anticlockwise};
    struct picture previewed;
    struct drawing drawing = {canvas, area, scene, layout_picture(layout, scene->history, size), .has_ghost = false};
    drawing.has_ghost = scene->preview != NULL && layout_preview(layout, *scene->preview, &previewed);
    if (drawing.has_ghost)
        drawing.picture = &previewed;
    drawn.folded = drawing.picture->folded;
    for (uint8_t seat = 0; seat < scene->position->rules.players; seat++)
        drawn.seats[seat] = drawing_seat(&drawing, seat);

    struct rect old_clip = canvas_clip(canvas, area);
    canvas_fill(canvas, area, INK_FELT);
    if (scene->boneyard && drawing.picture->form != PICTURE_TRICK)
        drawing_draw_boneyard(&drawing, &drawn.boneyard);
    // Outlines go under the words, which they would otherwise run together.
    if (scene->outlined)
        drawing_draw_pieces(&drawing);
    board_family(&scene->position->rules)->draw_table(&drawing);
    if (!scene->dealing && !scene->outlined)
        drawing_draw_pieces(&drawing);
    canvas->clip = old_clip;
    return drawn;
}

// An arm begins at the bone that it branches from, and every bone is written the way that it lies.
static void table_list_arm(const struct tree *tree, const char *heading, uint8_t end, struct buffer *text)
{
    bool begun = false;
    for (const struct node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (node->end != end)
            continue;
        if (!begun)
            explain_line(text, say(_("%s, from %s:"), heading, bone_name(tree->nodes[node->on.node].bone).text).text);
        buffer_printf(text, "%s%u-%u", begun ? " " : "", node->near, node->far);
        begun = true;
    }
    explain_line(text, begun ? "" : say(_("%s: no bones yet"), heading).text);
}

void table_list_arms(const struct table_scene *scene, struct buffer *text)
{
    struct position position = *scene->position;
    struct tree tree;
    if (rules_have_tricks(&position.rules)) {
        trick_words_list(scene->naming, scene->history, text);
        return;
    }
    layout_tree(scene->history, &tree);
    if (tree.count == 0 || position.awaits_engine) {
        explain_line(text, _("No bone has been laid yet."));
        return;
    }
    explain_line(text,
                 say(rules_have_engine(&position.rules) ? _("The engine is %u-%u.") : _("The first bone is %u-%u."),
                     tree.nodes[0].near, tree.nodes[0].far)
                     .text);
    for (uint8_t end = 0; end < layout_named_ends(&position); end++) {
        buffer_add(text, "\n");
        table_list_arm(&tree, board_family(&position.rules)->arm_heading(scene, end).text, end, text);
    }
}
