// The presets, and which values can work together.
#include "rules/rules.h"

#define TEAM_GAME [RULE_TEAMS] = 1, [RULE_AWARD] = AWARD_OPPONENTS, [RULE_TARGET] = 100
#define FIVES_GAME \
    [RULE_DRAW] = DRAW_UNTIL, [RULE_AWARD] = AWARD_OPPONENTS, [RULE_TARGET] = 150, [RULE_ENDS] = ENDS_FIVES

// A rule left out has its first value. Hands, and rounds round an engine, depend on the table.
static const struct {
    uint8_t hands[MAX_SEATS - 1]; // for 2, 3, 4... players
    int32_t values[RULE_COUNT];
} presets[GAME_COUNT] = {
    [GAME_BLOCK] = {{7, 5, 5}, {[RULE_TARGET] = 100}},
    [GAME_DRAW] = {{7, 5, 5}, {[RULE_DRAW] = DRAW_UNTIL, [RULE_TARGET] = 100}},
    [GAME_PARTNERS] = {{7, 7, 7}, {TEAM_GAME, [RULE_NEXT_LEAD] = NEXT_LEAD_ROTATE}},
    [GAME_CUBAN] = {{10, 10, 10},
                    {TEAM_GAME, [RULE_SET] = 9, [RULE_FIRST_LEAD] = FIRST_LEAD_LOT, [RULE_BLOCKED] = BLOCKED_PLAYER}},
    [GAME_JAMAICAN] =
        {{7, 7, 7}, {[RULE_TEAMS] = 1, [RULE_BLOCKED] = BLOCKED_PLAYER, [RULE_AWARD] = AWARD_ONE, [RULE_TARGET] = 6}},
    [GAME_FIVES] = {{7, 5, 5}, {FIVES_GAME, [RULE_SPINNER] = 1}},
    [GAME_MUGGINS] = {{7, 5, 5}, {FIVES_GAME}},
    [GAME_FIVES_THREES] = {{7, 5, 5},
                           {[RULE_FIRST_LEAD] = FIRST_LEAD_LOT,
                            [RULE_NEXT_LEAD] = NEXT_LEAD_ROTATE,
                            [RULE_AWARD] = AWARD_OUT,
                            [RULE_TARGET] = 61,
                            [RULE_ENDS] = ENDS_FIVES_THREES,
                            [RULE_EXACT] = 1,
                            [RULE_OUT] = 1}},
    [GAME_BERGEN] = {{6, 6, 5},
                     {[RULE_DRAW] = DRAW_UNTIL,
                      [RULE_NEXT_LEAD] = NEXT_LEAD_HIGHEST,
                      [RULE_AWARD] = AWARD_ONE,
                      [RULE_TARGET] = 15,
                      [RULE_ENDS] = ENDS_BERGEN}},
    [GAME_MATADOR] =
        {{7, 6, 5}, {[RULE_DRAW] = DRAW_UNTIL, [RULE_AWARD] = AWARD_OPPONENTS, [RULE_TARGET] = 100, [RULE_MATCH] = 1}},
    [GAME_TRAIN] = {{15, 15, 15, 12, 12, 10, 10}, {[RULE_SET] = 12, [RULE_OPENING] = 1}},
    [GAME_CHICKENFOOT] = {{7, 7, 7, 7, 7, 6, 5}, {[RULE_SET] = 9, [RULE_ARMS] = 4, [RULE_BLANK] = 50}},
};

uint8_t rule_choice_players(const struct rule_choice *choice)
{
    if (choice->players != 0)
        return choice->players;
    return rule_choice_value(choice, RULE_TEAMS) ? 4 : game_infos[choice->game].usual_players;
}

static int32_t rule_choice_usual_hand(const struct rule_choice *choice)
{
    static const uint8_t train_nine[] = {9, 9, 9, 7, 7, 7, 6}, train_six[] = {9, 8, 6};
    uint8_t players = rule_choice_players(choice);
    int32_t set = rule_choice_value(choice, RULE_SET);
    if (players < 2 || players > MAX_SEATS)
        return 0;
    if (choice->game == GAME_TRAIN && set == 9)
        return train_nine[players - 2];
    if (choice->game == GAME_TRAIN && set == 6 && players <= 4)
        return train_six[players - 2];
    return presets[choice->game].hands[players - 2];
}

int32_t rule_choice_value(const struct rule_choice *choice, enum rule rule)
{
    if (choice->given[rule])
        return choice->values[rule];
    if (rule == RULE_HAND)
        return rule_choice_usual_hand(choice);
    if (rule == RULE_ROUNDS && game_infos[choice->game].family != FAMILY_LINE)
        return rule_choice_value(choice, RULE_SET) + 1;
    int32_t value = presets[choice->game].values[rule];
    return rule == RULE_SET && value == 0 ? rule_infos[RULE_SET].least : value;
}

