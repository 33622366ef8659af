#include "text/explain.h"

static const char *const games[GAME_COUNT] = {
    [GAME_BLOCK] = "The simplest game: match an end or pass.",
    [GAME_DRAW] = "Match an end, and draw when you are stuck.",
    [GAME_PARTNERS] = "Two teams of two, with every bone dealt.",
    [GAME_CUBAN] = "Teams on a double-9 set, with 15 bones asleep.",
    [GAME_JAMAICAN] = "Teams race to win six rounds.",
    [GAME_FIVES] = "Score when the ends add up to fives; the first double branches.",
    [GAME_MUGGINS] = "Score when the two ends add up to fives.",
    [GAME_FIVES_THREES] = "The pub game: score fives and threes, and land on 61 exactly.",
    [GAME_BERGEN] = "Score by making both ends the same.",
    [GAME_MATADOR] = "Touching halves add up to seven instead of matching.",
    [GAME_TRAIN] = "Everyone builds a train; the lowest score wins.",
    [GAME_CHICKENFOOT] = "Each double sprouts three toes; the lowest score wins.",
};

// For each rule whose values are words, what each means.
static const char *const meanings[RULE_COUNT][5] = {
    [RULE_TEAMS] = {"Everyone plays for themselves.",
                    "Seats 1 and 3 play against 2 and 4, and partners share a score."},
    [RULE_DRAW] = {"If nothing fits, you pass. Nobody draws.",
                   "If nothing fits, draw one bone; then play if you can, or pass.",
                   "If nothing fits, draw until something does. With nothing left to draw, pass.",
                   "If nothing fits, draw until something does. After the lead you may also draw by choice."},
    [RULE_FIRST_LEAD] = {"The highest double opens the first round, or with no double the heaviest bone.",
                         "A player drawn by lot opens the first round with any bone."},
    [RULE_NEXT_LEAD] = {"The winner of a round opens the next with any bone.",
                        "The lead moves on one seat each round, and any bone may open.",
                        "The highest double, or else the heaviest bone, opens every later round."},
    [RULE_MATCH] = {"Touching halves must show the same number.",
                    "Touching halves must add up to one more than the set's highest number."},
    [RULE_SPINNER] = {"The line has only two ends.",
                      "The first double is the spinner: once both its sides are played on, two more ends open."},
    [RULE_ENDS] = {"Nothing is scored during a round.",
                   "If the ends add up to 5, 10, 15 and so on after your play, you score that sum.",
                   "If the ends add up to 3, 6, 9 and so on after your play, you score that sum.",
                   "If 5 or 3 divides the sum of the ends, score how often it goes in: 15 scores 3 + 5.",
                   "Make both ends the same for 2 points, or 3 with a double at one. A lone double scores 2."},
    [RULE_OUT] = {"The first to play their last bone wins the round.",
                  "In teams, both partners must play their last bone to win the round."},
    [RULE_BLOCKED] = {"If nobody can play, the side with the fewest pips left wins the round.",
                      "If nobody can play, the single hand with the fewest pips wins it for its side."},
    [RULE_AWARD] = {"The round's winner scores the opponents' pips less their own, never below 0.",
                    "The round's winner scores the pips left in the opponents' hands.",
                    "The round's winner scores every pip left in any hand.", "The round's winner scores 1 point.",
                    "Going out scores 1 point. A blocked round scores nothing."},
    [RULE_LOVE] = {"Points stand, whoever wins the next round.",
                   "Winning a round while the other side has points sends both back to 0."},
    [RULE_EXACT] = {"Reaching or passing the target wins.",
                    "The target must be hit exactly: a score that would pass it does not count."},
    [RULE_OPENING] = {"The first turn is like any other.",
                      "On your first turn, lay as many bones as you like on your own train, then stop."},
    [RULE_COVER] = {"A double earns another play, which must cover it.",
                    "A double earns another play, on any train open to you."},
    [RULE_LAST_DOUBLE] = {"You may go out on a double.",
                          "To go out on a double, you must first draw and try to cover it."},
};

