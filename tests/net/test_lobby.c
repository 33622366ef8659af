// The lobby and the waiting room, on screen.
#include "support/pty.h"
#include "support/suite.h"
#include "support/visitor.h"
#include "support/wire.h"

START_TEST(a_guest_opens_a_table_on_the_smallest_screen)
{
    struct pty *pty = pty_start(40, 20, "exec %s", invite("South"));
    pty_wait_for(pty, "No table is open yet");
    pty_send(pty, "?");
    pty_wait_for(pty, "Help: the lobby");
    pty_send(pty, "\r\r");
    pty_wait_for(pty, "New shared table");
    pty_send(pty, "\r");
    pty_wait_for(pty, "South's table");
    pty_send(pty, PTY_DOWN PTY_DOWN PTY_RIGHT PTY_DOWN PTY_RIGHT);
    pty_click_text(pty, "Open the table");
    pty_send(pty, "\r");
    pty_wait_for(pty, "open seat");
    pty_wait_for(pty, "30 s a turn");

    struct remote *watcher = watch_table(host_identity("North"), "South's table");
    ck_assert(scene_of(watcher)->aids_forbidden);
    pty_send(pty, "/so fun\r");
    pty_wait_for(pty, "South: so fun");
    pty_send(pty, "f");
    PUMP_UNTIL(scene_is_ready(scene_of(watcher)));
    pty_wait_gone(pty, "open seat");
    assert_status(run_shell("bones close \"South's table\""), 0);
    pty_wait_for(pty, "closed the table");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert(pty_is_restored(pty));
    pty_free(pty);
}
END_TEST

START_TEST(the_mouse_joins_and_the_bell_rings)
{
    host_table(host_identity("East"), "Another", "game=draw|players=3");
    struct remote *north = host_table(host_identity("North"), "Sunday", "game=block|players=2|seed=4");
    struct pty *pty = pty_start(80, 24, "exec %s", invite("South"));
    pty_click_text(pty, "Sunday");
    pty_wait_for(pty, "▸ Sunday");
    pty_click_text(pty, "Sunday");
    pty_wait_for(pty, "North");
    PUMP_UNTIL((pty_read(pty, 0), move_if_asked(north)));
    PUMP_UNTIL((pty_read(pty, 0), pty->bells > 0));
    assert_status(run_shell("bones serve --stop"), 0);
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    ck_assert(pty_shows(pty, "the host stopped the server"));
    pty_free(pty);
}
END_TEST

START_TEST(the_lobby_follows_the_tables_through_a_crash)
{
    struct pty *pty = pty_start(80, 24, "exec bones join --name North");
    pty_wait_for(pty, "In the lobby: North");
    kill_server();
    host_table(guest_identity("South"), "Sunday", "game=train|players=4");
    pty_wait_for(pty, "3 seats open");
    pty_send(pty, "\r");
    pty_wait_for(pty, "South can start sooner");
    pty_send(pty, "x");
    pty_wait_for(pty, "3 seats open");
    pty_send(pty, "x");
    pty_wait_for(pty, "Close \"Sunday\" for everybody");
    pty_send(pty, "y");
    pty_wait_for(pty, "No table is open yet");
    pty_free(pty);
}
END_TEST

START_TEST(a_guest_plays_alone_from_the_lobby)
{
    struct pty *pty = pty_start(80, 24, "exec %s", invite("South"));
    pty_click_text(pty, "Play alone");
    pty_wait_gone(pty, "Lobby");
    pty_send(pty, "\r");
    PUMP_UNTIL((pty_read(pty, 0), run_shell("ls guests/*/saves/*.bones").status == 0));
    assert_status(run_shell("test ! -e saves"), 0);
    pty_free(pty);
}
END_TEST

TEST_SUITE(a_guest_opens_a_table_on_the_smallest_screen, the_mouse_joins_and_the_bell_rings,
           the_lobby_follows_the_tables_through_a_crash, a_guest_plays_alone_from_the_lobby)