// Each rule with its field in struct rules, and the field's type.
// clang-format off
#define EACH_RULE(DO) \
    DO(RULE_SET, set, uint8_t) \
    DO(RULE_HAND, hand, uint8_t) \
    DO(RULE_TEAMS, teams, bool) \
    DO(RULE_DRAW, draw, enum draw_rule) \
    DO(RULE_RESERVE, reserve, uint8_t) \
    DO(RULE_FIRST_LEAD, first_lead, enum first_lead_rule) \
    DO(RULE_NEXT_LEAD, next_lead, enum next_lead_rule) \
    DO(RULE_MATCH, match_sum, bool) \
    DO(RULE_SPINNER, spinner, bool) \
    DO(RULE_ENDS, ends, enum ends_rule) \
    DO(RULE_OUT, out_both, bool) \
    DO(RULE_BLOCKED, blocked, enum blocked_rule) \
    DO(RULE_AWARD, award, enum award_rule) \
    DO(RULE_CAPICU, capicu, uint16_t) \
    DO(RULE_LOVE, love, bool) \
    DO(RULE_TARGET, target, int32_t) \
    DO(RULE_EXACT, exact, bool) \
    DO(RULE_OPENING, opening_chain, bool) \
    DO(RULE_COVER, cover_free, bool) \
    DO(RULE_LAST_DOUBLE, cover_last_double, bool) \
    DO(RULE_ARMS, arms, uint8_t) \
    DO(RULE_BLANK, blank, uint16_t) \
    DO(RULE_ROUNDS, rounds, int32_t)
// clang-format on

int32_t rules_value(const struct rules *rules, enum rule rule)
{
#define READ(name, field, type) [name] = rules->field,
    const int32_t values[RULE_COUNT] = {EACH_RULE(READ)};
#undef READ
    return values[rule];
}

static bool rules_check_table(const struct rules *rules, struct error *error)
{
    const struct game_info *game = &game_infos[rules->game];
    if (game->least_players == game->most_players && rules->players != game->least_players)
        return FAIL(error, "%s is for %u players, not %u", game->title, game->least_players, rules->players);
    if (rules->players < game->least_players || rules->players > game->most_players)
        return FAIL(error, "%s is for %u to %u players, not %u", game->title, game->least_players, game->most_players,
                    rules->players);
    if (rules->players * rules->hand + rules->reserve > rules_bones_dealt(rules))
        return FAIL(error, "%u hands of %u%s need %d bones, but the double-%u set has %u%s", rules->players,
                    rules->hand, rules->reserve ? " and the reserve" : "",
                    rules->players * rules->hand + rules->reserve, rules->set, rules_bones_dealt(rules),
                    rules->family == FAMILY_LINE ? "" : " besides the engine");
    if (rules->family != FAMILY_LINE && (rules->rounds < 1 || rules->rounds > rules->set + 1))
        return FAIL(error, "rounds must be from 1 to %d, since each round's engine is one of the set's doubles",
                    rules->set + 1);
    if (rules->teams && rules->players != 4)
        return FAIL(error, "teams need four players, not %u", rules->players);
    return true;
}

static bool rules_check_scoring(const struct rules *rules, struct error *error)
{
    if (rules->exact && rules->award != AWARD_ONE && rules->award != AWARD_OUT)
        return FAIL(error, "exact yes needs award one or out, or the match might never end");
    if (rules->exact && (rules->ends == ENDS_FIVES || rules->ends == ENDS_THREES))
        return FAIL(error, "exact yes cannot go with ends fives or threes, or the match might never end");
    if (rules->love && (rules_sides(rules) != 2 || rules->award != AWARD_ONE || rules->ends != ENDS_NONE))
        return FAIL(error, "love yes needs two sides, award one and ends none, since it counts rounds won in a row");
    if (rules->match_sum && (rules->spinner || rules->capicu != 0 || rules->ends != ENDS_NONE))
        return FAIL(error, "match sum cannot go with a spinner, a capicu or scoring ends, which need equal halves");
    if (rules->capicu != 0 && rules->spinner)
        return FAIL(error, "a capicu cannot go with a spinner, since it needs a line with just two ends");
    return true;
}

bool rules_resolve(const struct rule_choice *choice, struct rules *rules, struct error *error)
{
    struct rules resolved = {
        .game = choice->game, .family = game_infos[choice->game].family, .players = rule_choice_players(choice)};
#define WRITE(name, field, type) resolved.field = (type)rule_choice_value(choice, name);
    EACH_RULE(WRITE)
#undef WRITE
    if (resolved.family != FAMILY_LINE)
        resolved.draw = DRAW_ONE;
    if (!rules_check_table(&resolved, error) || !rules_check_scoring(&resolved, error))
        return false;
    *rules = resolved;
    return true;
}

struct rule_choice rules_to_choice(const struct rules *rules)
{
    struct rule_choice choice = {.game = rules->game, .players = rules->players};
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        choice.values[rule] = rules_value(rules, rule);
        choice.given[rule] =
            game_has_rule(rules->game, rule) && rule_choice_value(&choice, rule) != choice.values[rule];
    }
    return choice;
}

bool rules_check_start(const struct rules *rules, const int32_t *scores, struct error *error)
{
    for (uint8_t seat = 0; seat < rules->players; seat++) {
        if (rules->family == FAMILY_LINE && scores[seat] >= rules->target)
            return FAIL(error, "a starting score of %d already reaches the target of %d", scores[seat], rules->target);
        if (scores[seat] != scores[rules_side_of(rules, seat)])
            return FAIL(error, "partners share a score, so seats %d and %d must start with the same", seat - 1,
                        seat + 1);
    }
    return true;
}