const char *explain_game(enum game game)
{
    return games[game];
}

static void explain_amount(struct buffer *text, int32_t value, const char *for_none, const char *before,
                           const char *after)
{
    if (value == 0)
        buffer_add(text, for_none);
    else
        buffer_printf(text, "%s %d%s", before, value, after);
}

void explain_rule(enum rule rule, int32_t value, struct buffer *text)
{
    switch (rule) {
    case RULE_SET:
        buffer_printf(text, "The double-%d set has %d bones, from 0-0 to %d-%d.", value,
                      (int)bones_in_set((uint8_t)value), value, value);
        break;
    case RULE_HAND:
        buffer_printf(text, "Each player is dealt %d %s.", value, value == 1 ? "bone" : "bones");
        break;
    case RULE_RESERVE:
        explain_amount(text, value, "No bones are kept back from drawing.", "Drawing stops with",
                       " left in the boneyard.");
        break;
    case RULE_CAPICU:
        explain_amount(text, value, "No bonus for a last bone that fits both ends.", "Score",
                       " more for going out with a bone that fits two different ends.");
        break;
    case RULE_TARGET:
        buffer_printf(text, "The first to reach %d wins the match.", value);
        break;
    case RULE_ARMS:
        buffer_printf(text, "The engine needs %d bones on it before anything else is played.", value);
        break;
    case RULE_BLANK:
        explain_amount(text, value, "The 0-0 costs nothing if you are left with it.", "The 0-0 costs",
                       " if you are left with it.");
        break;
    case RULE_ROUNDS:
        explain_amount(text, value, "There is no limit on rounds.", "The match ends after round",
                       " at the latest, and the best score wins.");
        break;
    default:
        buffer_add(text, meanings[rule][value]);
    }
}

static void explain_say(const struct rules *rules, enum rule rule, struct buffer *text)
{
    explain_rule(rule, rules_value(rules, rule), text);
    buffer_add(text, "\n");
}

// For a rule that is only worth a word when it is in use.
static void explain_if_used(const struct rules *rules, enum rule rule, struct buffer *text)
{
    if (rules_value(rules, rule) != 0)
        explain_say(rules, rule, text);
}

static void explain_deal(const struct rules *rules, struct buffer *text)
{
    buffer_add(text, "\n# The bones\nA bone has two halves, each with a number of pips (spots). A double has the same "
                     "number on both.\n");
    explain_say(rules, RULE_SET, text);
    explain_say(rules, RULE_HAND, text);
    int rest = rules_bones_dealt(rules) - rules->players * rules->hand;
    if (rest > 0)
        buffer_printf(text, "That leaves %d face down in the boneyard%s.\n", rest,
                      rules->draw == DRAW_NONE ? ", out of play" : "");
    explain_if_used(rules, RULE_TEAMS, text);
}

static void explain_line_play(const struct rules *rules, struct buffer *text)
{
    buffer_add(text, "\n# Playing\nThe bones are laid in a line. On your turn, add one to an open end. If you can "
                     "play, you must.\n");
    explain_say(rules, RULE_MATCH, text);
    if (rules->match_sum)
        buffer_printf(
            text,
            "So 2 goes next to %d. The matadors are 0-0 and each bone whose own halves add up to %d. They fit "
            "any end, either way round, and only they can follow a 0.\n",
            rules->set - 1, rules->set + 1);
    else
        buffer_add(text, "So an end that shows 4 takes the 4-2, and then shows 2.\n");
    explain_if_used(rules, RULE_SPINNER, text);
    explain_say(rules, RULE_DRAW, text);
    if (rules->draw != DRAW_NONE)
        explain_if_used(rules, RULE_RESERVE, text);
    explain_say(rules, RULE_FIRST_LEAD, text);
    if (rules->rounds != 1)
        explain_say(rules, RULE_NEXT_LEAD, text);
}

