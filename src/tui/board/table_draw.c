#include "tui/board/table_draw.h"

#include "base/translate.h"
#include "layout/layout_family.h"
#include "layout/tree.h"
#include "text/explain.h"
#include "tui/board/board_family.h"
#include "tui/board/table_pieces.h"

int table_draw(struct layout *layout, struct canvas *canvas, struct rect area, const struct table_scene *scene)
{
    if (area.width <= 0 || area.height <= 0)
        return 0;
    struct layout_size size = {area.width, area.height, scene->settings->digits};
    struct picture previewed;
    struct drawing drawing = {canvas, area, scene, layout_picture(layout, scene->history, size), false};
    drawing.has_ghost = scene->preview != NULL && layout_preview(layout, *scene->preview, &previewed);
    if (drawing.has_ghost)
        drawing.picture = &previewed;

    struct rect old_clip = canvas_clip(canvas, area);
    canvas_fill(canvas, area, INK_FELT);
    board_family(&scene->position->rules)->draw_table(&drawing);
    drawing_draw_pieces(&drawing);
    canvas->clip = old_clip;
    return drawing.picture->folded;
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
    layout_tree(scene->history, &tree);
    if (tree.count == 0) {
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
