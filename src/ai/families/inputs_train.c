// The networks' inputs in Mexican Train. A hand's chain is the longest that it could lay on its own train.
#include "ai/families/ai_family.h"

#define ROWS struct train_rows

enum reach { REACH_NONE, REACH_CLOSED, REACH_SHARED, REACH_OWN, REACHES }; // the best train that shows a number
enum { SEEN_KINDS = 18, MEXICAN = ROLE_COUNT, TRAINS, RUN_STEPS = 12 };

struct train_rows {
    struct common_rows common;
    char rules[5], opening[ROLE_COUNT + 1];
    char held[ROLE_COUNT][12][2], race[8][8], stock[8];
    char pips[24], heavier[21], spare_pips[16];
    char chain[8][8][2];  // its length, the spares, and the marker
    char tail[7][2];      // the unseen bones that would extend it, and whether it ends in a double
    char trails[8][6];    // the fewest that would lay the whole hand, and how many of those could start now
    char follow[5][5][2]; // bones that fit a shared train, and its own
    char number[REACHES][4][7][3];
    char bone[BONE_KINDS(SEEN_KINDS)];
    char bone_pips[2][2][7];     // whether it is in the chain, and whether it fits now
    char train[TRAINS][2][5][4]; // whether it is open, the run that the hand could lay there, and the unseen that fit
    char lacked[ROLE_COUNT - 1][2][2];
    char fitting[ROLE_COUNT - 1][10][5];
    char own_fitting[ROLE_COUNT - 1][6][3], shared_fitting[ROLE_COUNT - 1][8][3];
    char bare[ROLE_COUNT][3][3][4]; // who must cover it, on whose train, and who might

    // Only the value network has the rest.
    char dealt_chain[ROLE_COUNT - 1][5][8], dealt_trails[ROLE_COUNT - 1][6][4];
    char dealt_run[ROLE_COUNT - 1][5][6], dealt_follow[ROLE_COUNT - 1][3][2][2][5];
    char dealt_doubles[ROLE_COUNT - 1][3][3], dealt_cover[ROLE_COUNT - 1][2][4];
    char dealt_pips[ROLE_COUNT - 1][16], dealt_heavier[21];
    char dealt_train[TRAINS][2][2][2][2][2]; // whether it is open, and which hands fit it
    char dealt_bone[ROLE_COUNT - 1][3][BONE_KINDS(4)];
};

const struct row_counts ai_train_rows = {offsetof(ROWS, dealt_chain), sizeof(ROWS)};

// The numbers that a seat could play on, but for a double to cover.
static uint32_t inputs_shared_numbers(const struct position *position, uint8_t seat)
{
    return round_memory_numbers(position, (position->train.marked & ~(1U << seat)) | 1U << position->rules.players);
}

static bool inputs_has_opened(const struct position *position, uint8_t seat)
{
    uint8_t players = position->rules.players;
    return (seat + players - position->turn) % players >= position->train.opening_left;
}

static uint8_t inputs_run(const struct holding *holding, uint8_t number)
{
    struct longest_train run;
    longest_train_find(&holding->links, number, RUN_STEPS, &run);
    return run.length;
}

struct trails {
    int count, startable;
};

// A connected part of a hand takes a trail for each two numbers that it has an odd count of, or one if it has none.
static struct trails inputs_trails(const struct holding *holding, uint32_t open)
{
    struct trails trails = {0};
    for (uint32_t left = holding->numbers; left != 0;) {
        uint32_t part = 0, odd = 0;
        int odd_count = 0;
        for (uint32_t edge = left & -left; edge != 0; edge &= ~part) {
            int number = __builtin_ctz(edge);
            uint32_t links = holding->links.to[number], is_odd = (holding->counts[number] ^ links >> number) & 1;
            part |= 1U << number;
            edge |= links;
            odd |= is_odd << number;
            odd_count += (int)is_odd;
        }
        trails.count += odd == 0 ? 1 : odd_count / 2;
        trails.startable += ((odd == 0 ? part : odd) & open) != 0;
        left &= ~part;
    }
    return trails;
}

static size_t inputs_gap(int pips, const struct rules *rules)
{
    return about_zero(pips * 3 / rules->set, 10);
}

static void inputs_of_table(const struct sight *sight, struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct rules *rules = &position->rules;
    const bool differs[] = {rules->draw == DRAW_UNTIL, rules->unmark_any, rules->cover_free, rules->cover_last_double,
                            position->train.free_play};
    for (size_t i = 0; i < sizeof differs; i++)
        if (differs[i])
            INPUT(inputs, rules[i]);
    INPUT(inputs, opening[at_most(position->train.opening_left, ROLE_COUNT)]);
    INPUT(inputs, race[at_most(sight->own.size, 7)][at_most(position->held[sight->rival], 7)]);
    INPUT(inputs, stock[at_most((position->boneyard + 3) / 4, 7)]);
    INPUT(inputs, pips[at_most(sight->own.pips * 2 / rules->set, 23)]);
    INPUT(inputs, heavier[inputs_gap(sight->own.pips - sight_likely_pips(sight, sight->rival), rules)]);
    if (position->train.bare_count == 0)
        return;
    uint8_t end = position->train.bare[0], number = position->shows[end];
    size_t whose = end == sight->seats[ROLE_OWN] ? 0 : 1 + (end == rules->players);
    INPUT(inputs, bare[sight_role_of(sight, position->turn)][whose][at_most(sight->own.counts[number], 2)]
                      [at_most(sight->unseen[number] / 2, 3)]);
}

