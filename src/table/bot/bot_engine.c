#include "table/bot/bot_engine.h"

#include "ai/ai.h"
#include "base/translate.h"
#include "record/notation.h"
#include "record/statement.h"

#include <ctype.h>
#include <string.h>

bool bot_engine_open(struct bot_engine *engine, const char *player, struct error *error)
{
    *engine = (struct bot_engine){.rng = {rng_system_seed()}};
    if (!player_parse(player, &engine->player, error))
        return false;
    if (engine->player.kind == PLAYER_ORACLE)
        return FAIL(error, "oracle sees every bone, and a bot is sent only its own");
    if (engine->player.kind == PLAYER_HUMAN || engine->player.kind == PLAYER_EXEC)
        return FAIL(error, "the engine serves a built-in player: random, greedy, steady, strong, master or flat");
    engine->reader = reader_new(false);
    return true;
}

void bot_engine_close(struct bot_engine *engine)
{
    reader_free(engine->reader);
}

static bool bot_engine_go(struct bot_engine *engine, const char *text, struct buffer *said, struct error *error)
{
    int32_t ms = 0;
    if (!notation_number(&text, N_("the time after \"go\""), 0, INT32_MAX, &ms, error))
        return false;
    const struct reader *reader = engine->reader;
    const struct position *position = reader_position(reader);
    if (reader->stage != STAGE_PLAY || position->phase != PHASE_PLAYING ||
        !playback_knows_hand(&reader->now, position->turn) ||
        (reader->record.is_view && reader->record.you != position->turn))
        return FAIL(error, "\"go\" came when it was not this seat's turn");

    // A third of the time is kept back for the pipe and a busy machine.
    struct player player = engine->player;
    uint32_t allowed = ms < 6 ? 1 : (uint32_t)ms / 3 * 2 - 2;
    if (player_searches(&player) && (player.ms == 0 || player.ms > allowed))
        player.ms = allowed;
    struct view view = playback_view(&reader->now, position->turn);
    struct move_list legal;
    position_moves(position, view.hand, &legal);
    struct move move = legal.count == 1 ? legal.moves[0] : ai_choose(&player, &view, &legal, &engine->rng, NULL);
    buffer_printf(said, "%s\n", move_name(&position->rules, move).text);
    return true;
}

bool bot_engine_hear(struct bot_engine *engine, const char *line, struct buffer *said, struct error *error)
{
    const char *rest = line;
    struct word word = notation_word(&rest);
    if (strcmp(word.text, "go") == 0)
        return bot_engine_go(engine, rest, said, error);
    if (strcmp(word.text, "random") == 0)
        return text_to_seed(notation_word(&rest).text, &engine->rng.state, error);
    engine->done = strcmp(word.text, "quit") == 0;
    if (!statement_bears_on_play(line))
        return true; // the reader would refuse a line that a later host may add
    bool greeted = engine->reader->stage != STAGE_NOTHING;
    if (!reader_line(engine->reader, line, error))
        return false;
    if (!greeted)
        buffer_printf(said, "ready %s\n", player_text(&engine->player));
    return true;
}
