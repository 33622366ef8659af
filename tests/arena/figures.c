#include "arena/figures.h"

#include <check.h>
#include <jansson.h>

static double figure_find(struct run run, const size_t *player, const char *key)
{
    assert_status(run, 0);
    json_t *whole = json_loads(run.out, 0, NULL);
    const json_t *holder = player == NULL ? whole : json_array_get(json_object_get(whole, "players"), *player);
    const json_t *value = json_object_get(holder, key);
    ck_assert_msg(json_is_number(value), "no number \"%s\" in:\n%.2000s", key, run.out);
    double number = json_number_value(value);
    json_decref(whole);
    return number;
}

double figure_of_run(struct run run, const char *key)
{
    return figure_find(run, NULL, key);
}

double figure_of_player(struct run run, size_t player, const char *key)
{
    return figure_find(run, &player, key);
}
