// The folders depend one way, in the order that the architecture page lists them.
#include "support/run.h"
#include "support/suite.h"

START_TEST(no_folder_includes_a_later_one)
{
    struct run run = run_shell(
        "cd '%s' && sed -n 's/^| `\\([a-z]*\\)` | .*/\\1/p' doc/architecture.md | { earlier=; while read -r folder; do"
        "  earlier=\"$earlier $folder\"; echo \"checked $folder\";"
        "  for used in $(sed -n 's/^#include \"\\([a-z]*\\)\\/.*/\\1/p' src/$folder/*.[ch] | sort -u); do"
        "    case \"$earlier \" in *\" $used \"*) ;; *) echo \"$folder uses $used\" >&2;; esac; done; done; } | sort "
        ">\"$HOME/checked\";"
        "cd src && ls -d */ | sed 's/^/checked /; s,/,,' | sort | diff - \"$HOME/checked\"",
        SOURCE_DIR);
    ck_assert_str_eq(run.err, "");
    assert_status(run, 0);
}
END_TEST

START_TEST(only_the_screen_includes_curses)
{
    struct run run =
        run_shell("cd '%s' && grep -rlE '^#include <(n?curses|term)\\.h>' src | cut -d/ -f2 | sort -u", SOURCE_DIR);
    ck_assert_str_eq(run.out, "tui\n");
}
END_TEST

TEST_SUITE(no_folder_includes_a_later_one, only_the_screen_includes_curses)
