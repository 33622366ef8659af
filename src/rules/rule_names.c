// The names of games, rules and values.
#include "base/memory.h"
#include "base/user_text.h"
#include "rules/rules.h"

#include <ctype.h>
#include <string.h>

enum {
    LINE = 1 << FAMILY_LINE,
    TRAIN = 1 << FAMILY_TRAIN,
    FOOT = 1 << FAMILY_CHICKENFOOT,
    EVERY = LINE | TRAIN | FOOT
};

const struct rule_info rule_infos[RULE_COUNT] = {
    [RULE_SET] = {"set", EVERY, 6, MAX_NUMBER, 3, {NULL}},
    [RULE_HAND] = {"hand", EVERY, 1, MAX_BONES / 2, 1, {NULL}},
    [RULE_TEAMS] = {"teams", LINE, 0, 1, 1, {"no", "yes"}},
    [RULE_DRAW] = {"draw", LINE, 0, 3, 1, {"none", "one", "until", "free"}},
    [RULE_RESERVE] = {"reserve", LINE, 0, MAX_BONES, 1, {NULL}},
    [RULE_FIRST_LEAD] = {"first-lead", LINE, 0, 1, 1, {"highest", "lot"}},
    [RULE_NEXT_LEAD] = {"next-lead", LINE, 0, 2, 1, {"winner", "rotate", "highest"}},
    [RULE_MATCH] = {"match", LINE, 0, 1, 1, {"equal", "sum"}},
    [RULE_SPINNER] = {"spinner", LINE, 0, 1, 1, {"none", "first"}},
    [RULE_ENDS] = {"ends", LINE, 0, 4, 1, {"none", "fives", "threes", "fives-threes", "bergen"}},
    [RULE_OUT] = {"out", LINE, 0, 1, 1, {"one", "both"}},
    [RULE_BLOCKED] = {"blocked", LINE, 0, 1, 1, {"side", "player"}},
    [RULE_AWARD] = {"award", LINE, 0, 4, 1, {"net", "opponents", "all", "one", "out"}},
    [RULE_CAPICU] = {"capicu", LINE, 0, 1000, 1, {NULL}},
    [RULE_LOVE] = {"love", LINE, 0, 1, 1, {"no", "yes"}},
    [RULE_TARGET] = {"target", LINE, 1, MAX_TARGET, 1, {NULL}},
    [RULE_EXACT] = {"exact", LINE, 0, 1, 1, {"no", "yes"}},
    [RULE_OPENING] = {"opening", TRAIN, 0, 1, 1, {"single", "chain"}},
    [RULE_COVER] = {"cover", TRAIN, 0, 1, 1, {"now", "free"}},
    [RULE_LAST_DOUBLE] = {"last-double", TRAIN, 0, 1, 1, {"ends", "cover"}},
    [RULE_ARMS] = {"arms", FOOT, 4, 6, 2, {NULL}},
    [RULE_BLANK] = {"blank", TRAIN | FOOT, 0, 1000, 1, {NULL}},
    [RULE_ROUNDS] = {"rounds", EVERY, 0, MAX_ROUNDS, 1, {NULL}},
};

const struct game_info game_infos[GAME_COUNT] = {
    [GAME_BLOCK] = {"block", "Block", FAMILY_LINE, 2, 4, 2},
    [GAME_DRAW] = {"draw", "Draw", FAMILY_LINE, 2, 4, 2},
    [GAME_PARTNERS] = {"partners", "Partners", FAMILY_LINE, 4, 4, 4},
    [GAME_CUBAN] = {"cuban", "Cuban", FAMILY_LINE, 4, 4, 4},
    [GAME_JAMAICAN] = {"jamaican", "Jamaican", FAMILY_LINE, 4, 4, 4},
    [GAME_FIVES] = {"fives", "All Fives", FAMILY_LINE, 2, 4, 2},
    [GAME_MUGGINS] = {"muggins", "Muggins", FAMILY_LINE, 2, 4, 2},
    [GAME_FIVES_THREES] = {"fives-threes", "Fives and Threes", FAMILY_LINE, 2, 4, 2},
    [GAME_BERGEN] = {"bergen", "Bergen", FAMILY_LINE, 2, 4, 2},
    [GAME_MATADOR] = {"matador", "Matador", FAMILY_LINE, 2, 4, 2},
    [GAME_TRAIN] = {"train", "Mexican Train", FAMILY_TRAIN, 2, MAX_SEATS, 4},
    [GAME_CHICKENFOOT] = {"chickenfoot", "Chickenfoot", FAMILY_CHICKENFOOT, 2, MAX_SEATS, 4},
};

