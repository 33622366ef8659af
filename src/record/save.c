#include "record/save.h"

#include "base/file.h"
#include "record/load.h"
#include "record/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <libutil.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool save_lock(struct save *save, int flags, struct error *error)
{
    save->fd = flopen(save->path, O_RDWR | O_CLOEXEC | O_NONBLOCK | flags, 0600);
    if (save->fd < 0 && errno == EWOULDBLOCK)
        return FAIL(error, "%s is in use by another copy of bones", save->path);
    return save->fd >= 0 || FAIL_ERRNO(error, "cannot open %s", save->path);
}

static bool save_name(struct save *save, const char *path, struct error *error)
{
    *save = (struct save){.fd = -1};
    return strlcpy(save->path, path, sizeof save->path) < sizeof save->path ||
           FAIL(error, "%.200s: the path is too long", path);
}

bool save_create(struct save *save, const char *path, bool *taken, struct error *error)
{
    struct stat status;
    *taken = false;
    if (!save_name(save, path, error))
        return false;
    buffer_add(&save->earlier, RECORD_PREAMBLE);
    bool is_output = strcmp(path, "-") == 0;
    save->is_stream = is_output || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
    if (save->is_stream) {
        save->fd = is_output ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_WRONLY | O_CLOEXEC);
        return save->fd >= 0 || FAIL_ERRNO(error, "cannot open %s", path);
    }
    if (!save_lock(save, O_CREAT, error)) {
        *taken = errno == EWOULDBLOCK;
        return false;
    }
    *taken = fstat(save->fd, &status) != 0 || status.st_size > 0;
    if (!*taken)
        return true;
    close(save->fd);
    save->fd = -1;
    return FAIL(error, "%s already exists; go on with it by \"bones resume\", or choose another name", path);
}

struct reader *save_open(struct save *save, const char *path, bool *torn, struct error *error)
{
    if (!save_name(save, path, error) || !save_lock(save, 0, error))
        return NULL;
    struct loader *loader = loader_open(path, true, error);
    struct reader *reader = loader ? loader_last(loader, &save->earlier, error) : NULL;
    *torn = reader != NULL && loader_was_torn(loader);
    loader_close(loader);
    // From now on the program writes this file, so a torn line must be known for one.
    if (reader != NULL && !reader->program_wrote)
        buffer_add(&save->earlier, "note " NOTE_WRITER " bones\n");
    save->stale = true;
    return reader;
}

// Adds to the file. Half a move is cut off again; if even that fails, the reader drops it as torn.
static bool save_append(struct save *save, const char *bytes, size_t length, struct error *error)
{
    off_t whole = lseek(save->fd, 0, SEEK_CUR);
    if (file_write_all(save->fd, bytes, length))
        return true;
    error_set_errno(error, "cannot write %s", save->path);
    save->stale = ftruncate(save->fd, whole) != 0 || lseek(save->fd, whole, SEEK_SET) != whole;
    return false;
}

// A new file has nothing to lose, so it is written in place, which spares the first frame a wait for the disk.
static bool save_write_whole(struct save *save, const struct buffer *text, struct error *error)
{
    struct buffer whole = {0};
    buffer_add_bytes(&whole, buffer_text(&save->earlier), save->earlier.length);
    buffer_add_bytes(&whole, buffer_text(text), text->length);
    int fd = -1;
    bool in_place = save->is_stream || (save->fd >= 0 && save->written == 0 && !save->stale);
    bool done = in_place ? save_append(save, whole.bytes, whole.length, error)
                         : file_replace(save->path, whole.bytes, whole.length, &fd, error);
    buffer_free(&whole);
    if (fd >= 0) {
        if (save->fd >= 0)
            close(save->fd);
        save->fd = fd;
    }
    return done;
}

bool save_write(struct save *save, const struct buffer *text, uint32_t revision, struct error *error)
{
    bool only_grew = save->written > 0 && revision == save->revision && !save->stale;
    if (only_grew ? !save_append(save, text->bytes + save->written, text->length - save->written, error)
                  : !save_write_whole(save, text, error))
        return false;
    save->written = text->length;
    save->revision = revision;
    save->stale = false;
    return true;
}

void save_close(struct save *save)
{
    if (save->fd >= 0)
        close(save->fd);
    save->fd = -1;
    buffer_free(&save->earlier);
}
