// What stands between a wish and a request to the table: a reason why not, or a question.
#include "base/translate.h"
#include "table/game_model.h"

#include <time.h>

enum { SHORTEST_NIGHT_SECONDS = 4 * 3600 };

static bool game_model_refuse_shared(const struct scene *scene, enum request_kind kind, struct error *error)
{
    const struct table_status *table = scene->table;
    if (scene->trouble.text[0] != '\0' || table->you == NO_SEAT)
        return table->you == NO_SEAT ? FAIL(error, "A watcher cannot do that.")
                                     : FAIL(error, "That cannot be done now.");
    if ((kind == REQUEST_UNDO || kind == REQUEST_END) && table->proposal != PROPOSAL_NONE)
        return FAIL(error, "%s is still waiting for an answer.", table->names[table->proposer]);
    switch (kind) {
    case REQUEST_UNDO:
        return FAIL(error, "Only your last play can be taken back, and only until anybody moves or draws.");
    case REQUEST_STAND_IN:
        return FAIL(error, "Only the opener can call a stand-in, for someone who is away or has taken over a minute.");
    case REQUEST_CALL_OFF:
        return FAIL(error, "No stand-in is playing.");
    case REQUEST_END:
        return FAIL(error, "A match can end early only after a finished round.");
    case REQUEST_PLAY_ON:
        return FAIL(error, "The table has not stopped for the night.");
    case REQUEST_AGREE:
    case REQUEST_REFUSE:
        return FAIL(error, "Nobody is waiting for your answer.");
    default:
        return FAIL(error, "That cannot be done now.");
    }
}

bool game_model_check(const struct game_model *game, enum request_kind kind, struct error *error)
{
    const struct scene *scene = game_model_scene(game);
    if (scene_offers(scene, kind))
        return true;
    if (kind == REQUEST_REDO)
        return FAIL(error, "There is nothing to redo.");
    if (kind == REQUEST_REMATCH)
        return FAIL(error, "A rematch is for when the match is over.");
    if (scene->shared)
        return game_model_refuse_shared(scene, kind, error);
    if (kind == REQUEST_UNDO)
        return FAIL(error, scene->is_contest
                               ? N_("The daily deal has no undo.")
                               : N_("Undo takes back a choice of yours in this round, against computers."));
    return kind >= REQUEST_STAND_IN ? FAIL(error, "That is for a shared table.")
                                    : FAIL(error, "That cannot be done now.");
}

struct phrase game_model_question(const struct game_model *game, enum request_kind kind)
{
    const struct table_status *table = game_model_scene(game)->table;
    if (table == NULL)
        return (struct phrase){""};
    switch (kind) {
    case REQUEST_UNDO:
        return say(_("Ask the others to let you take back your move?"));
    case REQUEST_REMATCH:
        return table->stage == TABLE_OVER ? say(_("Start a rematch for everybody?")) : (struct phrase){""};
    case REQUEST_STAND_IN:
        return say(table->away >> table->turn & 1
                       ? _("Let a computer play for %s until they are back? Its moves will stand.")
                       : _("Let a computer play this turn for %s? Its move will stand."),
                   table->names[table->turn]);
    case REQUEST_END:
        return say(_("End the match with the scores after round %d, if the others agree? The result will count."),
                   table->moment.round - (table->turn != NO_SEAT));
    default:
        return (struct phrase){""};
    }
}

bool game_model_has_stopped(const struct game_model *game)
{
    const struct table_status *table = game_model_scene(game)->table;
    return table != NULL && table_status_has_stopped(table) && game_model_stage(game) == GAME_STAGE_ROUND_OVER &&
           game_model_view(game).position->round == table->moment.round;
}

bool game_model_is_rested(const struct game_model *game)
{
    return time(NULL) - game_model_scene(game)->table->since >= SHORTEST_NIGHT_SECONDS;
}
