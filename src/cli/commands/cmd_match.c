#include "arena/progress.h"
#include "arena/report.h"
#include "arena/series.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "cli/options/game_options.h"
#include "table/bot/bot.h"
#include "text/typed_rules.h"
#include "tui/screens/spectate/spectate.h"
#include "tui/term/terminal.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { TICK_MS = 100 };

struct match_options {
    struct series_files_options files;
    int64_t threads;
    bool watch;
    struct config config;
};

static volatile sig_atomic_t caught_signal;

static bool match_read_game(const struct arguments *arguments, const struct config *config, struct series_terms *terms,
                            struct error *error)
{
    struct rule_choice choice;
    const char *game = arguments_value(arguments, "game");
    if (game == NULL)
        return FAIL(error, "--game is missing, as in: bones match --game fives --deals 1000 steady greedy");
    if (!game_options_choice(arguments, config, game, &choice, error))
        return false;
    if (!terms->whole_matches && choice.given[RULE_ROUNDS] && choice.values[RULE_ROUNDS] > 1)
        return FAIL(error, "with --deals a game is one round; for longer games use --matches");
    terms->seed = rng_system_seed();
    return (terms->whole_matches || rule_choice_set(&choice, "rounds", "1", error)) &&
           rules_resolve(&choice, &terms->rules, error) && arguments_seed(arguments, &terms->seed, error);
}

static bool match_read_shard(const struct arguments *arguments, struct series_terms *terms, struct error *error)
{
    const char *text = arguments_value(arguments, "shard");
    terms->shards = 1;
    if (text == NULL)
        return true;
    char copy[64], *count = copy;
    int64_t shard = 0, shards = 0;
    if (strlcpy(copy, text, sizeof copy) >= sizeof copy || strchr(copy, '/') == NULL)
        return FAIL(error, "--shard takes I/N, as in 1/4, not \"%s\"", text);
    strsep(&count, "/");
    if (!text_to_number(count, "the N of --shard I/N", 1, MAX_SHARDS, &shards, error) ||
        !text_to_number(copy, "the I of --shard I/N", 1, shards, &shard, error))
        return false;
    if (!arguments_have(arguments, "seed"))
        return FAIL(error, "--shard needs --seed, so that all shards play the same deals");
    if (arguments_have(arguments, "sprt"))
        return FAIL(error, "--shard cannot go with --sprt, which must see every deal in order");
    terms->shard = (int32_t)shard - 1;
    terms->shards = (int32_t)shards;
    return true;
}

static bool match_read_sprt(const char *text, struct series_terms *terms, struct error *error)
{
    terms->sprt = text != NULL;
    if (text == NULL)
        return true;
    char *comma = NULL, *end = NULL;
    terms->elo0 = strtod(text, &comma);
    if (comma > text && *comma == ',')
        terms->elo1 = strtod(comma + 1, &end);
    return (end != NULL && end > comma + 1 && *end == '\0') ||
           FAIL(error, "--sprt takes ELO0,ELO1, as in 0,10, not \"%s\"", text);
}

static bool match_read_terms(const struct arguments *arguments, const struct config *config, struct series_terms *terms,
                             struct error *error)
{
    strlcpy(terms->version, PACKAGE_VERSION, sizeof terms->version);
    terms->whole_matches = arguments_have(arguments, "matches");
    if (terms->whole_matches == arguments_have(arguments, "deals"))
        return FAIL(error, "give either --deals N, for single rounds, or --matches N, for whole matches");
    if (!match_read_game(arguments, config, terms, error))
        return false;
    for (size_t i = 0; i < arguments->operand_count; i++)
        if (!series_add_entrant(terms, arguments->operands[i], error))
            return false;
    int64_t move_ms = BOT_MOVE_MS;
    if (!arguments_number(arguments, series_unit(terms), 1, MAX_DEALS, &terms->deals, error) ||
        !arguments_number(arguments, "move-time", 1, MAX_MOVE_MS, &move_ms, error))
        return false;
    terms->move_ms = series_has_bots(terms) ? (int32_t)move_ms : 0;
    return match_read_shard(arguments, terms, error) &&
           match_read_sprt(arguments_value(arguments, "sprt"), terms, error) && series_complete(terms, error);
}

static bool match_is_standard_output(const char *path)
{
    return path != NULL && strcmp(path, "-") == 0;
}

static bool match_takes_output(const struct series_files_options *files)
{
    return match_is_standard_output(files->out_path) || match_is_standard_output(files->records_path);
}

static bool match_read_options(const struct arguments *arguments, struct match_options *options, struct error *error)
{
    options->files =
        (struct series_files_options){arguments_value(arguments, "out"), arguments_value(arguments, "records"),
                                      arguments_have(arguments, "resume"), arguments_have(arguments, "seed")};
    options->threads = pool_processors();
    options->watch = arguments_have(arguments, "watch");
    if (options->watch && !terminal_is_usable())
        return FAIL(error, "--watch needs a terminal; --records FILE keeps the games for \"bones replay\"");
    if (options->watch && match_takes_output(&options->files))
        return FAIL(error, "--watch needs the screen, so --out and --records must name files");
    if (options->files.resume && options->files.out_path == NULL)
        return FAIL(error, "--resume needs the --out FILE to go on with");
    if (match_is_standard_output(options->files.out_path) && match_is_standard_output(options->files.records_path))
        return FAIL(error, "--out and --records cannot both go to standard output");
    return arguments_number(arguments, "threads", 1, MAX_THREADS, &options->threads, error);
}

static void match_catch(int number)
{
    caught_signal = number;
}

