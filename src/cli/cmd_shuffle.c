#include "cli/command.h"

#include "base/user_text.h"
#include "collide/scatter.h"
#include "rules/bone.h"
#include "tui/draw/sprite.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define ASPECT 1.6
#define LEAST_COVERAGE 1e-12 // on a still larger table, rounding would move a bone by a visible amount
#define LARGEST_SCALE 8.0

static bool shuffle_read_coverage(const char *text, double *coverage, struct error *error)
{
    if (text == NULL)
        return true;
    // JSON's numbers read the same in every locale, but need the zero of "0.5".
    struct buffer number = {0};
    buffer_printf(&number, "%s%s", text[0] == '.' ? "0" : "", text);
    json_t *value = json_loads(buffer_text(&number), JSON_DECODE_ANY, NULL);
    *coverage = json_number_value(value);
    json_decref(value);
    buffer_free(&number);
    if (*coverage <= 0 || *coverage > 1)
        return FAIL(error, "--coverage is the share of the table under bones, such as 0.6, not \"%s\"", text);
    return true;
}

static bool shuffle_can_cover(double coverage, struct error *error)
{
    if (coverage > SCATTER_MOST_COVERAGE)
        return FAIL(error, "scattered bones cannot cover so much of the table; the most --coverage is 0.8");
    if (coverage < LEAST_COVERAGE)
        return FAIL(error, "that table is too large to measure; the least --coverage is 1e-12");
    return true;
}

static void shuffle_print_json(const struct scatter *scatter)
{
    json_t *bones = json_array();
    for (size_t i = 0; i < scatter->count; i++) {
        struct pose pose = scatter->boxes[i].pose;
        json_array_append_new(bones, json_pack("{ss sf sf sf}", "bone", bone_name((uint8_t)i).text, "x", pose.centre.x,
                                               "y", pose.centre.y, "angle", rotation_angle(pose.rotation)));
    }
    json_t *table = json_pack("{sf sf so}", "width", scatter->table.x, "height", scatter->table.y, "bones", bones);
    json_dumpf(table, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(table);
}

static int shuffle_page_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 20 ? size.ws_col : 80;
}

static void shuffle_draw_rim(struct canvas *canvas)
{
    // Each kind of place, in plain characters and in lines: the inside, a side, the top or bottom, and the corners.
    const uint32_t *glyphs = canvas->unicode ? U" │─┌┐└┘" : U" |-++++";
    for (int row = 0; row < canvas->rows; row++)
        for (int col = 0; col < canvas->cols; col++) {
            bool right = col == canvas->cols - 1, bottom = row == canvas->rows - 1;
            int kind = (col == 0 || right) + 2 * (row == 0 || bottom);
            canvas_put(canvas, col, row, glyphs[kind < 3 ? kind : 3 + right + 2 * bottom], (struct style){0});
        }
}

static void shuffle_print_picture(const struct scatter *scatter)
{
    int cols = (int)lesser(shuffle_page_width() - 2, ceil(scatter->table.x * LARGEST_SCALE));
    struct rect area = {1, 1, cols, (int)ceil(cols * scatter->table.y / scatter->table.x / 2)};
    struct canvas canvas = {.unicode = text_locale_is_utf8()};
    canvas_reset(&canvas, area.width + 2, area.height + 2);
    shuffle_draw_rim(&canvas);
    canvas_clip(&canvas, area);

    struct plot plot = plot_fit(&canvas, area, scatter->table);
    struct shape bone = shape_of_box(SPRITE_BONE_HALF);
    bool face_up = plot.scale >= SPRITE_LEAST_FACE_SCALE;
    for (size_t i = 0; i < scatter->count; i++)
        sprite_draw(&plot, &bone, scatter->boxes[i].pose, face_up ? INK_IVORY : INK_BACK);
    for (size_t i = 0; face_up && i < scatter->count; i++)
        sprite_draw_face(&plot, scatter->boxes[i].pose, (uint8_t)i, true);

    struct buffer text = {0};
    canvas_write_text(&canvas, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    canvas_free(&canvas);
}

static enum status shuffle_run(const struct arguments *arguments)
{
    struct error error;
    int64_t set = 6;
    uint64_t seed = rng_system_seed();
    double coverage = 0.6;
    if (!arguments_number(arguments, "set", 0, MAX_NUMBER, &set, &error) || !arguments_seed(arguments, &seed, &error) ||
        !shuffle_read_coverage(arguments_value(arguments, "coverage"), &coverage, &error))
        return command_misused(arguments, &error);
    if (!shuffle_can_cover(coverage, &error))
        return command_failed(&error);

    uint8_t count = bones_in_set((uint8_t)set);
    struct scatter scatter;
    scatter_start(&scatter, count, SPRITE_BONE_HALF, scatter_table(count, SPRITE_BONE_HALF, coverage, ASPECT),
                  rng_stream(seed, 0));
    scatter_settle(&scatter);
    if (arguments_have(arguments, "json")) {
        shuffle_print_json(&scatter);
    } else {
        shuffle_print_picture(&scatter);
        printf("Double-%" PRId64 ", covering %.3g%% of a table %.1f by %.1f. Seed %" PRIu64 ".\n", set, coverage * 100,
               scatter.table.x, scatter.table.y, seed);
    }
    scatter_free(&scatter);
    return STATUS_DONE;
}

const struct command command_shuffle = {
    .name = "shuffle",
    .summary = "Scatter a set over a table, with no bone on another.",
    .details = "Lengths are in bone widths: a bone is 2 by 1. The picture shows the numbers where there is room.",
    .options =
        (const struct command_option[]){
            {"set", "N", "the highest number on a bone, up to 18 (6)"},
            {"seed", "N", "the same seed gives the same scatter on every machine"},
            {"coverage", "F", "the share of the table under bones, up to 0.8 (0.6)"},
            {"json", NULL, "print each bone's centre and angle instead of a picture"},
            {0},
        },
    .run = shuffle_run,
};
