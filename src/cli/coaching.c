#include "cli/coaching.h"

#include <locale.h>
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

static struct coach_text coaching_reasons(const struct header *header, uint8_t seat, const struct advised_move *advised)
{
    struct naming naming;
    naming_make(&naming, header, seat);
    return coach_text_reasons(&naming, &header->rules, advised);
}

void coaching_print_reasons(const struct header *header, uint8_t seat, const struct advised_move *advised)
{
    text_print(stdout, coaching_reasons(header, seat, advised).text);
    putchar('\n');
}

json_t *coaching_move_json(const struct header *header, uint8_t seat, const struct advised_move *advised)
{
    // JSON is the same in every language.
    locale_t own = uselocale(newlocale(LC_ALL_MASK, "C", NULL));
    struct coach_text reasons = coaching_reasons(header, seat, advised);
    freelocale(uselocale(own));
    return json_pack("{s:s, s:f, s:f, s:f, s:f, s:s}", "move", move_name(&header->rules, advised->move).text, "value",
                     coaching_round(advised->value), "win", coaching_round(advised->win), "match",
                     coaching_round(advised->match), "cost", coaching_round(advised->cost), "reason", reasons.text);
}

void coaching_print_json(json_t *object)
{
    json_dumpf(object, stdout, JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(object);
}
