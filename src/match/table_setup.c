#include "match/table_setup.h"

#include <string.h>

struct table_setup table_setup_usual(enum game game)
{
    struct table_setup setup = {.choice.game = game};
    for (int seat = 1; seat < MAX_SEATS; seat++)
        setup.seats[seat].player = house_player;
    return setup;
}

struct table_setup table_setup_round(enum game game)
{
    struct table_setup setup = table_setup_usual(game);
    setup.choice.given[RULE_ROUNDS] = true;
    setup.choice.values[RULE_ROUNDS] = 1;
    return setup;
}

void table_setup_header(const struct table_setup *setup, struct header *header)
{
    *header = (struct header){.rules = table_setup_rules(setup), .seeded = setup->seeded, .seed = setup->seed};
    memcpy(header->seats, setup->seats, header->rules.players * sizeof *header->seats);
}

struct rules table_setup_rules(const struct table_setup *setup)
{
    struct rules rules;
    rules_from_choice(&setup->choice, &rules);
    return rules;
}
