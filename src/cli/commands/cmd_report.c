#include "arena/merge.h"
#include "arena/report.h"
#include "base/memory.h"
#include "base/translate.h"
#include "base/user_text.h"
#include "cli/options/command.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE = 64 << 20 }; // far more than the joined files of a thousand shards

static bool report_read(const char *path, struct buffer *contents, struct error *error)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    if (file == NULL)
        return FAIL_ERRNO(error, "cannot read %s", path);
    char block[8192];
    for (size_t length; contents->length <= MAX_FILE && (length = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add_bytes(contents, block, length);
    bool done = !ferror(file) || FAIL_ERRNO(error, "cannot read %s", path);
    if (file != stdin)
        fclose(file);
    return done && (contents->length <= MAX_FILE || FAIL(error, "%s is too large to be a file of results", path));
}

static enum status report_run(const struct arguments *arguments)
{
    struct merge *merge = memory_allocate(1, sizeof *merge);
    for (size_t i = 0; i < arguments->operand_count; i++) {
        struct buffer contents = {0};
        struct error error;
        if (report_read(arguments->operands[i], &contents, &error))
            merge_add(merge, arguments->operands[i], buffer_text(&contents), contents.length);
        else
            buffer_printf(&merge->problems, "%s\n", error.text);
        buffer_free(&contents);
    }
    struct buffer gaps = {0};
    merge_list_gaps(merge, &gaps);
    text_print(stderr, buffer_text(&merge->problems));
    text_print(stderr, buffer_text(&gaps));
    bool sound = merge->problems.length == 0,
         done = sound && (gaps.length == 0 || arguments_have(arguments, "partial"));
    if (done) {
        merge_finish(merge);
        report_print(stdout, &merge->whole.terms, &merge->whole.tally, arguments_have(arguments, "json"));
    } else if (sound) {
        fputs(_("With --partial, bones report gives the result so far.\n"), stderr);
    }
    buffer_free(&gaps);
    merge_free(merge);
    free(merge);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command command_report = {
    .name = "report",
    .operands = "FILE...",
    .summary = N_("Print the result of a match's --out file, or of all its shards together."),
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = (const struct command_option[]){{"json", NULL, N_("print one JSON object")},
                                               {"partial", NULL, N_("go on though shards are missing or unfinished")},
                                               {0}},
    .run = report_run,
};
