// A game is a preset: a named row of rule values, any of which can be changed.
#pragma once

#include "base/error.h"
#include "rules/bone.h"

// Search copies positions, so the enums in them take one byte.
#define SMALL __attribute__((packed))

enum { MAX_SEATS = 8, NO_SEAT = 255, MAX_TARGET = 1000000, MAX_ROUNDS = 1000000 };

enum SMALL game {
    GAME_BLOCK,
    GAME_DRAW,
    GAME_PARTNERS,
    GAME_CUBAN,
    GAME_JAMAICAN,
    GAME_FIVES,
    GAME_MUGGINS,
    GAME_FIVES_THREES,
    GAME_BERGEN,
    GAME_MATADOR,
    GAME_TRAIN,
    GAME_CHICKENFOOT,
    GAME_COUNT,
};

enum SMALL family {
#define FAMILY(constant, name) FAMILY_##constant,
#include "rules/families.def"
#undef FAMILY
};

enum SMALL draw_rule { DRAW_NONE, DRAW_ONE, DRAW_UNTIL, DRAW_FREE };
enum SMALL first_lead_rule { FIRST_LEAD_HIGHEST, FIRST_LEAD_LOT };
enum SMALL next_lead_rule { NEXT_LEAD_WINNER, NEXT_LEAD_ROTATE, NEXT_LEAD_HIGHEST };
enum SMALL blocked_rule { BLOCKED_SIDE, BLOCKED_PLAYER };
enum SMALL award_rule { AWARD_NET, AWARD_OPPONENTS, AWARD_ALL, AWARD_ONE, AWARD_OUT };
enum SMALL ends_rule { ENDS_NONE, ENDS_FIVES, ENDS_THREES, ENDS_FIVES_THREES, ENDS_BERGEN };

struct rules {
    enum game game;
    enum family family;
    uint8_t players, set, hand;
    enum draw_rule draw; // DRAW_ONE round an engine
    int32_t rounds;      // 0 for no limit

    // Line games; all zero in the others.
    int32_t target;
    uint16_t capicu;
    uint8_t reserve;
    enum first_lead_rule first_lead;
    enum next_lead_rule next_lead;
    enum blocked_rule blocked;
    enum award_rule award;
    enum ends_rule ends;
    bool teams, spinner, match_sum, exact, out_both, love;

    // Games round an engine.
    uint16_t blank;
    uint8_t arms;
    bool opening_chain, cover_free, cover_last_double;
};

// In the order that records and menus list them.
enum rule {
    RULE_SET,
    RULE_HAND,
    RULE_TEAMS,
    RULE_DRAW,
    RULE_RESERVE,
    RULE_FIRST_LEAD,
    RULE_NEXT_LEAD,
    RULE_MATCH,
    RULE_SPINNER,
    RULE_ENDS,
    RULE_OUT,
    RULE_BLOCKED,
    RULE_AWARD,
    RULE_CAPICU,
    RULE_LOVE,
    RULE_TARGET,
    RULE_EXACT,
    RULE_OPENING,
    RULE_COVER,
    RULE_LAST_DOUBLE,
    RULE_ARMS,
    RULE_BLANK,
    RULE_ROUNDS,
    RULE_COUNT,
};

// A value is a number from `least` to `most` in steps of `step`. Where there are `words`, it is an index into them.
struct rule_info {
    const char *name;
    uint8_t families; // a bit for each family that has the rule
    int32_t least, most, step;
    const char *words[6];
};
extern const struct rule_info rule_infos[RULE_COUNT];

struct game_info {
    const char *name;  // "fives"
    const char *title; // "All Fives"
    enum family family;
    uint8_t least_players, most_players, usual_players;
};
extern const struct game_info game_infos[GAME_COUNT];

// A game as someone asked for it: a preset, and only what they changed.
struct rule_choice {
    enum game game;
    uint8_t players; // 0 for the usual number
    bool given[RULE_COUNT];
    int32_t values[RULE_COUNT];
};

// Takes other common names too, in any letter case, and suggests the nearest for a typo.
bool game_find(const char *name, enum game *game, struct error *error);

bool game_has_rule(enum game game, enum rule rule);

// Changes one rule from its text, such as "draw" and "until".
bool rule_choice_set(struct rule_choice *choice, const char *name, const char *value, struct error *error);

// Fills in the preset's values, and refuses with the reason what cannot work together.
bool rules_resolve(const struct rule_choice *choice, struct rules *rules, struct error *error);

// The number of players that a choice asks for or implies.
uint8_t rule_choice_players(const struct rule_choice *choice);

// The value that a choice gives a rule, whether or not the whole can work.
int32_t rule_choice_value(const struct rule_choice *choice, enum rule rule);

// The shortest choice that resolves to these rules.
struct rule_choice rules_to_choice(const struct rules *rules);

bool rules_check_start(const struct rules *rules, const int32_t *scores, struct error *error);

int32_t rules_value(const struct rules *rules, enum rule rule);

struct rule_text {
    char text[16];
};
struct rule_text rule_value_name(enum rule rule, int32_t value);

// Seats and sides count from 0. With teams, seats 0 and 2 are side 0.
static inline uint8_t rules_sides(const struct rules *rules)
{
    return rules->teams ? 2 : rules->players;
}

static inline uint8_t rules_side_of(const struct rules *rules, uint8_t seat)
{
    return rules->teams ? seat % 2 : seat;
}

static inline bool rules_low_wins(const struct rules *rules)
{
    return rules->family != FAMILY_LINE;
}

// The bones in hands and boneyard together: the set, less any engine.
static inline uint8_t rules_bones_dealt(const struct rules *rules)
{
    return (uint8_t)(bones_in_set(rules->set) - (rules->family != FAMILY_LINE));
}
