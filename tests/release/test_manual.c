// Holds the manual pages and the completions against the program's own commands, options and games.
#include "cli/options/command.h"
#include "rules/rules.h"
#include "support/pty.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define COMPLETIONS SOURCE_DIR "/doc/completion"

static const struct command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "cli/options/commands.def"
#undef COMMAND
};

// From the line `first` up to the next line that starts with `next`. The caller frees it.
static char *page_part(const char *page, const char *first, const char *next)
{
    const char *start = strstr(page, first);
    ck_assert_msg(start != NULL, "the manual page has no%s", first);
    const char *end = strstr(start + 1, next);
    return strndup(start, end != NULL ? (size_t)(end - start) + 1 : strlen(start));
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void assert_synopsis(const char *page, const struct command *command)
{
    char text[64];
    snprintf(text, sizeof text, "\n.Ss %s\n", command->name);
    char *synopsis = page_part(page, text, "\n.Pp");
    size_t count = 0;
    for (const struct command_option *option = command->options; option && option->name; option++, count++) {
        snprintf(text, sizeof text, "Fl -%s%s", option->name, option->value != NULL ? " Ar " : "\n");
        assert_contains(synopsis, text);
    }
    ck_assert_msg(occurrences(synopsis, "Fl -") == count, "options that do not exist are in:%s", synopsis);
    free(synopsis);
}

START_TEST(page_has_exactly_the_commands_and_their_options)
{
    char *page = page_part(read_file(SOURCE_DIR "/doc/man/bones.6"), "\n.Sh COMMANDS\n", "\n.Sh ");
    size_t listed = 0;
    for (size_t i = 0; i < sizeof commands / sizeof(struct command *); i++)
        if (!commands[i]->unlisted || commands[i] == &command_menu) {
            assert_synopsis(page, commands[i]);
            listed++;
        }
    ck_assert_uint_eq(occurrences(page, "\n.Ss "), listed);
    free(page);
}
END_TEST

START_TEST(page_has_exactly_the_games)
{
    char *games = page_part(read_file(SOURCE_DIR "/doc/man/bones.6"), "\n.Sh THE GAMES\n", "\n.Sh "), item[64];
    for (size_t game = 0; game < GAME_COUNT; game++) {
        snprintf(item, sizeof item, "\n.It Cm %s\n", game_infos[game].name);
        assert_contains(games, item);
    }
    ck_assert_uint_eq(occurrences(games, "\n.It "), GAME_COUNT);
    free(games);
}
END_TEST

START_TEST(examples_of_the_formats_work)
{
    const char *page = SOURCE_DIR "/doc/man/bones.5";
    struct run run =
        run_shell("sed -n '/^bones 1/,/^winner/p' '%s' | sed '/\\\\e$/{N;s/\\\\e\\n//;}' | bones check -", page);
    assert_status(run, 0);
    assert_contains(run.out, "1 finished");
    run = run_shell("sed -n '/^while read/,/^done/p' '%s' >bot && "
                    "bones match --game block --deals 2 --move-time 60000 --json 'exec:sh bot' random",
                    page);
    assert_status(run, 0);
    ck_assert_uint_eq(occurrences(run.out, "\"forfeits\":0") + occurrences(run.out, "\"forfeits\": 0"), 2);
}
END_TEST

// What bash offers for the last of these words, which are split as bash would, each followed by a space.
static const char *bash_offers(const char *words)
{
    write_file("complete", ". \"$1\"; shift; COMP_WORDBREAKS='=:' COMP_WORDS=(bones \"$@\") COMP_CWORD=$#\n"
                           "_bones bones; printf '%s ' \"${COMPREPLY[@]}\"\n");
    struct run run = run_shell("bash complete '" COMPLETIONS "/bones' %s", words);
    ck_assert_str_eq(run.err, "");
    return run.out;
}

START_TEST(bash_offers_exactly_the_commands_and_their_options)
{
    struct buffer names = {0};
    for (size_t i = 0; i < sizeof commands / sizeof(struct command *); i++) {
        const struct command *command = commands[i];
        if (command->unlisted)
            continue;
        buffer_printf(&names, "%s ", command->name);
        struct buffer options = {0};
        for (const struct command_option *option = command->options; option && option->name; option++)
            buffer_printf(&options, "--%s ", option->name);
        buffer_add(&options, "--help ");
        char words[64];
        snprintf(words, sizeof words, "%s --", command->name);
        ck_assert_str_eq(bash_offers(words), options.bytes);
        buffer_free(&options);
    }
    ck_assert_str_eq(bash_offers("''"), names.bytes);
    buffer_free(&names);
}
END_TEST

START_TEST(bash_offers_values)
{
    ck_assert_str_eq(bash_offers("play fi"), "fives fives-threes ");
    ck_assert_str_eq(bash_offers("match --game = tr"), "train ");
    ck_assert_str_eq(bash_offers("play --speed ''"), "slow normal fast instant ");
    ck_assert_str_eq(bash_offers("play train --rule co"), "cover= ");
    ck_assert_str_eq(bash_offers("play train --rule cover ="), "now free ");
    ck_assert_str_eq(bash_offers("play --seat 2 = st"), "steady strong ");
    ck_assert_str_eq(bash_offers("match --json or"), "oracle ");
    ck_assert_str_eq(bash_offers("play --players ''"), " ");
    ck_assert_str_eq(bash_offers("--v"), "--version ");
}
END_TEST

// Types a line into a real zsh, with a Tab at its end, and waits for the line that it becomes.
static void assert_zsh_completes(struct pty *pty, const char *typed, const char *completed)
{
    pty_send(pty, typed);
    pty_send(pty, "\t");
    pty_wait_for(pty, completed);
    pty_send(pty, "\025\014"); // Ctrl-U and Ctrl-L
    pty_wait_gone(pty, "> bones");
}

static void assert_zsh_lists_options(struct pty *pty, const struct command *command)
{
    char text[64];
    snprintf(text, sizeof text, "bones %s --\t", command->name);
    pty_send(pty, text);
    for (const struct command_option *option = command->options; option && option->name; option++) {
        snprintf(text, sizeof text, "--%s ", option->name);
        pty_wait_for(pty, text);
    }
    assert_zsh_completes(pty, "hel", "--help");
}

START_TEST(zsh_completes_commands_options_and_values)
{
    if (run_shell("command -v zsh").status != 0) {
        puts("NOT TRIED: zsh is not installed");
        return;
    }
    write_file(".zshrc", "PS1='> ' fpath=('" COMPLETIONS "' $fpath)\nbindkey -e; unsetopt list_ambiguous\n"
                         "autoload -U compinit; compinit -u -D\n");
    write_file("kitchen.bones", "");
    struct pty *pty = pty_start(160, 50, "ZDOTDIR=$HOME exec zsh -d");
    pty_wait_for(pty, ">");
    for (size_t i = 0; i < sizeof commands / sizeof(struct command *); i++)
        if (!commands[i]->unlisted)
            assert_zsh_lists_options(pty, commands[i]);
    assert_zsh_completes(pty, "bones shu", "> bones shuffle");
    assert_zsh_completes(pty, "bones play chi", "> bones play chickenfoot");
    assert_zsh_completes(pty, "bones match --game=mat", "> bones match --game=matador");
    assert_zsh_completes(pty, "bones play train --rule cov", "> bones play train --rule cover=");
    assert_zsh_completes(pty, "bones play train --rule cover=f", "> bones play train --rule cover=free");
    assert_zsh_completes(pty, "bones play --seat 2=ma", "> bones play --seat 2=master");
    assert_zsh_completes(pty, "bones match steady ora", "> bones match steady oracle");
    assert_zsh_completes(pty, "bones check kit", "> bones check kitchen.bones");
    pty_free(pty);
}
END_TEST

TEST_SUITE(page_has_exactly_the_commands_and_their_options, page_has_exactly_the_games, examples_of_the_formats_work,
           bash_offers_exactly_the_commands_and_their_options, bash_offers_values,
           zsh_completes_commands_options_and_values)
