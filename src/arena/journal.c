#include "arena/journal.h"

#include "base/file.h"
#include "base/memory.h"
#include "record/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libutil.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_ADDED = 32768 };

// Opens a file without changing what it holds.
static bool journal_open_file(struct journal_file *file, bool resume, int64_t *size, struct error *error)
{
    struct stat status = {0};
    *size = 0;
    if (file->path == NULL)
        return true;
    bool standard = strcmp(file->path, "-") == 0;
    bool missing = !standard && lstat(file->path, &status) != 0;
    file->is_stream = standard || (stat(file->path, &status) == 0 && !S_ISREG(status.st_mode));
    file->fd = standard          ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
               : file->is_stream ? open(file->path, O_WRONLY | O_CLOEXEC)
                                 : flopen(file->path, O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0666);
    if (file->fd < 0 && errno == EWOULDBLOCK)
        return FAIL(error, "%s is in use: another run is writing it, or it is named twice", file->path);
    if (file->fd < 0 || fstat(file->fd, &status) != 0)
        return FAIL_ERRNO(error, "cannot write %s", file->path);
    if (file->is_stream)
        return !resume || FAIL(error, "--resume needs plain files, and %s is not one", file->path);
    *size = status.st_size;
    file->is_new = missing && *size == 0;
    return *size == 0 || resume ||
           FAIL(error, "%s already exists; go on with it by --resume, or name another file", file->path);
}

static bool journal_accept(const struct journal_options *options, const struct results *found, struct results *results,
                           struct error *error)
{
    struct terms *terms = &results->terms;
    if (!options->seed_given)
        terms->seed = found->terms.seed;
    if (!results_agree(&found->terms, terms, error)) {
        error_prefix(error, "it is from a run with other settings: ");
        return false;
    }
    if (found->terms.shard != terms->shard)
        return FAIL(error, "it is shard %d, not shard %d", found->terms.shard + 1, terms->shard + 1);
    if (found->tally.deals > terms_share(terms))
        return FAIL(error, "it already holds %" PRId64 " %s, more than are asked for", found->tally.deals,
                    terms_unit(terms, found->tally.deals));
    bool had_records = found->records_length != NO_RECORDS;
    if (found->tally.deals > 0 && had_records != (options->records_path != NULL))
        return FAIL(error, had_records ? "its run keeps records; give the same --records again"
                                       : "its run kept no records, so --records would lack the games so far");
    results->tally = found->tally;
    if (found->tally.deals > 0)
        results->records_length = found->records_length;
    return true;
}

static bool journal_resume(const struct journal_options *options, struct results *results, struct error *error)
{
    struct buffer text = {0};
    struct results *found = memory_allocate(1, sizeof *found);
    bool done = file_read(options->out_path, &text, error);
    const char *next = buffer_text(&text), *end = next + text.length;
    size_t line = 0;
    if (done && !results_parse(&next, end, found, &line, error)) {
        error_prefix(error, "%s:%zu: ", options->out_path, line);
        done = false;
    } else if (done) {
        done = next == end ? journal_accept(options, found, results, error) : FAIL(error, "it holds several runs");
        if (!done)
            error_prefix(error, "cannot resume %s: ", options->out_path);
    }
    buffer_free(&text);
    free(found);
    return done;
}

// The records open with the run's id, so that no other file is ever cut.
struct preamble {
    char text[80];
};

static struct preamble journal_preamble(const struct terms *terms)
{
    struct preamble preamble;
    snprintf(preamble.text, sizeof preamble.text, RECORD_PREAMBLE "note run %s\n", results_run_id(terms).text);
    return preamble;
}

static bool journal_check_records(const struct journal_file *records, int64_t size, const struct results *results,
                                  struct error *error)
{
    struct preamble wanted = journal_preamble(&results->terms), found;
    size_t length = strnlen(wanted.text, size < (int64_t)sizeof wanted.text ? (size_t)size : sizeof wanted.text);
    if (length > 0 &&
        (pread(records->fd, found.text, length, 0) != (ssize_t)length || memcmp(found.text, wanted.text, length) != 0))
        return FAIL(error, "cannot resume: %s does not hold this run's records", records->path);
    return size >= results->records_length ||
           FAIL(error, "cannot resume: %s lacks games that the results count", records->path);
}

