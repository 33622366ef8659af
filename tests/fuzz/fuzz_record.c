// Records and views. One that is accepted must also be fit to resume, tell, draw and play on from.
#include "ai/ai.h"
#include "fuzz/positions.h"
#include "layout/layout.h"
#include "layout/layout_family.h"
#include "record/censor.h"
#include "record/load.h"
#include "record/writer.h"
#include "table/table.h"
#include "text/family_text.h"
#include "text/sheets.h"

static struct reader *read_back(const struct buffer *match)
{
    struct buffer text = {0};
    struct error error;
    buffer_printf(&text, RECORD_PREAMBLE "%s", match->bytes);
    FILE *stream = fmemopen(text.bytes, text.length, "r");
    struct loader *loader = loader_from_stream(stream, "written", true);
    struct reader *reader = loader_last(loader, NULL, &error);
    REQUIRE(reader != NULL, error.text);
    loader_close(loader);
    fclose(stream);
    buffer_free(&text);
    return reader;
}

static void restore(struct table *table, const struct record *record)
{
    const struct round_record *last = record_last_round(record);
    table_restore(table, record, record->round_count, last != NULL ? last->turn_count : 0);
}

// The restored table's text must read back to the same text, and a seat's view of it must be accepted.
static void resume(const struct record *record)
{
    struct table *first = memory_allocate(2, sizeof *first), *second = first + 1;
    restore(first, record);
    struct reader *again = read_back(&first->text);
    restore(second, &again->record);
    REQUIRE(strcmp(first->text.bytes, second->text.bytes) == 0, second->text.bytes);
    reader_free(again);

    struct censor censor = {.seat = (uint8_t)(first->history.count % record->header.rules.players)};
    struct buffer view = {0};
    censor_catch_up(&censor, first->text.bytes, first->text.length, &view);
    reader_free(read_back(&view));
    censor_free(&censor);
    buffer_free(&view);
    table_free(first);
    table_free(second);
    free(first);
}

static void tell(const struct reader *reader)
{
    const struct record *record = &reader->record;
    const struct round_record *round = record_last_round(record);
    const struct position *position = reader_position(reader);
    struct naming naming;
    struct buffer text = {0};
    naming_make(&naming, &record->header, record->you);
    sheet_log(&naming, record, round, round->turn_count, &text);
    sheet_scores(&naming, record, position, 80, &text);
    say_next(&text, narrate_progress(position, ", "));
    for (int brevity = 0; brevity <= NARRATE_BRIEFEST; brevity++)
        narrate_news(&naming, &reader->now, record->you, brevity, &text);
    struct view view = playback_view(&reader->now, position->turn);
    if (position->phase == PHASE_PLAYING && playback_knows_hand(&reader->now, position->turn))
        say_next(&text, family_text(&position->rules)->duty(&view));
    family_text(&position->rules)->table(&naming, position, &text);
    if (round->ending != ENDING_NONE)
        narrate_outcome(&naming, &reader->now, &text);
    if (position->phase == PHASE_OVER)
        say_next(&text, narrate_result(&naming, position));
    fuzz_show(&text);
}

static void lay_out(const struct history *history)
{
    struct layout *layout = layout_new();
    struct layout_size size = {.cols = 80, .rows = 24};
    const struct picture *picture = layout_picture(layout, history, size);
    for (uint8_t i = 0; i < picture->count; i++) {
        struct rect cells = picture->pieces[i].cells;
        REQUIRE(cells.col >= 0 && cells.col + cells.width <= size.cols, "a bone is off the table");
        REQUIRE(cells.row >= 0 && cells.row + cells.height <= size.rows, "a bone is off the table");
    }
    layout_free(layout);
}

static void play_on(const struct reader *reader)
{
    const struct position *position = reader_position(reader);
    if (position->phase != PHASE_PLAYING || !playback_knows_hand(&reader->now, position->turn))
        return;
    struct view view = playback_view(&reader->now, position->turn);
    struct move_list legal;
    position_moves(position, view.hand, &legal);
    // Only a search plays on to the end of the round, which a position that cannot be would upset.
    struct player player = {.kind = reader->stage == STAGE_POSITION ? PLAYER_STRONG : PLAYER_STEADY, .playouts = 4};
    struct move move = ai_choose(&player, &view, &legal, &(struct rng){1}, NULL);
    positions_require_legal(position, view.hand, move);
}

static void use(const struct reader *reader)
{
    if (!reader->record.is_view)
        resume(&reader->record);
    if (reader->stage == STAGE_POSITION)
        play_on(reader);
    if (reader->stage != STAGE_PLAY || reader->record.round_count == 0)
        return;
    tell(reader);
    lay_out(&reader->now.history);
    play_on(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    FILE *stream = fmemopen(text, size, "r");
    struct loader *loader = loader_from_stream(stream, "input", true);
    struct error error = {""};
    enum load_result result;
    while ((result = loader_next(loader, &error)) == LOAD_MATCH)
        use(loader_reader(loader));
    if (result == LOAD_FAILED)
        fuzz_require_reason(&error);
    loader_close(loader);
    fclose(stream);
    free(text);
    return 0;
}
