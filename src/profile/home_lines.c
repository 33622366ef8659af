#include "profile/home_lines.h"

#include "base/file.h"
#include "base/json_lines.h"

#include <errno.h>
#include <unistd.h>

enum { GUEST_FILE_BYTES = 4 << 20 };

bool home_add_line(const struct home *home, const char *file, json_t *object, struct error *error)
{
    char path[PATH_MAX];
    if (file_join(path, sizeof path, home->state, file, error) && file_make_folder(home->state, error))
        return json_line_append_once(path, object, home->guest ? GUEST_FILE_BYTES : SIZE_MAX, error);
    json_decref(object);
    return false;
}

bool home_read_lines(const struct home *home, const char *file, struct buffer *text, struct error *error)
{
    char path[PATH_MAX];
    return file_join(path, sizeof path, home->state, file, error) &&
           ((access(path, F_OK) != 0 && errno == ENOENT) || file_read(path, text, error));
}
