#include "table/bot/bot_engine.h"

#include "ai/ai.h"
#include "base/translate.h"
#include "record/notation.h"

#include <ctype.h>
#include <string.h>

bool bot_engine_open(struct bot_engine *engine, const char *player, struct error *error)
{
    *engine = (struct bot_engine){.rng = {rng_system_seed()}};
    if (!player_parse_built_in(player, &engine->player, error))
        return false;
    engine->reader = reader_new(false);
    return true;
}

void bot_engine_close(struct bot_engine *engine)
{
    reader_free(engine->reader);
}

// On a busy machine a thinker waits for a core: once before it reads `go`, and once more when its time is up. Those
// waits do not shrink with the time allowed.
uint32_t bot_engine_thinking_ms(int32_t go_ms)
{
    enum { WAITS_MS = 50 };
    int32_t ms = (go_ms - WAITS_MS) / 3 * 2;
    return ms < 1 ? 1 : (uint32_t)ms;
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

    struct player player = engine->player;
    uint32_t allowed = bot_engine_thinking_ms(ms);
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

    bool greeted = engine->reader->stage != STAGE_NOTHING;
    if (!reader_hear(engine->reader, line, error))
        return false;
    if (!greeted && engine->reader->stage != STAGE_NOTHING)
        buffer_printf(said, "ready %s\n", player_text(&engine->player));
    return true;
}
