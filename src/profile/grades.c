#include "profile/grades.h"

#include "base/lines.h"
#include "base/memory.h"
#include "profile/home_lines.h"
#include "profile/saves.h"
#include "record/load.h"
#include "text/typed_rules.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GRADES_FILE "grades.jsonl"

enum { GRADES_VERSION = 1, CHOICES_AT_A_TIME = 300, PUZZLES_A_MATCH = 3 };

const struct player grades_coach = {.kind = PLAYER_STRONG};

// It stays the same when a home is moved, and changes when a file is used for another match.
static struct phrase grades_key(const struct saved_match *save)
{
    return say("%s:%lld", strrchr(save->path, '/') + 1, (long long)save->size);
}

static bool grades_have(const struct grades *grades, const char *key)
{
    for (size_t i = 0; i < grades->match_count; i++)
        if (strcmp(grades->matches[i].key, key) == 0)
            return true;
    return false;
}

static void grades_take_match(struct grades *grades, json_t *entry)
{
    struct graded_match match = {0};
    const char *key = NULL, *game = NULL;
    json_int_t time = 0;
    json_t *mistakes = NULL;
    if (json_unpack(entry, "{ss ss sI si sF so}", "key", &key, "game", &game, "time", &time, "choices", &match.choices,
                    "accuracy", &match.accuracy, "mistakes", &mistakes) != 0 ||
        !game_find(game, &match.game, NULL) || match.choices < 0 || match.accuracy < 0 || match.accuracy > 1)
        return;
    match.time = time;
    strlcpy(match.key, key, sizeof match.key);
    grades->matches = memory_grow(grades->matches, &grades->match_capacity, grades->match_count + 1, sizeof match);
    grades->matches[grades->match_count++] = match;
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        struct puzzle puzzle = {.match = match};
        if (json_unpack(json_array_get(mistakes, i), "[iiF]", &puzzle.round, &puzzle.turn, &puzzle.cost) != 0)
            continue;
        grades->puzzles =
            memory_grow(grades->puzzles, &grades->puzzle_capacity, grades->puzzle_count + 1, sizeof puzzle);
        grades->puzzles[grades->puzzle_count++] = puzzle;
    }
}

static void grades_take_solution(struct grades *grades, json_t *entry)
{
    const char *key = NULL;
    int round = 0, turn = 0;
    if (json_unpack(entry, "{s[sii]}", "solved", &key, &round, &turn) != 0)
        return;
    for (size_t i = grades->puzzle_count; i-- > 0;) {
        struct puzzle *puzzle = &grades->puzzles[i];
        if (puzzle->round == round && puzzle->turn == turn && strcmp(puzzle->match.key, key) == 0)
            *puzzle = grades->puzzles[--grades->puzzle_count];
    }
}

static int grades_oldest_first(const void *one, const void *other)
{
    const struct graded_match *a = one, *b = other;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : strcmp(a->key, b->key);
}

static int grades_costliest_first(const void *one, const void *other)
{
    double a = ((const struct puzzle *)one)->cost, b = ((const struct puzzle *)other)->cost;
    return (a < b) - (a > b);
}

void grades_parse_lines(struct grades *grades, const struct buffer *text)
{
    *grades = (struct grades){0};
    for (struct lines line = lines_of(text->bytes, text->length); lines_next(&line);) {
        json_t *entry = json_loadb(line.text, line.length, 0, NULL);
        if (json_integer_value(json_object_get(entry, "version")) == GRADES_VERSION) {
            grades_take_match(grades, entry);
            grades_take_solution(grades, entry);
        }
        json_decref(entry);
    }
    if (grades->match_count > 0)
        qsort(grades->matches, grades->match_count, sizeof *grades->matches, grades_oldest_first);
    if (grades->puzzle_count > 0)
        qsort(grades->puzzles, grades->puzzle_count, sizeof *grades->puzzles, grades_costliest_first);
}

bool grades_load(struct grades *grades, const struct home *home, struct error *error)
{
    struct buffer text = {0};
    bool loaded = home_read_lines(home, GRADES_FILE, &text, error);
    grades_parse_lines(grades, &text);
    buffer_free(&text);
    struct save_list saves = saves_list(home, SAVES_FINISHED);
    for (size_t i = 0; i < saves.count; i++) {
        struct phrase key = grades_key(&saves.matches[i]);
        grades->ungraded += !grades_have(grades, key.text);
        for (size_t j = 0; j < grades->puzzle_count; j++)
            if (grades->puzzles[j].path == NULL && strcmp(grades->puzzles[j].match.key, key.text) == 0)
                grades->puzzles[j].path = memory_copy_text(saves.matches[i].path);
    }
    saves_free(&saves);
    size_t kept = 0;
    for (size_t i = 0; i < grades->puzzle_count; i++)
        if (grades->puzzles[i].path != NULL)
            grades->puzzles[kept++] = grades->puzzles[i];
    grades->puzzle_count = kept;
    return loaded;
}

