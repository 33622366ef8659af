// The plumbing under every file: lines, decoding, locks, appends and printing.
#include "base/file.h"
#include "base/lines.h"
#include "base/lock.h"
#include "base/print.h"
#include "base/text_input.h"
#include "support/run.h"
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

START_TEST(lines_keep_blank_ones_and_tell_a_torn_one)
{
    struct buffer seen = {0};
    for (struct lines line = lines_of_text("one\n\nto"); lines_next(&line);)
        buffer_printf(&seen, "%zu[%.*s]%d ", line.number, (int)line.length, line.text, line.ended);
    ck_assert_str_eq(seen.bytes, "1[one]1 2[]1 3[to]0 ");
    struct lines none = lines_of(NULL, 0);
    ck_assert(!lines_next(&none));
    buffer_free(&seen);
}
END_TEST

static void assert_decodes(const char *bytes, size_t length, const char *expected)
{
    struct buffer text = {0};
    buffer_add_bytes(&text, bytes, length);
    text_input_decode(&text);
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_free(&text);
}

START_TEST(only_marked_utf16_is_converted)
{
    assert_decodes("\xff\xfeN\0\xf1\0\x3c\xd8\x63\xdc", 10, "Nñ🁣");
    assert_decodes("\xfe\xff\0N\xd8\x3c\xdc\x63", 8, "N🁣");
    assert_decodes("\xff\xfe\x63\xdcN\0N", 7, "\uFFFDN\uFFFD");
    assert_decodes("\xff\xfe\x3c\xd8", 4, "\uFFFD");
    assert_decodes("\xff\xfe", 2, "");
    assert_decodes("\xffNñ", 4, "\xffNñ");
}
END_TEST

START_TEST(a_locked_file_is_refused_until_it_is_closed)
{
    bool is_stream = true;
    int fd = file_open_output("kept", O_CREAT, 0600, &is_stream);
    ck_assert(fd >= 0 && !is_stream);
    ck_assert_int_eq(lock_open("kept", O_RDWR | O_NONBLOCK, 0), -1);
    ck_assert_int_eq(errno, EWOULDBLOCK);
    close(fd);
    ck_assert_int_ge(lock_open("kept", O_RDWR | O_NONBLOCK, 0), 0);
}
END_TEST

START_TEST(half_an_append_is_cut_off_again)
{
    int fd = lock_open("kept", O_RDWR | O_CREAT, 0600);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    // Check writes to a file too, so nothing is asserted under the limit.
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){6, usual.rlim_max});
    enum append_result first = file_append(fd, "one\n", 4, true), second = file_append(fd, "two\n", 4, false);
    int cause = errno;
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(first == APPEND_DONE && second == APPEND_UNDONE && cause == EFBIG);
    ck_assert_int_eq(file_append(fd, "three\n", 6, false), APPEND_DONE);
    ck_assert_str_eq(read_file("kept"), "one\nthree\n");
}
END_TEST

// Servers share a log, so a message in pieces would be mixed with another's. Each write is a datagram of its own.
START_TEST(a_message_to_an_unbuffered_stream_is_one_write)
{
    int ends[2];
    char heard[64] = "";
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends), 0);
    FILE *stream = fdopen(ends[0], "w");
    setvbuf(stream, NULL, _IONBF, 0);
    text_printf(stream, "no %s\n", "\033x");
    ck_assert_int_gt(read(ends[1], heard, sizeof heard - 1), 0);
    ck_assert_str_eq(heard, "no ?x\n");
    fclose(stream);
    close(ends[1]);
}
END_TEST

TEST_SUITE(a_message_to_an_unbuffered_stream_is_one_write, lines_keep_blank_ones_and_tell_a_torn_one,
           only_marked_utf16_is_converted, a_locked_file_is_refused_until_it_is_closed, half_an_append_is_cut_off_again)
