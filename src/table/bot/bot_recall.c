#include "table/bot/bot_recall.h"

#include "record/notation.h"
#include "record/writer.h"
#include "table/bot/bot.h"

uint32_t bot_recall_random(const struct record *record, uint8_t seat, uint64_t seed)
{
    int64_t number = bot_random(&(struct rng){seed});
    for (struct note_search note = {.kind = NOTE_RANDOM}; record_next_note(record, &note);)
        if (note.seat == seat)
            text_to_number(notation_word(&note.text).text, NOTE_RANDOM, 0, INT32_MAX, &number, NULL);
    return (uint32_t)number;
}

bool bot_recall_move(const struct player *player, const struct record *record, uint64_t seed, struct move *move,
                     struct buffer *comments, struct error *error)
{
    struct buffer text = {0};
    struct playback now;
    write_record(&text, record, record->round_count, record_last_round(record)->turn_count, &now);
    struct view view = playback_view(&now, now.known.position.turn);
    struct bot *bot = bot_new(player_command(player), bot_usual_clock, false);
    bot_begin(bot, view.seat, bot_recall_random(record, view.seat, seed));
    struct bot_reply reply = bot_ask(bot, &text, &view, error) ? bot_await(bot, NULL, error) : (struct bot_reply){0};
    if (reply.fault != FAULT_NONE)
        error_prefix(error, "%.200s gave no move: ", player_text(player));
    *move = reply.move;
    buffer_add(comments, buffer_text(&bot_words(bot)->comments));
    bot_free(bot);
    buffer_free(&text);
    return reply.answered;
}
