// The readers of untrusted bytes, called on memory: whole, cut short, and changed at random.
#include "base/rng.h"
#include "net/guests/gate.h"
#include "net/protocol/notice_message.h"
#include "net/server/table_file.h"
#include "record/censor.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/wire.h"

#include <stdlib.h>

enum { MUTATIONS = 600 };

static struct buffer mutated(const char *text, struct rng *rng)
{
    static const char likely[] = "\t\n =-0123456789?'\"";
    struct buffer copy = {0};
    buffer_add(&copy, text);
    for (uint32_t changes = 1 + rng_below(rng, 3); changes > 0; changes--) {
        size_t at = rng_below(rng, (uint32_t)copy.length);
        uint32_t kind = rng_below(rng, 8);
        if (kind == 0)
            copy.bytes[at] = (char)rng_next(rng);
        else if (kind < 3)
            memmove(copy.bytes + at, copy.bytes + at + (copy.length - at) / 16, (copy.length - at) / 2);
        else
            copy.bytes[at] = likely[rng_below(rng, sizeof likely - 1)];
    }
    return copy;
}

// Plays a match, and returns all that a watcher was sent.
static const char *play_for_samples(void)
{
    struct remote *north =
        host_table(host_identity("North"), "t", "game=fives|players=2|rule-rounds=2|speed=instant|seed=5");
    struct wire *watcher = wire_greet(host_identity("Watcher"));
    wire_say(watcher, "watch|name=t\nchat|text=hello");
    wire_expect(watcher, "hello");
    remote_start(north, true);
    PUMP_UNTIL((play_on(north), shows_phase(north, PHASE_OVER)));
    wire_expect(watcher, "stage=over");
    drop_link(north);
    return watcher->heard.bytes;
}

// The length of the record that the bytes hold, or -1.
static long read_table(const char *bytes, size_t length)
{
    struct table_file *kept = calloc(1, sizeof *kept);
    struct error error = {""};
    bool good = table_file_parse(kept, bytes, length, &error);
    if (!good && error.text[0] == '\0')
        ck_abort_msg("refused without a reason");
    struct buffer record = {0};
    if (good)
        censor_publish(kept->table.text.bytes, kept->table.text.length, &record);
    long text_length = good ? (long)kept->table.text.length : -1;
    buffer_free(&record);
    table_file_free(kept);
    free(kept);
    return text_length;
}

START_TEST(a_table_file_may_be_cut_anywhere_or_garbled)
{
    play_for_samples();
    const char *file = run_shell("bones serve --stop; cat tables/*").out;
    size_t first = (size_t)(strstr(file, TABLE_FILE_COMMIT) - file) + strlen(TABLE_FILE_COMMIT);
    long last = 0;
    ck_assert_int_eq(read_table(file, first - 1), -1);
    for (size_t length = first; length <= strlen(file); length += 7) {
        long now = read_table(file, length);
        if (now < last)
            ck_abort_msg("cut at %zu, it holds %ld bytes after %ld", length, now, last);
        last = now;
    }
    ck_assert_int_gt(last, 1000);

    struct rng rng = {1};
    int refused = 0;
    for (int i = 0; i < MUTATIONS; i++) {
        struct buffer bytes = mutated(file, &rng);
        refused += read_table(bytes.bytes, bytes.length) < 0;
        buffer_free(&bytes);
    }
    ck_assert_int_gt(refused, MUTATIONS / 2);
}
END_TEST

// Returns whether the scene has a round to show.
static bool hear_server(const struct identity *identity, char *lines)
{
    struct remote *remote = remote_join(identity, "t", true);
    for (char *line; (line = strsep(&lines, "\n")) != NULL;) {
        struct message message;
        if (message_parse(&message, line, strlen(line), NULL))
            remote_hear(remote, &message);
    }
    bool ready = scene_is_ready(scene_of(remote));
    drop_link(remote);
    return ready;
}