// Under nohup a hang-up stays ignored. A second Ctrl-C is not caught.
static void match_catch_signals(void)
{
    for (const int *number = (const int[]){SIGINT, SIGTERM, SIGHUP, 0}; *number != 0; number++) {
        struct sigaction old;
        if (*number != SIGHUP || (sigaction(SIGHUP, NULL, &old) == 0 && old.sa_handler != SIG_IGN))
            sigaction(*number, &(struct sigaction){.sa_handler = match_catch, .sa_flags = (int)SA_RESETHAND}, NULL);
    }
}

// The room for a progress bar, or 0 where there should be none.
static int match_bar_cols(void)
{
    struct winsize size = {0};
    if (!isatty(STDERR_FILENO))
        return 0;
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return (size.ws_col > 0 ? size.ws_col : 80) - 1;
}

static void match_clear_bar(int *drawn_cols)
{
    if (*drawn_cols > 0)
        fprintf(stderr, "\r%*s\r", *drawn_cols, "");
    *drawn_cols = 0;
}

static void match_follow(struct series *series)
{
    const struct tally *tally = &series->results.tally;
    int64_t began_ms = clock_now_ms(), tick_ms = began_ms, first_deal = tally->deals;
    int drawn_cols = 0;
    for (;;) {
        if (series->notices.length > 0) {
            match_clear_bar(&drawn_cols);
            text_print(stderr, buffer_text(&series->notices));
            buffer_truncate(&series->notices, 0);
        }
        if (series->over || caught_signal != 0)
            break;
        if (clock_until(tick_ms) == 0) {
            tick_ms = clock_now_ms() + TICK_MS;
            drawn_cols = match_bar_cols();
            struct buffer line = {0};
            progress_line(&line, &series->results.terms, tally, tally->deals - first_deal, clock_now_ms() - began_ms,
                          drawn_cols);
            if (drawn_cols > 0)
                fprintf(stderr, "\r%s\r", buffer_text(&line)); // an echoed ^C at the far end would wrap
            buffer_free(&line);
        }
        struct pollfd watched;
        int wait = series_watch(series, &watched);
        poll(&watched, 1, clock_sooner(wait, clock_until(tick_ms)));
        series_pump(series);
    }
    match_clear_bar(&drawn_cols);
}

static enum status match_play(const struct arguments *arguments, const struct match_options *options,
                              struct series *series)
{
    struct error error;
    const struct series_files_options *files = &options->files;
    if (!series_open(series, files, &error))
        return command_failed(&error);
    struct spectator *spectator = NULL;
    if (options->watch && !series->over && (spectator = spectator_new(&options->config.settings, &error)) == NULL) {
        series_close(series, NULL);
        return command_failed(&error);
    }
    series_start(series, (int32_t)options->threads, spectator == NULL ? NULL : spectator_observer(spectator));
    bool goes_on = spectator == NULL || spectator_watch(spectator, series);
    match_catch_signals();
    if (goes_on)
        match_follow(series);
    bool finished = series->over, resumable = files->out_path != NULL && !series->files.out.is_stream;
    bool sound = series_close(series, &error);
    spectator_free(spectator);

    if (sound || series->results.tally.deals > 0)
        report_print(match_takes_output(files) ? stderr : stdout, &series->results.terms, &series->results.tally,
                     arguments_have(arguments, "json"));
    fflush(stdout);
    if (!sound)
        return command_failed(&error);
    if (finished)
        return STATUS_DONE;
    fputs(resumable ? _("Interrupted. The same command with --resume goes on from here.\n")
                    : _("Interrupted. With --out FILE, a run can be resumed.\n"),
          stderr);
    return STATUS_FAILED;
}

static enum status match_run(const struct arguments *arguments)
{
    struct series *series = memory_allocate(1, sizeof *series);
    struct match_options *options = memory_allocate(1, sizeof *options);
    struct home home;
    struct error error;
    // A job on a cluster may have no home, and needs one only for house rules.
    if (!game_options_load_config(&home, &options->config, NULL))
        config_parse(&options->config, "", "", 0, NULL);
    bool understood = match_read_terms(arguments, &options->config, &series->results.terms, &error) &&
                      match_read_options(arguments, options, &error);
    enum status status = understood ? match_play(arguments, options, series) : command_misused(arguments, &error);
    config_free(&options->config);
    free(options);
    free(series);
    if (caught_signal != 0 && status != STATUS_DONE)
        raise(caught_signal); // so that a shell's loop stops too
    return status;
}

const struct command command_match = {
    .name = "match",
    .operands = "PLAYER PLAYER...",
    .summary = N_("Play computers or bots against each other, each deal from every seating, and rate them."),
    .details = N_("A PLAYER is random, greedy, steady, strong, master, flat, oracle or exec:COMMAND.\n"
                  "More than two play a round robin. For example:\n\n"
                  "  bones match --game fives --deals 1000 'exec:python3 bot.py' steady"),
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .options =
        (const struct command_option[]){
            {"game", "GAME", N_("the game to play, such as block, fives or train")},
            GAME_OPTIONS,
            {"deals", "N", N_("play N single rounds from every seating")},
            {"matches", "N", N_("play N whole matches from every seating")},
            {"threads", "N", N_("how many games to play at once (one for each processor)")},
            {"out", "FILE", N_("keep the results in FILE as they come")},
            {"resume", NULL, N_("go on from where the --out file left off")},
            {"shard", "I/N", N_("play share I of N, for bones report to merge; needs --seed")},
            {"records", "FILE", N_("write every game to FILE")},
            {"sprt", "ELO0,ELO1", N_("stop once the first player is shown to be at one Elo and not the other")},
            {"move-time", "MS", N_("a bot's time for each move (1000)")},
            {"watch", NULL, N_("show the games on screen as they are played")},
            {"json", NULL, N_("print one JSON object")},
            {0},
        },
    .run = match_run,
};
