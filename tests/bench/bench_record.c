// How the time and memory of "bones check" grow with the file: 10 MB against 100 MB, of many matches and of one.
#include "base/memory.h"
#include "record/writer.h"
#include "table/table.h"
#include "text/typed_rules.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct cost {
    double seconds;
    long peak_kib;
};

static void write_rounds(FILE *file, bool one_match, size_t bytes)
{
    struct rule_choice choice = {.game = GAME_DRAW,
                                 .given[RULE_TARGET] = one_match,
                                 .values[RULE_TARGET] = MAX_TARGET,
                                 .given[RULE_AWARD] = one_match,
                                 .values[RULE_AWARD] = AWARD_ONE};
    struct header header = {.seeded = true};
    rules_resolve(&choice, &header.rules, NULL);
    struct table *table = memory_allocate(1, sizeof *table);
    struct rng rng = {1};
    fputs(RECORD_PREAMBLE, file);
    for (size_t written = 0; written < bytes; buffer_truncate(&table->text, 0)) {
        header.seed++;
        if (written == 0 || table_position(table)->phase == PHASE_OVER)
            table_open(table, &header);
        for (table_deal(table); table_position(table)->phase == PHASE_PLAYING;) {
            struct move_list legal;
            referee_moves(&table->referee, &legal);
            table_move(table, table_position(table)->turn, legal.moves[rng_below(&rng, legal.count)], NULL);
        }
        written += fwrite(table->text.bytes, 1, table->text.length, file);
    }
    table_free(table);
    free(table);
}

static struct cost check_cost(bool one_match, size_t megabytes)
{
    FILE *file = tmpfile();
    if (file == NULL)
        err(EXIT_FAILURE, "cannot make a scratch file");
    write_rounds(file, one_match, megabytes * 1000000);
    rewind(file);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(file), STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execl(BUILD_DIR "/bones", "bones", "check", "-", (char *)NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        errx(EXIT_FAILURE, "bones check failed");
    fclose(file);
    return (struct cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                         usage.ru_maxrss};
}

int main(void)
{
    for (int one_match = 0; one_match < 2; one_match++) {
        struct cost small = check_cost(one_match, 10), large = check_cost(one_match, 100);
        printf("%-12s 10 MB: %.2f s, %ld KiB   100 MB: %.2f s, %ld KiB   ratios: time %.1f, memory %.2f\n",
               one_match ? "one match" : "many matches", small.seconds, small.peak_kib, large.seconds, large.peak_kib,
               large.seconds / small.seconds, (double)large.peak_kib / (double)small.peak_kib);
    }
    return EXIT_SUCCESS;
}
