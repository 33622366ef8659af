// What the lobby asks: of a new guest, of a late arrival, and before a table is deleted.
#include "base/translate.h"
#include "net/client/server_call.h"
#include "text/table_words.h"
#include "tui/screens/lobby/lobby_state.h"
#include "tui/screens/play/play.h"
#include "tui/widgets/choice.h"

#include <string.h>

// Any other answer is a seat.
enum { ANSWER_WATCH = MAX_SEATS, ANSWER_SIT, ANSWER_LEARN, ANSWER_CLOSE };

static void lobby_hear_lesson(struct screen *screen, bool accepted)
{
    (void)accepted;
    error_set(&lobby_of(screen)->notice, "\"Play alone\" has the lesson again, and every game's rules.");
}

static void lobby_hear_answer(struct screen *screen, bool accepted)
{
    struct lobby *lobby = lobby_of(screen);

    if (!accepted)
        return;
    if (lobby->answer == ANSWER_CLOSE) {
        server_call_close_table(lobby->identity, lobby->asked_table, &lobby->notice);
    } else if (lobby->answer == ANSWER_LEARN) {
        struct table_setup round = lobby->lesson->setup();
        lobby->profile = (struct local_profile){lobby->home, lobby->settings};
        lobby_step_out(screen);
        play_screen_open(screen, lobby->settings, local_start(&lobby->profile, &round, NULL, &lobby->notice),
                         PLAY_GUIDED, lobby_hear_lesson);
    } else {
        lobby_join(lobby, lobby->asked_table, lobby->answer == ANSWER_WATCH,
                   lobby->answer < MAX_SEATS ? (uint8_t)lobby->answer : NO_SEAT);
    }
}

void lobby_open_welcome(struct lobby *lobby)
{
    const struct table_status *table = listing_expected_table(&lobby->listing.lobby);
    struct choice_box *box = choice_open(&lobby->screen, table_words_welcome(lobby->identity->person.name, table).text,
                                         &lobby->answer, lobby_hear_answer);
    lobby->lesson = table != NULL && lesson_for(table->game) != NULL ? lesson_for(table->game) : &draw_lesson;
    if (table != NULL) {
        strlcpy(lobby->asked_table, table->name, NAME_SIZE);
        choice_add(box,
                   table->stage == TABLE_WAITING || table->you != NO_SEAT ? _("Sit down there")
                                                                          : _("Take over a computer's seat there"),
                   ANSWER_SIT);
    }
    choice_add(box, _("Learn to play, in one short round"), ANSWER_LEARN);
    choice_add(box, _("Look round the lobby"), CHOICE_NONE);
}

void lobby_ask_for_seat(struct lobby *lobby, const struct table_status *table)
{
    struct choice_box *box = choice_open(
        &lobby->screen,
        _("Play has started. You can take a computer's seat, with its hand and its score, for the rest of the match."),
        &lobby->answer, lobby_hear_answer);
    strlcpy(lobby->asked_table, table->name, NAME_SIZE);
    choice_add(box, _("Just watch"), ANSWER_WATCH);
    FOR_EACH_BIT (seat, table->vacant)
        choice_add(box, say(_("Seat %d: %s, on %d"), seat + 1, table->names[seat], table->scores[seat]).text, seat);
}

void lobby_ask_to_close(struct lobby *lobby, const struct table_status *table)
{
    strlcpy(lobby->asked_table, table->name, NAME_SIZE);
    choice_confirm(&lobby->screen, say(_("Close \"%s\" for everybody, and delete its match?"), table->name).text,
                   ANSWER_CLOSE, &lobby->answer, lobby_hear_answer);
}