void grades_free(struct grades *grades)
{
    for (size_t i = 0; i < grades->puzzle_count; i++)
        free(grades->puzzles[i].path);
    free(grades->puzzles);
    free(grades->matches);
    *grades = (struct grades){0};
}

struct grading {
    int choices;
    double accuracy_sum;
    struct mistake {
        size_t round, turn;
        float cost;
    } worst[PUZZLES_A_MATCH]; // costliest first
};

// Two puzzles from one round would give each other away.
static void grading_add_round(struct grading *grading, size_t round, struct review *review)
{
    for (size_t i = 0; i < review->choice_count; i++)
        grading->accuracy_sum += grade_accuracy(review->choices[i].played.cost);
    grading->choices += (int)review->choice_count;
    review_sort(review);
    if (review->choice_count == 0 || review->choices[0].grade < GRADE_SLIP)
        return;
    struct mistake mistake = {round, review->choices[0].turn, review->choices[0].played.cost};
    for (struct mistake *worst = grading->worst; worst < grading->worst + PUZZLES_A_MATCH; worst++)
        if (mistake.cost > worst->cost) {
            struct mistake lesser = *worst;
            *worst = mistake;
            mistake = lesser;
        }
}

// Only a match that one person played without undo says anything of that person.
static struct grading grading_of(const struct record *record, const atomic_bool *stop)
{
    struct grading grading = {0};
    uint8_t seat = record->assisted ? NO_SEAT : header_only_human(&record->header);
    for (size_t round = 0; seat != NO_SEAT && round < record->round_count; round++) {
        struct review review = {.skips_forced = true};
        review_round(&review, &grades_coach, &record->rounds[round], (uint8_t)(1U << seat), stop);
        grading_add_round(&grading, round, &review);
        review_free(&review);
    }
    return grading;
}

// A save that cannot be graded gets a line too, so that it is not tried again.
static json_t *grades_entry(const struct saved_match *save, const atomic_bool *stop, int *choices)
{
    struct reader *reader = record_load(save->path, &(struct error){""});
    struct grading grading = reader != NULL ? grading_of(&reader->record, stop) : (struct grading){0};
    enum game game = reader != NULL ? reader->record.header.rules.game : GAME_DRAW;
    reader_free(reader);
    json_t *mistakes = json_array();
    for (const struct mistake *worst = grading.worst; worst < grading.worst + PUZZLES_A_MATCH && worst->cost > 0;
         worst++)
        json_array_append_new(mistakes, json_pack("[iif]", (int)worst->round, (int)worst->turn, worst->cost));
    *choices += grading.choices;
    return json_pack("{si ss ss sI si sf so}", "version", GRADES_VERSION, "key", grades_key(save).text, "game",
                     game_infos[game].name, "time", (json_int_t)save->changed.tv_sec, "choices", grading.choices,
                     "accuracy", grading.accuracy_sum / fmax(grading.choices, 1), "mistakes", mistakes);
}

bool grades_catch_up(const struct home *home, const atomic_bool *stop, struct error *error)
{
    struct grades grades;
    struct save_list saves = saves_list(home, SAVES_FINISHED);
    bool kept = grades_load(&grades, home, error);
    int choices = 0;
    for (size_t i = 0; kept && i < saves.count && choices < CHOICES_AT_A_TIME; i++) {
        if (grades_have(&grades, grades_key(&saves.matches[i]).text))
            continue;
        json_t *entry = grades_entry(&saves.matches[i], stop, &choices);
        if (stop != NULL && atomic_load(stop)) {
            json_decref(entry);
            break;
        }
        kept = entry == NULL || home_add_line(home, GRADES_FILE, entry, error);
    }
    saves_free(&saves);
    grades_free(&grades);
    return kept;
}

bool grades_note_solved(const struct home *home, const struct puzzle *puzzle, struct error *error)
{
    return home_add_line(
        home, GRADES_FILE,
        json_pack("{si s[sii]}", "version", GRADES_VERSION, "solved", puzzle->match.key, puzzle->round, puzzle->turn),
        error);
}