START_TEST(a_client_survives_a_garbled_server)
{
    const char *heard = play_for_samples();
    const struct identity *identity = host_identity("Watcher");
    struct buffer whole = {0};
    buffer_add(&whole, heard);
    ck_assert(hear_server(identity, whole.bytes));
    buffer_free(&whole);
    struct rng rng = {2};
    int spoiled = 0;
    for (int i = 0; i < MUTATIONS; i++) {
        struct buffer bytes = mutated(heard, &rng);
        spoiled += !hear_server(identity, bytes.bytes);
        buffer_free(&bytes);
    }
    ck_assert_int_gt(spoiled, 0);
}
END_TEST

START_TEST(terms_that_are_taken_are_written_back_the_same)
{
    static const char request[] =
        "open\tname=Sunday\tgame=train\tplayers=5\trule-set=9\trule-rounds=3\tplayer2=master:ms=20"
        "\tseed=18446744073709551615\ttimer=60\tspeed=slow\tno-aids=1";
    struct rng rng = {3};
    int taken = 0;
    for (int i = 0; i < MUTATIONS; i++) {
        struct buffer bytes = mutated(request, &rng), once = {0}, twice = {0}, kept = {0};
        struct message message;
        struct table_terms terms;
        if (message_parse(&message, bytes.bytes, bytes.length, NULL) && terms_parse(&terms, &message, NULL) &&
            terms_check_opening(&terms, false, NULL)) {
            terms_write(&terms, &once);
            buffer_add(&kept, once.bytes);
            ck_assert(message_parse(&message, once.bytes, once.length, NULL) && terms_parse(&terms, &message, NULL));
            terms_write(&terms, &twice);
            ck_assert_str_eq(twice.bytes, kept.bytes);
            taken++;
        }
        for (struct buffer **each = (struct buffer *[]){&bytes, &once, &twice, &kept, NULL}; *each; each++)
            buffer_free(*each);
    }
    ck_assert_int_gt(taken, 10);
}
END_TEST

START_TEST(a_command_splits_at_spaces_and_quotes_alone)
{
    static const char command[] = " join\tNorth's  \"big 'game'\" '' $(x);\\";
    struct command_words words;
    ck_assert(gate_split(command, &words, NULL));
    const char *const expected[] = {"join", "North's", "big 'game'", "", "$(x);\\", NULL};
    ck_assert_int_eq(words.count, 5);
    for (int i = 0; i <= words.count; i++)
        ck_assert_pstr_eq(words.list[i], expected[i]);

    char crowded[LIMIT_COMMAND_BYTES + 2] = "";
    for (int i = 0; i <= LIMIT_COMMAND_WORDS; i++)
        strlcat(crowded, "x ", sizeof crowded);
    ck_assert(!gate_split(crowded, &words, NULL));
    memset(crowded, 'x', LIMIT_COMMAND_BYTES + 1);
    ck_assert(!gate_split(crowded, &words, NULL) && gate_split(crowded + 1, &words, NULL));
}
END_TEST

START_TEST(a_notice_travels_as_a_code_beside_its_english)
{
    struct message message;
    for (enum notice_code code = 0; code < NOTICE_COUNT; code++) {
        struct notice sent = NOTICE(code, .number = 60, .name = "North", .detail = "a: b");
        struct buffer line = {0};
        buffer_add(&line, "chat");
        notice_write(sent, "text", &line);
        ck_assert(message_parse(&message, line.bytes, line.length, NULL));
        ck_assert_int_eq(notice_parse(&message, "text").code, code);
        ck_assert_str_eq(notice_read(&message, NULL).text, message_text(&message, "text"));
        buffer_free(&line);
    }
    char newer[] = "chat\ttext=Something new.\tnotice=something-new";
    ck_assert(message_parse(&message, newer, strlen(newer), NULL));
    ck_assert_str_eq(notice_read(&message, NULL).text, "Something new.");
    ck_assert_str_eq(notice_words(NOTICE(NOTICE_REMATCH, .name = "North"), "North").text,
                     "* You have started a rematch.");
}
END_TEST

TEST_SUITE(a_notice_travels_as_a_code_beside_its_english, a_table_file_may_be_cut_anywhere_or_garbled,
           a_client_survives_a_garbled_server, terms_that_are_taken_are_written_back_the_same,
           a_command_splits_at_spaces_and_quotes_alone)
