// Whether the coach's chances come true between equals. Every seat makes the move that the coach puts first, through
// whole matches, and what it said of that move is set against what followed.
//
//     bench_coach [ROUNDS [SEED [COACH [TABLE]...]]]
#include "ai/bout.h"
#include "ai/coach/coach.h"
#include "ai/eval/twins.h"
#include "ai/eval/utility.h"
#include "ai/search/certainty.h"
#include "base/memory.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TENTHS = 10, WHOLE_TABLE = TENTHS, ROWS, USUAL_ROUNDS = 10 };
enum { OF_ROUND, OF_MATCH, KINDS };

// Forecasts within one match stand or fall together, so the error is worked out from whole matches.
struct tally {
    double count, said, came, squares;
    double match_gap; // so far
};

struct said {
    uint8_t seat;
    float chance;
    bool forgoes_proof; // another move was sure to win
};

struct survey {
    struct player coach;
    struct advice advice;
    struct tally tallies[ROWS][KINDS];
    struct {
        struct said *each;
        size_t count, capacity;
    } open[KINDS];
    uint64_t seed; // of the match in play
    int certain, certain_but_wrong;
};

static void tally_add(struct tally *tally, float said, float came)
{
    tally->count++;
    tally->said += said;
    tally->came += came;
    tally->match_gap += came - said;
}

static void tallies_print(const char *label, const struct tally *tallies)
{
    printf("%-14s", label);
    for (const struct tally *tally = tallies; tally < tallies + KINDS; tally++) {
        double per_cent = 100 / fmax(tally->count, 1);
        printf("%16.0f %5.1f %5.1f %6.1f", tally->count, tally->said * per_cent, tally->came * per_cent,
               1.96 * sqrt(tally->squares) * per_cent);
    }
    putchar('\n');
    fflush(stdout);
}

static void survey_note(struct survey *survey, int kind, struct said said)
{
    survey->open[kind].each =
        memory_grow(survey->open[kind].each, &survey->open[kind].capacity, survey->open[kind].count + 1, sizeof said);
    survey->open[kind].each[survey->open[kind].count++] = said;
}

// A proved win can still be lost, if the coach later prefers a move that is not sure but promises more points.
static void survey_tell_of_miss(const struct survey *survey, int kind, size_t at, const struct position *end)
{
    const struct said *each = survey->open[kind].each;
    bool gave_up = false;
    for (size_t later = at + 1; later < survey->open[kind].count; later++)
        gave_up |= each[later].seat == each[at].seat && each[later].forgoes_proof;
    printf("seed %" PRIu64 ", round %d: seat %d lost a sure %s, %s\n", survey->seed, end->round, each[at].seat + 1,
           kind == OF_ROUND ? "round" : "match",
           gave_up ? "after leaving a proved line" : "and was seen to leave none");
}

static void survey_settle(struct survey *survey, int kind, const struct bout *bout)
{
    const struct position *end = &bout->referee.position;
    for (size_t i = 0; i < survey->open[kind].count; i++) {
        struct said said = survey->open[kind].each[i];
        float came = kind == OF_ROUND ? utility_round_share(&bout->history.opening, end, said.seat)
                                      : utility_match_chance(end, said.seat);
        tally_add(&survey->tallies[(int)fminf(said.chance * TENTHS, TENTHS - 1)][kind], said.chance, came);
        tally_add(&survey->tallies[WHOLE_TABLE][kind], said.chance, came);
        survey->certain += said.chance == 1;
        if (said.chance == 1 && came < 1) {
            survey->certain_but_wrong++;
            survey_tell_of_miss(survey, kind, i, end);
        }
    }
    survey->open[kind].count = 0;
}

static void survey_choice(struct survey *survey, int kind, const struct view *view)
{
    const struct advice *advice = &survey->advice;
    struct said said = {view->seat, kind == OF_ROUND ? advice->moves[0].win : advice->moves[0].match, false};
    bool was_sure = false;
    for (size_t i = 0; i < survey->open[kind].count; i++)
        was_sure |= survey->open[kind].each[i].seat == said.seat && survey->open[kind].each[i].chance == 1;
    for (uint16_t i = 1; was_sure && said.chance < 1 && i < advice->count; i++)
        said.forgoes_proof |= certainty_of_win(view, advice->moves[i].move, kind == OF_ROUND ? GOAL_ROUND : GOAL_MATCH);
    survey_note(survey, kind, said);
}

static void survey_round(struct survey *survey, struct bout *bout)
{
    while (bout_is_on(bout)) {
        struct view view = bout_view(bout);
        struct move_list legal;
        referee_moves(&bout->referee, &legal);
        twins_drop(view.position, &legal);
        if (legal.count > 1) {
            coach_advise(&survey->coach, &view, &bout->rng, NULL, &survey->advice);
            survey_choice(survey, OF_ROUND, &view);
            survey_choice(survey, OF_MATCH, &view);
        }
        bout_move(bout, legal.count > 1 ? survey->advice.moves[0].move : legal.moves[0]);
    }
    survey_settle(survey, OF_ROUND, bout);
}

// Returns how many rounds it took.
static int survey_match(struct survey *survey, const char *table, uint64_t seed)
{
    struct bout bout;
    survey->seed = seed;
    bout_open(&bout, table, seed);
    for (survey_round(survey, &bout); bout.referee.position.phase != PHASE_OVER; survey_round(survey, &bout)) {
        deal_from_seed(&bout.deal, &bout.referee.position, seed);
        referee_deal(&bout.referee, &bout.deal);
        history_begin(&bout.history, &bout.referee.position);
    }
    survey_settle(survey, OF_MATCH, &bout);
    for (int i = 0; i < ROWS * KINDS; i++) {
        struct tally *tally = &survey->tallies[i / KINDS][i % KINDS];
        tally->squares += tally->match_gap * tally->match_gap;
        tally->match_gap = 0;
    }
    return bout.referee.position.round;
}

static void survey_print(const struct survey *survey)
{
    for (int i = 0; i < TENTHS; i++) {
        char label[sizeof "100% to 100%"];
        snprintf(label, sizeof label, "%d%% to %d%%", 10 * i, 10 * i + 10);
        tallies_print(label, survey->tallies[i]);
    }
    printf("said 100%% %d times, and was wrong %d times\n", survey->certain, survey->certain_but_wrong);
}

int main(int argc, char **argv)
{
    static const char *const usual[] = {"42 4",    "partners 4", "train 4", "chickenfoot 4",
                                        "block 2", "draw 2",     "fives 2"};
    const char *const *tables = argc > 4 ? (const char *const *)argv + 4 : usual;
    size_t table_count = argc > 4 ? (size_t)argc - 4 : COUNT_OF(usual);
    long rounds = argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_ROUNDS;
    uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    struct survey *survey = memory_allocate(1, sizeof *survey);
    survey->coach = bout_player(argc > 3 ? argv[3] : "strong");
    puts("                round: choices  said  came  error  match: choices  said  came  error");
    for (size_t table = 0; table < table_count; table++) {
        for (long played = 0; played < rounds;)
            played += survey_match(survey, tables[table], seed++);
        tallies_print(tables[table], survey->tallies[WHOLE_TABLE]);
        memset(survey->tallies[WHOLE_TABLE], 0, sizeof survey->tallies[WHOLE_TABLE]);
    }
    survey_print(survey);
    for (int kind = 0; kind < KINDS; kind++)
        free(survey->open[kind].each);
    free(survey);
    return 0;
}
