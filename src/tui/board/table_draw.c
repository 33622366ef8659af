#include "tui/board/table_draw.h"

#include "layout/tree.h"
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
    if (drawing.picture->form == PICTURE_TRAIN_ROWS)
        table_draw_trains(&drawing);
    else if (drawing.picture->form == PICTURE_END_LIST)
        table_draw_ends(&drawing);
    else
        table_draw_branches(&drawing);
    drawing_draw_pieces(&drawing);
    canvas->clip = old_clip;
    return drawing.picture->folded;
}

static void table_name_arm(const struct table_scene *scene, uint8_t end, struct buffer *text)
{
    const struct rules *rules = &scene->position->rules;
    if (rules->family != FAMILY_TRAIN)
        buffer_printf(text, "End %s", end_name(rules, end).text);
    else if (end == rules->players)
        buffer_add(text, "The Mexican train");
    else
        buffer_printf(text, "Train %s, %s", end_name(rules, end).text, scene->names[end] ? scene->names[end] : "");
}

// An arm begins at the bone that it branches from, and every bone is written the way that it lies.
static void table_list_arm(const struct tree *tree, uint8_t end, struct buffer *text)
{
    bool begun = false;
    for (const struct node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (node->end != end)
            continue;
        if (!begun)
            buffer_printf(text, ", from %s:\n", bone_name(tree->nodes[node->on.node].bone).text);
        buffer_printf(text, "%s%u-%u", begun ? " " : "", node->near, node->far);
        begun = true;
    }
    buffer_add(text, begun ? "\n" : ": no bones yet\n");
}

void table_list_arms(const struct table_scene *scene, struct buffer *text)
{
    struct position position = *scene->position;
    struct tree tree;
    layout_tree(scene->history, &tree);
    if (tree.count == 0) {
        buffer_add(text, "No bone has been laid yet.\n");
        return;
    }
    buffer_printf(text, "%s is %u-%u.\n", position.rules.family == FAMILY_LINE ? "The first bone" : "The engine",
                  tree.nodes[0].near, tree.nodes[0].far);
    for (uint8_t end = 0; end < layout_named_ends(&position); end++) {
        buffer_add(text, "\n");
        table_name_arm(scene, end, text);
        table_list_arm(&tree, end, text);
    }
}
