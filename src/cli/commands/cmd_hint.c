#include "base/memory.h"
#include "base/translate.h"
#include "cli/options/coach_options.h"
#include "cli/options/record_file.h"
#include "plain/plain_review.h"

#include <stdlib.h>

static bool hint_check_turn(const struct reader *reader, const char *path, struct error *error)
{
    const struct position *position = reader_position(reader);
    if (position->phase == PHASE_OVER)
        return FAIL(error, "%s: the match is over; \"bones review\" grades its moves", path);
    if (reader->stage == STAGE_LEAD)
        return FAIL(error, "%s: it does not say who leads; add a line such as \"lead 1\"", path);
    if (position->phase != PHASE_PLAYING || reader->stage < STAGE_PLAY)
        return FAIL(error, "%s: no round is in play, so nobody has a move to make", path);
    if (!playback_knows_hand(&reader->now, position->turn))
        return FAIL(error, "%s: seat %d is to play, and this view does not show its hand", path, position->turn + 1);
    return true;
}

static void hint_print_json(const struct header *header, const struct view *view, const struct advice *advice)
{
    json_t *moves = json_array();
    for (uint16_t i = 0; i < advice->count; i++)
        json_array_append_new(moves, coach_options_move_json(header, view->seat, &advice->moves[i]));
    coach_options_print_json(json_pack("{s:i, s:o}", "seat", view->seat + 1, "moves", moves));
}

static void hint_print_table(const struct header *header, const struct view *view, const struct advice *advice)
{
    struct buffer holding = {0};
    coach_text_holding(header, view, &holding);
    text_print(stdout, buffer_text(&holding));
    buffer_free(&holding);
    printf("\n\n%-14s %7s %6s %6s  %s\n", _("move"), _("points"), _("round"), _("match"), _("why"));
    for (uint16_t i = 0; i < advice->count; i++) {
        const struct advised_move *advised = &advice->moves[i];
        printf("%-14s %+7.1f %5.0f%% %5.0f%%  ", move_name(&view->position->rules, advised->move).text, advised->value,
               advised->win * 100, advised->match * 100);
        plain_review_reasons(header, view->seat, advised);
    }
}

static enum status hint_run(const struct arguments *arguments)
{
    struct error error;
    struct player player;
    uint64_t seed = 0;
    if (!coach_options_player(arguments, "master", &player, &error) || !arguments_seed(arguments, &seed, &error))
        return command_misused(arguments, &error);
    struct reader *reader = record_file_load(arguments->operands[0], &error);
    if (reader == NULL)
        return command_failed(&error);
    bool ok = hint_check_turn(reader, arguments->operands[0], &error);
    if (ok) {
        struct view view = playback_view(&reader->now, reader_position(reader)->turn);
        struct advice *advice = memory_allocate(1, sizeof *advice);
        struct rng rng = rng_stream(seed, 0);
        coach_advise(&player, &view, &rng, NULL, advice);
        (arguments_have(arguments, "json") ? hint_print_json : hint_print_table)(&reader->record.header, &view, advice);
        free(advice);
    }
    reader_free(reader);
    return ok ? STATUS_DONE : command_failed(&error);
}

const struct command command_hint = {
    .name = "hint",
    .operands = "FILE",
    .summary = N_("Rank the moves of the seat to play, from what that seat can see."),
    .details = N_("FILE is a record; a view, which has only the bones that you saw; or a position, with no moves:\n\n"
                  "  game partners\n  players 4\n  position\n  hand 1 6-5 5-3 5-2 6-6\n  ends 5 6\n"
                  "  down 5-4 4-4 4-1 1-1 1-0 0-0 0-2 2-2 2-3 3-3 3-6\n  held 4 4 5 4\n  passed 3 0 1\n\n"
                  "For each move: the points you can expect to gain on the others by the end of the round,\n"
                  "your chances to win the round and the match, and what matters most about it."),
    .least_operands = 1,
    .most_operands = 1,
    .options = (const struct command_option[]){{"player", "PLAYER", N_("who advises (default: master)")},
                                               {"seed", "N", N_("for the deals that it imagines (default: 0)")},
                                               {"json", NULL, N_("print one JSON object")},
                                               {0}},
    .run = hint_run,
};