static void inputs_of_seats(const struct sight *sight, struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct train_state *train = &position->train;
    for (int role = 0; role < ROLE_COUNT; role++) {
        uint8_t seat = sight->seats[role];
        if (seat == NO_SEAT)
            continue;
        INPUT(inputs, held[role][coarsely(position->held[seat])][train->marked >> seat & 1]);
        if (role == ROLE_OWN)
            continue;
        uint32_t own = 1U << position->shows[seat], lacks = sight->memory->lacks[seat];
        uint32_t open =
            train->bare_count > 0 ? 1U << position->shows[train->bare[0]] : own | inputs_shared_numbers(position, seat);
        INPUT(inputs, fitting[role - 1][sight_likely_fits(sight, seat, open)][at_most(position->held[seat], 4)]);
        size_t size = at_most(position->held[seat] / 2, 2);
        INPUT(inputs, own_fitting[role - 1][at_most((int)sight_likely_fits(sight, seat, own), 5)][size]);
        INPUT(inputs, shared_fitting[role - 1][at_most(
                          (int)sight_likely_fits(sight, seat, inputs_shared_numbers(position, seat)), 7)][size]);
        INPUT(inputs, lacked[role - 1][(lacks & own) != 0][lacks >> position->shows[position->rules.players] & 1]);
    }
}

static void inputs_of_trains(const struct sight *sight, struct inputs *inputs)
{
    const struct position *position = sight->position;
    for (uint8_t end = 0; end < position->end_count; end++) {
        bool is_mexican = end == position->rules.players, is_open = is_mexican || (position->train.marked >> end & 1);
        uint8_t number = position->shows[end];
        INPUT(inputs, train[is_mexican ? MEXICAN : sight_role_of(sight, end)][is_open]
                           [at_most(inputs_run(&sight->own, number), 4)][at_most(sight->unseen[number] / 2, 3)]);
    }
}

// Returns the chain's bones.
static struct bone_set inputs_of_chain(const struct sight *sight, uint32_t shared, struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct holding *own = &sight->own;
    uint8_t seat = sight->seats[ROLE_OWN], start = position->shows[seat], tail = start;
    struct longest_train chain;
    struct bone_set bones = {{0}};
    longest_train_find(&own->links, start, LONGEST_TRAIN_HASTY, &chain);
    int crowd = own->size > 10 ? own->size - 10 : 0; // fewer bones are planned at once
    inputs->planning += crowd * crowd / 4;
    for (uint8_t i = 0; i < chain.length; i++) {
        set_add(&bones, chain.bones[i]);
        tail = (uint8_t)(bone_pips(chain.bones[i]) - tail);
    }
    size_t marked = position->train.marked >> seat & 1;
    INPUT(inputs, chain[at_most(chain.length, 7)][at_most(own->size - chain.length, 7)][marked]);
    INPUT(inputs,
          tail[at_most(sight->unseen[tail], 6)][chain.length > 0 && bone_is_double(chain.bones[chain.length - 1])]);
    INPUT(inputs, spare_pips[at_most((own->pips - chain.pips) * 2 / position->rules.set, 15)]);
    struct trails trails = inputs_trails(own, shared | 1U << start);
    INPUT(inputs, trails[at_most(trails.count, 7)][at_most(trails.startable, 5)]);
    int fitting = 0;
    FOR_EACH_BIT (number, shared)
        fitting += own->counts[number];
    INPUT(inputs, follow[at_most(fitting, 4)][at_most(own->counts[start], 4)][marked]);
    return bones;
}

