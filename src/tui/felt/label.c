#include "tui/felt/label.h"

#include "text/phrase.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

void label_add(struct label *label, const char *text, struct style style, int rank)
{
    if (text[0] == '\0')
        return;
    struct label_part *part = &label->parts[label->count++];
    *part = (struct label_part){.style = style, .rank = rank};
    strlcpy(part->text, text, sizeof part->text);
}

void label_add_apart(struct label *label, const char *text, struct style style, int rank)
{
    const struct label_part *last = label->count > 0 ? &label->parts[label->count - 1] : NULL;
    bool runs_in = last != NULL && (last->style.emphasis != EMPHASIS_BOLD || last->rank > 0 ||
                                    isdigit((unsigned char)last->text[strlen(last->text) - 1]));
    label_add(label, say(runs_in && text[0] != '\0' ? "· %s" : "%s", text).text, style, rank);
}

int label_width(const struct label *label)
{
    int width = MAX(label->count - 1, 0);
    for (int i = 0; i < label->count; i++)
        width += text_width(label->parts[i].text);
    return width;
}

bool label_drop(struct label *label)
{
    int worst = 0;
    for (int i = 1; i < label->count; i++)
        if (label->parts[i].rank >= label->parts[worst].rank)
            worst = i;
    if (label->count == 0 || label->parts[worst].rank == 0)
        return false;
    memmove(&label->parts[worst], &label->parts[worst + 1], (size_t)(--label->count - worst) * sizeof *label->parts);
    return true;
}

struct rect label_draw(struct canvas *canvas, struct rect area, enum alignment alignment, struct label label)
{
    while (label_width(&label) > area.width && label_drop(&label))
        continue;
    int width = MIN(label_width(&label), area.width);
    struct rect taken = {area.col + (area.width - width) * (int)alignment / 2, area.row, width, 1};
    canvas_fill(canvas, taken, label.count > 0 ? label.parts[label.count - 1].style.background : INK_PANEL);
    for (int i = 0, col = taken.col; i < label.count; i++)
        col = 1 + canvas_text_within(canvas, col, area.row, taken.col + width - col, label.parts[i].style,
                                     label.parts[i].text);
    return taken;
}
