#include "cli/sitting.h"
#include "record/load.h"
#include "text/sheets.h"
#include "tui/screens/play/replay.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void replay_print(const struct reader *reader)
{
    const struct record *record = &reader->record;
    struct naming naming;
    naming_make(&naming, &record->header, record->you);
    struct buffer text = {0};
    for (size_t i = 0; i < record->round_count; i++) {
        buffer_printf(&text, "%s, round %d\n", game_infos[record->header.rules.game].title,
                      record->rounds[i].before.round + 1);
        sheet_log(&naming, &record->rounds[i], record->rounds[i].turn_count, &text);
        buffer_add(&text, "\n");
    }
    sheet_scores(&naming, record, reader_position(reader), 0, &text);
    text_print(stdout, buffer_text(&text));
    buffer_free(&text);
}

static bool replay_show(const struct sitting *sitting, const struct reader *reader, struct error *error)
{
    const struct record *record = &reader->record;
    if (record->round_count == 0)
        return FAIL(error, "that match has no round to replay");
    if (sitting->plain) {
        replay_print(reader);
        return true;
    }
    struct terminal *terminal = terminal_open(&sitting->config.settings, error);
    if (terminal == NULL)
        return false;
    replay_run(terminal, &sitting->config.settings, record, (struct replay_range){.round_count = record->round_count},
               &sitting->setup);
    terminal_close(terminal);
    return true;
}

// The record came on standard input, so the keys must come from the terminal itself.
static void replay_take_keyboard(struct sitting *sitting, const struct arguments *arguments)
{
    int keyboard = isatty(STDOUT_FILENO) ? open("/dev/tty", O_RDWR | O_CLOEXEC) : -1;
    if (keyboard < 0)
        return;
    dup2(keyboard, STDIN_FILENO);
    close(keyboard);
    sitting->plain = arguments_have(arguments, "plain") || !terminal_is_usable();
}

static bool replay_file(struct sitting *sitting, const struct arguments *arguments, int64_t wanted, struct error *error)
{
    const char *path = arguments->operands[0];
    struct loader *loader = loader_open(path, true, error);
    enum load_result result = loader ? LOAD_MATCH : LOAD_FAILED;
    int64_t count = 0;
    while (result == LOAD_MATCH && (wanted == 0 || count < wanted))
        count += (result = loader_next(loader, error)) == LOAD_MATCH;
    bool found = result != LOAD_FAILED &&
                 (count >= wanted || FAIL(error, "%s holds only %d match%s", path, (int)count, count == 1 ? "" : "es"));
    if (found && strcmp(path, "-") == 0)
        replay_take_keyboard(sitting, arguments);
    bool shown = found && replay_show(sitting, loader_reader(loader), error);
    loader_close(loader);
    return shown;
}

static enum status replay_command_run(const struct arguments *arguments)
{
    struct error error;
    int64_t wanted = 0;
    if (!arguments_number(arguments, "match", 1, INT32_MAX, &wanted, &error))
        return command_misused(arguments, &error);
    struct sitting sitting;
    enum status status = sitting_begin(&sitting, arguments);
    if (status != STATUS_DONE)
        return status;
    status = replay_file(&sitting, arguments, wanted, &error) ? STATUS_DONE : command_failed(&error);
    sitting_end(&sitting);
    return status;
}

const struct command command_replay = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Step through a record on screen.",
    .details = "Without a terminal, or with --plain, it prints every move in words.",
    .least_operands = 1,
    .most_operands = 1,
    .options = (const struct command_option[]){{"match", "N", "the file's Nth match, instead of its last"},
                                               SITTING_OPTIONS,
                                               {0}},
    .run = replay_command_run,
};
