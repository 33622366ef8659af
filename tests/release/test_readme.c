// Runs the README's examples, which are the lines that start with "bones" in its sh blocks, in order and in one home.
#include "support/pty.h"
#include "support/suite.h"

#include <stdlib.h>

// A screen counts once its line of keys is drawn.
static bool has_ended_or_awaits_keys(struct pty *pty, const char *what)
{
    (void)what;
    return pty->ended || (pty->alternate_screen &&
                          (pty_shows(pty, "? help") || pty_shows(pty, "q ") || pty_shows(pty, "Enter close")));
}

static void assert_example_works(const char *example)
{
    struct pty *pty = pty_start(80, 24, "exec %s", example);
    pty_wait_until(pty, has_ended_or_awaits_keys, example);
    if (!pty->ended)
        pty_send(pty, "\003");
    int status = pty_wait_exit(pty);
    ck_assert_msg(status == 0, "status %d from %s\n%s", status, example, pty_screen(pty));
    ck_assert_msg(pty->raw.length > 0, "nothing came of %s", example);
    pty_free(pty);
}

START_TEST(examples_work)
{
    char *readme = strdup(read_file(SOURCE_DIR "/README")), *rest = readme;
    bool in_block = false;
    int count = 0;
    for (const char *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (strncmp(line, "```", 3) == 0) {
            in_block = strcmp(line, "```sh") == 0;
        } else if (in_block && strncmp(line, "bones ", strlen("bones ")) == 0) {
            assert_example_works(line);
            count++;
        }
    }
    ck_assert_int_gt(count, 0);
    free(readme);
}
END_TEST

TEST_SUITE(examples_work)
