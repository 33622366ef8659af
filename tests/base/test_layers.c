// The shape of src/: folders that depend one way, in the order that the architecture page lists them, and names that
// are each used once.
#include "support/run.h"
#include "support/suite.h"

// Runs a command in src/ that prints whatever breaks a rule.
static void assert_finds_nothing(const char *command)
{
    struct run run =
        run_shell("cd '%s/src' && sources() { find * -name '*.[ch]' -o -name '*.def'; } && %s", SOURCE_DIR, command);
    ck_assert_msg(run.out[0] == '\0' && run.err[0] == '\0', "%.3000s%.1000s", run.out, run.err);
}

#define LISTED_FOLDERS "sed -n '/^## Folders/,/^## [^F]/s/^| `\\([a-z/]*\\)` |.*/\\1/p' ../doc/architecture.md"

START_TEST(the_page_lists_every_folder)
{
    assert_finds_nothing(LISTED_FOLDERS " | sort >\"$HOME/listed\"; "
                                        "sources | sed 's,/[^/]*$,,' | sort -u | diff \"$HOME/listed\" -");
}
END_TEST

START_TEST(no_folder_includes_a_later_one)
{
    assert_finds_nothing(LISTED_FOLDERS
                         " | awk '"
                         "function folder(path) { sub(\"/[^/]*$\", \"\", path); return path }"
                         "NR == FNR { rank[$0] = NR; next }"
                         "/^#include \"/ { split($0, quoted, \"\\\"\"); used = folder(quoted[2]); seen++;"
                         "  if (!(used in rank) || rank[used] > rank[folder(FILENAME)])"
                         "    print FILENAME, \"includes\", quoted[2] }"
                         "END { if (!seen) print \"no includes were read\" }' - $(sources)");
}
END_TEST

// It reads the object files, since a shared header would hide who calls whom.
START_TEST(the_servers_files_do_not_call_each_other_in_a_circle)
{
    assert_finds_nothing("cd '" BUILD_DIR
                         "/src' && nm -AP $(cd \"$OLDPWD\" && ls net/server/*.c | sed 's/c$/o/') | awk '"
                         "$3 == \"T\" { home[$2] = $1 } $3 == \"U\" { users[$2] = users[$2] \" \" $1 }"
                         "END { for (name in home) for (n = split(users[name], user); n > 0; n--)"
                         "  print user[n], home[name] }' | tsort >/dev/null");
}
END_TEST

START_TEST(no_folder_is_crowded)
{
    assert_finds_nothing("sources | sed -n 's,/[^/]*\\.c$,,p' | sort | uniq -c | awk '$1 > 20'");
}
END_TEST

START_TEST(no_two_files_share_a_name)
{
    assert_finds_nothing("sources | sed 's,.*/,,' | sort | uniq -d");
}
END_TEST

START_TEST(only_the_terminal_includes_curses)
{
    assert_finds_nothing("grep -lE '^#include <(n?curses|term)\\.h>' $(sources) | grep -v '^tui/term/'");
}
END_TEST

START_TEST(nothing_asks_which_family_it_has)
{
    assert_finds_nothing("sed -n 's/^FAMILY(\\([A-Z]*\\),.*/FAMILY_\\1/p' rules/families.def | grep -wnf - $(sources); "
                         "grep -nE 'family *[!=]=|switch \\(.*family\\)' $(sources)");
}
END_TEST

START_TEST(only_the_stack_of_screens_waits_for_input)
{
    assert_finds_nothing(
        "grep -c 'terminal_wait(' $(sources) | grep -v ':0$\\|^tui/term/terminal\\.[ch]:\\|^tui/widgets/screen.c:1$'");
}
END_TEST

// The words of a rule stand in its row, where only text/ reads them.
START_TEST(the_rules_and_the_computers_make_no_sentence)
{
    assert_finds_nothing("grep -rlE '\"base/(error|translate)\\.h\"' rules ai layout collide");
}
END_TEST

TEST_SUITE(nothing_asks_which_family_it_has, only_the_stack_of_screens_waits_for_input,
           the_rules_and_the_computers_make_no_sentence, the_page_lists_every_folder, no_folder_includes_a_later_one,
           the_servers_files_do_not_call_each_other_in_a_circle, no_folder_is_crowded, no_two_files_share_a_name,
           only_the_terminal_includes_curses)
