// Reading records and views into a match, and writing it down.
#include "api/api_match.h"

#include "base/lines.h"
#include "record/censor.h"
#include "record/load.h"
#include "record/writer.h"

// Until it is finished, a reader has no position while it reads a header or a deal.
static void api_mirror_reader(bones_match *match, bool is_finished)
{
    const struct reader *reader = match->reader;
    match->origin = API_EMPTY;
    match->legal.count = 0;
    if (!is_finished && reader->stage != STAGE_PLAY)
        return;
    match->origin = reader->record.is_view ? API_VIEWED : API_FOLLOWED;
    match->seeded = reader->record.header.seeded;
    match->seed = reader->record.header.seed;
    api_copy_playback(&match->now, &reader->now);
    api_list_moves(match);
}

int bones_load(bones_match *match, const char *path, int number)
{
    if (number < 0)
        return API_FAIL(match, "matches count from 1, so there is no match %d", number);
    if (setjmp(api_rescue) != 0)
        return api_ran_out(match);
    struct reader *reader = record_load_match(path, number, &match->error);
    if (reader == NULL)
        return -1;
    api_clear(match);
    match->reader = reader;
    api_mirror_reader(match, true);
    return 0;
}

int bones_follow(bones_match *match, const char *lines)
{
    if (setjmp(api_rescue) != 0)
        return api_ran_out(match);
    if (match->reader == NULL) {
        api_clear(match);
        match->reader = reader_new(true);
    }
    struct buffer copy = {0};
    bool sound = true;
    for (struct lines line = lines_of_text(lines); sound && lines_next(&line);) {
        line.length -= line.length > 0 && line.text[line.length - 1] == '\r';
        sound = reader_hear(match->reader, lines_copy(&line, &copy), &match->error);
    }
    if (sound) {
        api_mirror_reader(match, false);
    } else {
        error_prefix(&match->error, "\"%.60s\": ", copy.bytes);
        api_clear(match);
    }
    buffer_free(&copy);
    return sound ? 0 : -1;
}

void api_update_record(bones_match *match)
{
    struct record *record = &match->record;
    const struct position *position = api_position(match);
    if (match->reader != NULL) {
        record_copy(record, &match->reader->record);
        reader_free(match->reader);
        match->reader = NULL;
        match->origin = API_DEALT;
        return;
    }
    if (record->header.rules.players == 0)
        record->header = (struct header){.rules = position->rules, .seeded = match->seeded, .seed = match->seed};
    if (position->round == 0)
        return;
    if (record->round_count == 0 || record_last_round(record)->before.round + 1 != position->round)
        record_add_round(record, &(struct round_record){.before = match->before, .sealed.deal = match->deal});
    for (size_t i = record_last_round(record)->turn_count; i < match->now.history.count; i++) {
        struct turn turn = match->now.history.turns[i];
        turn.move = referee_recall(&match->now.known, turn.move);
        record_add_turn(record, turn);
    }
}

static bool api_write_record(bones_match *match)
{
    if (match->origin == API_DEALT)
        api_update_record(match);
    const struct record *record = match->reader != NULL ? &match->reader->record : &match->record;
    const struct round_record *last = record_last_round(record);
    if (match->origin == API_GUESSED)
        return FAIL(&match->error, "its hidden bones were guessed, so no record leads to it");
    if (last == NULL && api_position(match)->phase == PHASE_PLAYING)
        return FAIL(&match->error, "it is a position, with no deal and no moves");
    struct buffer whole = {0};
    struct playback end;
    buffer_truncate(&match->text, 0);
    buffer_add(&match->text, RECORD_PREAMBLE);
    write_record(record->is_view ? &whole : &match->text, record, record->round_count,
                 last != NULL ? last->turn_count : 0, &end);
    struct censor censor = {.seat = record->you};
    censor_catch_up(&censor, buffer_text(&whole), whole.length, &match->text);
    censor_free(&censor);
    buffer_free(&whole);
    return true;
}

const char *bones_record(bones_match *match)
{
    if (setjmp(api_rescue) != 0) {
        api_ran_out(match);
        return NULL;
    }
    return api_is_filled(match, &match->error) && api_write_record(match) ? match->text.bytes : NULL;
}