static bool journal_rewrite(struct journal *journal, struct results *results, struct error *error)
{
    struct journal_file *out = &journal->out;
    struct buffer text = {0};
    results_write(&text, results);
    int old = out->fd;
    bool done = out->is_stream ? file_write_all(out->fd, text.bytes, text.length) ||
                                     FAIL_ERRNO(error, "cannot write %s", out->path)
                               : file_replace(out->path, text.bytes, text.length, &out->fd, error);
    if (out->fd != old)
        close(old);
    journal->added = 0;
    buffer_free(&text);
    return done;
}

static bool journal_begin(struct journal *journal, struct results *results, struct error *error)
{
    const struct journal_file *records = &journal->records;
    if (journal->out.fd >= 0 && !journal->out.is_stream && !journal_rewrite(journal, results, error))
        return false;
    if (records->fd < 0)
        return true;
    if (!records->is_stream && ftruncate(records->fd, results->records_length) != 0)
        return FAIL_ERRNO(error, "cannot write %s", records->path);
    struct preamble preamble = journal_preamble(&results->terms);
    return results->records_length > 0 ||
           journal_add_records(journal, results, preamble.text, strlen(preamble.text), error);
}

// Done under the locks, so that no other run's file goes.
static void journal_remove_new_files(const struct journal *journal)
{
    if (journal->out.is_new)
        unlink(journal->out.path);
    if (journal->records.is_new)
        unlink(journal->records.path);
}

bool journal_open(struct journal *journal, const struct journal_options *options, struct results *results,
                  struct error *error)
{
    *journal = (struct journal){.out = {.path = options->out_path, .fd = -1},
                                .records = {.path = options->records_path, .fd = -1}};
    results->records_length = options->records_path != NULL ? 0 : NO_RECORDS;
    int64_t out_size = 0, records_size = 0;
    bool done = journal_open_file(&journal->out, options->resume, &out_size, error) &&
                (out_size == 0 || journal_resume(options, results, error)) &&
                journal_open_file(&journal->records, options->resume, &records_size, error);
    // The result file is always written first, so records without one belong to results that have been lost.
    if (done && out_size == 0 && records_size > 0)
        done = FAIL(error, "cannot resume: %s holds games, but %s holds no results", options->records_path,
                    options->out_path);
    done = done && journal_check_records(&journal->records, records_size, results, error) &&
           journal_begin(journal, results, error);
    if (!done) {
        journal_remove_new_files(journal);
        journal_close(journal);
    }
    return done;
}

bool journal_add_records(struct journal *journal, struct results *results, const char *text, size_t length,
                         struct error *error)
{
    if (journal->records.fd < 0)
        return true;
    if (!file_write_all(journal->records.fd, text, length))
        return FAIL_ERRNO(error, "cannot write %s", journal->records.path);
    results->records_length += (int64_t)length;
    return true;
}

bool journal_keep(struct journal *journal, struct results *results, bool last, struct error *error)
{
    if (journal->out.fd < 0 || (journal->out.is_stream && !last))
        return true;
    // So that even after a power cut the totals never count a game that the records lack.
    if (journal->records.fd >= 0 && !journal->records.is_stream && fsync(journal->records.fd) != 0)
        return FAIL_ERRNO(error, "cannot write %s", journal->records.path);
    if (last || journal->added > MAX_ADDED)
        return journal_rewrite(journal, results, error);
    struct buffer text = {0};
    results_write_totals(&text, results);
    bool done = file_write_all(journal->out.fd, text.bytes, text.length) ||
                FAIL_ERRNO(error, "cannot write %s", journal->out.path);
    journal->added += text.length;
    buffer_free(&text);
    return done;
}

void journal_close(struct journal *journal)
{
    if (journal->out.fd >= 0)
        close(journal->out.fd);
    if (journal->records.fd >= 0)
        close(journal->records.fd);
    journal->out.fd = journal->records.fd = -1;
}
