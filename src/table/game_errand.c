// Requests of the game model that take several moves.
#include "ai/facts/longest_train.h"
#include "table/game_model.h"
#include "text/refusal_text.h"

#include <string.h>

static size_t errand_turns(const struct game_model *game)
{
    return game_model_view(game).history->count;
}

static void errand_send(struct game_model *game, struct move move)
{
    game->errand.turns = errand_turns(game);
    game_model_move(game, move);
}

// The next bone on this person's own train, or after the last a stop. False if that is not legal.
static bool errand_lay_next(struct game_model *game)
{
    struct errand *errand = &game->errand;
    struct view view = game_model_view(game);
    struct move move = {.kind = MOVE_STOP};
    if (errand->laid < errand->count)
        move = move_play(errand->bones[errand->laid++], view.position->shows[view.seat], view.seat);
    if (!longest_train_is_due(view.position) || move_list_find(&game->legal, move) < 0)
        return false;
    errand_send(game, move);
    return true;
}

bool game_model_draw_on(struct game_model *game, struct error *error)
{
    struct view view = game_model_view(game);
    struct move draw = {.kind = MOVE_DRAW};
    if (!game_model_check_turn(game, error))
        return false;
    if (move_list_find(&game->legal, draw) < 0)
        return error != NULL && move_check(view.position, view.hand, &draw, error);
    game->errand.kind = ERRAND_DRAW;
    errand_send(game, draw);
    return true;
}

bool game_model_lay_train(struct game_model *game, const uint8_t *bones, uint8_t count, struct error *error)
{
    if (!game_model_check_turn(game, error))
        return false;
    if (!rules_have_trains(&game_model_view(game).position->rules) ||
        !longest_train_is_due(game_model_view(game).position))
        return FAIL(error, "A whole train is laid only in the opening turn of Mexican Train.");
    if (count == 0)
        return FAIL(error, "No train is lined up in your hand.");
    game->errand = (struct errand){.kind = ERRAND_TRAIN, .count = count};
    memcpy(game->errand.bones, bones, count);
    return errand_lay_next(game);
}

bool game_model_go_on(struct game_model *game)
{
    struct errand *errand = &game->errand;
    if (errand->kind == ERRAND_NONE || !scene_is_ready(game_model_scene(game)) || errand_turns(game) == errand->turns)
        return false;
    struct view view = game_model_view(game);
    bool has_turn = view.position->phase == PHASE_PLAYING && view.position->turn == view.seat;
    if (has_turn && !game->own_turn)
        return false;
    if (has_turn && errand->kind == ERRAND_TRAIN && errand_lay_next(game))
        return true;
    if (has_turn && errand->kind == ERRAND_DRAW && game->legal.moves[0].kind == MOVE_DRAW) {
        errand_send(game, game->legal.moves[0]);
        return true;
    }
    errand->kind = ERRAND_NONE;
    return false;
}
