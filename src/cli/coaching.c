#include "cli/coaching.h"

#include <math.h>

bool coaching_player(const struct arguments *arguments, const char *usual, struct player *player, struct error *error)
{
    const char *text = arguments_value(arguments, "player");
    return player_parse(text != NULL ? text : usual, player, error) && coach_accepts(player, error);
}

// Further digits would be noise.
static double coaching_round(float figure)
{
    return round((double)figure * 1000) / 1000 + 0.0;
}

json_t *coaching_move_json(const struct rules *rules, const struct advised_move *advised)
{
    return json_pack("{s:s, s:f, s:f, s:f, s:f, s:s}", "move", move_name(rules, advised->move).text, "value",
                     coaching_round(advised->value), "win", coaching_round(advised->win), "match",
                     coaching_round(advised->match), "cost", coaching_round(advised->cost), "reason", advised->reason);
}

void coaching_print_json(json_t *object)
{
    json_dumpf(object, stdout, JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(object);
}