void ai_train_seen_inputs(const struct sight *sight, struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct holding *own = &sight->own;
    uint8_t seat = sight->seats[ROLE_OWN], kinds[MAX_NUMBER + 1];
    uint32_t shared = inputs_shared_numbers(position, seat), start = 1U << position->shows[seat];
    uint32_t shown = round_memory_numbers(position, (1U << position->end_count) - 1);
    inputs_of_table(sight, inputs);
    inputs_of_seats(sight, inputs);
    inputs_of_trains(sight, inputs);
    struct bone_set chain = inputs_of_chain(sight, shared, inputs);
    FOR_EACH_BIT (number, own->numbers | shown) {
        size_t reach = (start >> number & 1) ? REACH_OWN : (shown >> number & 1) + (shared >> number & 1);
        size_t where = (sight->memory->unplayed.to[number] >> number & 1) + (own->links.to[number] >> number & 1);
        int mine = own->counts[number], unseen = sight->unseen[number];
        INPUT(inputs, number[reach][at_most(mine, 3)][at_most(unseen < 4 ? unseen : 2 + unseen / 2, 6)][where]);
        kinds[number] = (uint8_t)(6 * (int)(reach - (reach > 0)) + 3 * (mine > 1) + (unseen > 2) + (unseen > 5));
    }
    for (uint8_t i = 0; own->size <= MOST_LISTED_BONES && i < own->size; i++) {
        uint8_t high = own->bones[i].high, low = own->bones[i].low;
        INPUT(inputs, bone[bone_kind(SEEN_KINDS, kinds[high], kinds[low], high == low)]);
        INPUT(inputs, bone_pips[set_has(chain, bone_of(high, low))][(shared >> high | shared >> low) & 1]
                               [(high + low) * 3 / position->rules.set]);
    }
}

static void inputs_of_dealt_bones(const struct holding *holding, uint32_t open, int role, struct inputs *inputs)
{
    int doubles[2] = {0};
    for (uint8_t i = 0; i < holding->size; i++) {
        uint8_t high = holding->bones[i].high, low = holding->bones[i].low;
        size_t one = 2 * (open >> high & 1) + (holding->counts[high] > 1);
        size_t other = 2 * (open >> low & 1) + (holding->counts[low] > 1);
        doubles[holding->counts[high] > 1] += high == low;
        if (holding->size <= 6)
            INPUT(inputs, dealt_bone[role - 1][(holding->size - 1) / 2][bone_kind(4, one, other, high == low)]);
    }
    INPUT(inputs, dealt_doubles[role - 1][at_most(doubles[0], 2)][at_most(doubles[1], 2)]);
}

static void inputs_of_dealt_hand(const struct sight *sight, const struct holding *holding, int role,
                                 struct inputs *inputs)
{
    const struct position *position = sight->position;
    uint8_t seat = sight->seats[role], start = position->shows[seat];
    uint32_t shared = inputs_shared_numbers(position, seat);
    struct trails trails = inputs_trails(holding, shared | 1U << start);
    int chain = inputs_run(holding, start), run = 0, fitting = 0;
    INPUT(inputs, dealt_chain[role - 1][at_most(chain, 4)][at_most(holding->size - chain, 7)]);
    INPUT(inputs, dealt_trails[role - 1][at_most(trails.count, 5)][at_most(trails.startable, 3)]);
    if (!inputs_has_opened(position, seat))
        return;
    FOR_EACH_BIT (number, shared & holding->numbers) {
        int length = inputs_run(holding, number);
        run = length > run ? length : run;
        fitting += holding->counts[number];
    }
    INPUT(inputs, dealt_run[role - 1][at_most(run, 4)][at_most(holding->size - run, 5)]);
    INPUT(inputs, dealt_follow[role - 1][at_most(fitting, 2)][chain > 0][position->train.marked >> seat & 1]
                              [at_most(holding->size, 4)]);
    INPUT(inputs, dealt_pips[role - 1][at_most(holding->pips * 2 / position->rules.set, 15)]);
    if (position->train.bare_count > 0)
        INPUT(inputs, dealt_cover[role - 1][holding->counts[position->shows[position->train.bare[0]]] > 0]
                                 [at_most(holding->size, 3)]);
    inputs_of_dealt_bones(holding, shared | 1U << start, role, inputs);
}

void ai_train_hidden_inputs(const struct sight *sight, const struct bone_set *hands, struct inputs *inputs)
{
    const struct position *position = sight->position;
    uint32_t numbers[ROLE_COUNT] = {sight->own.numbers};
    int lightest = INT16_MAX;
    for (int role = ROLE_NEXT; role < ROLE_COUNT; role++) {
        if (sight->seats[role] == NO_SEAT)
            continue;
        struct holding holding;
        holding_begin(&holding, &position->rules, hands[sight->seats[role]]);
        inputs_of_dealt_hand(sight, &holding, role, inputs);
        numbers[role] = holding.numbers;
        lightest = holding.pips < lightest ? holding.pips : lightest;
    }
    INPUT(inputs, dealt_heavier[inputs_gap(sight->own.pips - lightest, &position->rules)]);
    for (uint8_t end = 0; end < position->end_count; end++) {
        bool is_mexican = end == position->rules.players, is_open = is_mexican || (position->train.marked >> end & 1);
        uint8_t number = position->shows[end];
        INPUT(inputs, dealt_train[is_mexican ? MEXICAN : sight_role_of(sight, end)][is_open][numbers[0] >> number & 1]
                                 [numbers[1] >> number & 1][numbers[2] >> number & 1][numbers[3] >> number & 1]);
    }
}