static void explain_line_scoring(const struct rules *rules, struct buffer *text)
{
    if (rules->ends != ENDS_NONE) {
        buffer_add(text, "\n# Scoring as you play\n");
        explain_say(rules, RULE_ENDS, text);
    }
    if (rules->ends != ENDS_NONE && rules->ends != ENDS_BERGEN)
        buffer_printf(text, "A double across an end counts both halves: 5-5 at one end and 4 at the other make 14.%s\n",
                      rules->spinner ? " The spinner's extra ends count once a bone lies on them." : "");
    buffer_add(text, "\n# The end of a round\n");
    explain_rule(RULE_OUT, rules->out_both && rules->teams, text);
    buffer_add(text, " This is going out.\n");
    explain_say(rules, RULE_BLOCKED, text);
    buffer_add(text, "If that is a tie, nobody wins the round.\n");
    explain_say(rules, RULE_AWARD, text);
    if ((rules->ends == ENDS_FIVES || rules->ends == ENDS_THREES) && rules->award <= AWARD_ALL)
        buffer_printf(text, "Those pips are rounded to the nearest %d.\n", rules->ends == ENDS_FIVES ? 5 : 3);
    explain_if_used(rules, RULE_CAPICU, text);
    buffer_add(text, "\n# Winning\n");
    explain_say(rules, RULE_TARGET, text);
    explain_if_used(rules, RULE_EXACT, text);
    explain_if_used(rules, RULE_LOVE, text);
    explain_if_used(rules, RULE_ROUNDS, text);
}

static void explain_train(const struct rules *rules, struct buffer *text)
{
    buffer_add(text, "Each player has a train that starts from the engine, and the Mexican train is everybody's. On "
                     "your turn, add one bone to your own train, the Mexican train or a marked train.\n"
                     "A pass marks your train, which opens it to all until you play on it yourself.\n");
    explain_if_used(rules, RULE_OPENING, text);
    buffer_add(text, "\n# Doubles\nTo cover a double is to lay the next bone on it.\n");
    explain_say(rules, RULE_COVER, text);
    buffer_add(text, "If you are stuck then, draw one. While a double lies bare, the next players must cover it, on "
                     "whoever's train it is.\n");
    if (rules->opening_chain)
        buffer_add(text, "Doubles bind nobody until everyone has had a first turn.\n");
    explain_say(rules, RULE_LAST_DOUBLE, text);
}

static void explain_engine_game(const struct rules *rules, struct buffer *text)
{
    buffer_printf(text,
                  "\n# Playing\nEach round starts from a double on the table, the engine: first %d-%d, then %d-%d, "
                  "and so on. A player drawn by lot leads, and the lead moves on each round.\n"
                  "Touching halves must show the same number. If you can play, you must. If nothing fits, draw one "
                  "bone; then play if you can, or pass.\n",
                  rules->set, rules->set, rules->set - 1, rules->set - 1);
    if (rules->family == FAMILY_TRAIN) {
        explain_train(rules, text);
    } else {
        explain_say(rules, RULE_ARMS, text);
        buffer_add(text, "After that, add one bone to any open end on your turn.\n\n# Doubles\nA double is a chicken's "
                         "foot: it needs three toes, bones of its number, before anything else is played.\n");
    }
    buffer_add(text, "A double needs nothing more once every bone of its number is on the table.\n"
                     "\n# Winning\nA round ends when someone plays their last bone, or nobody can play or draw. "
                     "Everyone then adds the pips left in their hand to their score.\n");
    explain_if_used(rules, RULE_BLANK, text);
    buffer_printf(text, "The lowest score after round %d wins.\n", rules->rounds);
}

void explain_rules(const struct rules *rules, struct buffer *text)
{
    buffer_printf(text, "# %s, for %d players\nBe the first to play all your bones, %s.\n",
                  game_infos[rules->game].title, rules->players,
                  rules_low_wins(rules) ? "since the pips you keep count against you" : "and score the most points");
    explain_deal(rules, text);
    if (rules->family == FAMILY_LINE) {
        explain_line_play(rules, text);
        explain_line_scoring(rules, text);
    } else {
        explain_engine_game(rules, text);
    }
}
