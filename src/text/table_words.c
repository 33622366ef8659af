#include "text/table_words.h"

#include "base/translate.h"
#include "text/explain.h"

void table_words_stage(const struct table_status *table, struct buffer *text)
{
    int open = table_status_open_seats(table), round = table->moment.round;
    if (table->stage == TABLE_DAMAGED)
        buffer_add(text, _("damaged"));
    else if (table->trouble.text[0] != '\0')
        buffer_add(text, _("paused"));
    else if (table->stage == TABLE_WAITING)
        buffer_printf(text, PLURAL("%d seat open", "%d seats open", open), open);
    else if (table->stage == TABLE_OVER)
        buffer_add(text, _("finished"));
    else if (table->turn == NO_SEAT)
        buffer_printf(text, _("round %d is over"), round);
    else
        buffer_printf(text, table->turn == table->you ? _("round %d, your turn") : _("round %d"), round);
}

void table_words_watchers(const struct table_status *table, struct buffer *text)
{
    if (table->watchers == 0)
        return;
    buffer_add(text, "; ");
    buffer_printf(text, PLURAL("%d watching", "%d watching", table->watchers), table->watchers);
}

void table_words_seats(const struct table_status *table, struct buffer *text)
{
    const char *comma = "";
    for (uint8_t seat = 0; seat < table->players; seat++)
        if (table->names[seat][0] != '\0') {
            buffer_add(text, comma);
            buffer_printf(text, table->away >> seat & 1 ? _("%s (away)") : "%s", table->names[seat]);
            comma = ", ";
        }
    table_words_watchers(table, text);
}

void table_words_terms(const struct table_status *table, struct buffer *text)
{
    buffer_printf(text, "%s; ", table->rules[0] != '\0' ? table->rules : _("usual rules"));
    if (table->timer_seconds == 0)
        buffer_add(text, _("no turn timer"));
    else // TRANSLATORS: a time, such as "2 min".
        buffer_printf(text, _("%s a turn"), timer_words(table->timer_seconds).text);
    buffer_printf(text, "; %s", table->aids ? _("hints and tracker allowed") : _("no hints or tracker"));
    if (table->seeded)
        buffer_printf(text, "; %s", _("seeded, so the host can know every hand"));
}

void table_words_row(const struct table_status *table, struct buffer *text)
{
    buffer_printf(text, "%s: ", table->name);
    if (table->stage != TABLE_DAMAGED) {
        buffer_printf(text, "%s, ", game_title(table->game));
        table_words_stage(table, text);
        buffer_add(text, ". ");
        table_words_seats(table, text);
        buffer_add(text, ". (");
        table_words_terms(table, text);
        buffer_add(text, table->trouble.text[0] != '\0' ? ") " : ")");
    }
    buffer_printf(text, "%s\n", table->trouble.text);
}

struct phrase table_words_waiting(int open_seats)
{
    return say(PLURAL("Waiting for %d more.", "Waiting for %d more.", open_seats), open_seats);
}

struct phrase timer_words(int32_t seconds)
{
    if (seconds % 60 != 0)
        return say(_("%d s"), seconds);
    if (seconds % 3600 != 0)
        return say(_("%d min"), seconds / 60);
    return say(seconds != 0 ? _("%d h") : _("none"), seconds / 3600);
}