static const struct {
    const char *name;
    enum game game;
} other_names[] = {
    {"mexican-train", GAME_TRAIN},    {"mexican", GAME_TRAIN},
    {"trains", GAME_TRAIN},           {"all-fives", GAME_FIVES},
    {"all-5s", GAME_FIVES},           {"5s", GAME_FIVES},
    {"5s-and-3s", GAME_FIVES_THREES}, {"fives-and-threes", GAME_FIVES_THREES},
    {"partner", GAME_PARTNERS},       {"partnership", GAME_PARTNERS},
    {"chickie", GAME_CHICKENFOOT},
};

// "Mexican Train", "mexican_train" and "mexicantrain" are one name.
static bool name_matches(const char *typed, const char *name)
{
    for (;; typed++, name++) {
        typed += strspn(typed, "-_ ");
        name += strspn(name, "-");
        if (tolower((unsigned char)*typed) != *name)
            return false;
        if (*name == '\0')
            return true;
    }
}

bool game_find(const char *name, enum game *game, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (size_t i = 0; i < GAME_COUNT + COUNT_OF(other_names); i++) {
        const char *known = i < GAME_COUNT ? game_infos[i].name : other_names[i - GAME_COUNT].name;
        if (name_matches(name, known)) {
            *game = i < GAME_COUNT ? (enum game)i : other_names[i - GAME_COUNT].game;
            return true;
        }
        text_offer(&nearest, known);
    }
    error_set(error, "there is no game \"%.40s\"%s", name, nearest.best ? "" : "; \"bones rules\" lists them");
    text_suggest(&nearest, error);
    return false;
}

bool game_has_rule(enum game game, enum rule rule)
{
    return (rule_infos[rule].families >> game_infos[game].family & 1) != 0;
}

struct rule_text rule_value_name(enum rule rule, int32_t value)
{
    struct rule_text name;
    if (rule_infos[rule].words[0] != NULL)
        strlcpy(name.text, rule_infos[rule].words[value], sizeof name.text);
    else
        snprintf(name.text, sizeof name.text, "%d", value);
    return name;
}

static bool rule_read_value(enum rule rule, const char *text, int32_t *value, struct error *error)
{
    const struct rule_info *info = &rule_infos[rule];
    if (info->words[0] == NULL && info->step == 1) {
        int64_t number = 0;
        bool read = text_to_number(text, info->name, info->least, info->most, &number, error);
        *value = (int32_t)number;
        return read;
    }
    char allowed[128] = "";
    for (*value = info->least; *value <= info->most; *value += info->step) {
        struct rule_text name = rule_value_name(rule, *value);
        if (info->words[0] ? name_matches(text, name.text) : strcmp(text, name.text) == 0)
            return true;
        if (*value > info->least)
            strlcat(allowed, *value == info->most ? " or " : ", ", sizeof allowed);
        strlcat(allowed, name.text, sizeof allowed);
    }
    return FAIL(error, "%s must be %s, not \"%.40s\"", info->name, allowed, text);
}

bool rule_choice_set(struct rule_choice *choice, const char *name, const char *value, struct error *error)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!name_matches(name, rule_infos[rule].name))
            continue;
        if (!game_has_rule(choice->game, rule))
            return FAIL(error, "%s has no rule \"%s\"", game_infos[choice->game].title, rule_infos[rule].name);
        int32_t read = 0;
        if (!rule_read_value(rule, value, &read, error))
            return false;
        choice->values[rule] = read;
        choice->given[rule] = true;
        return true;
    }
    struct nearest nearest = {.typed = name};
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        text_offer(&nearest, rule_infos[rule].name);
    error_set(error, "there is no rule \"%.40s\"", name);
    return text_suggest(&nearest, error);
}
