// What is asked first, and a shared table's menu. An answer is a kind of request, or one of those below.
#include "base/clock.h"
#include "base/translate.h"
#include "text/table_words.h"
#include "tui/screens/play/play_state.h"
#include "tui/widgets/choice.h"

enum { ANSWER_LAY = 100, ANSWER_LEAVE, ANSWER_QUESTION };
enum { UNBIDDEN_MS = 500 }; // a question that comes by itself takes no Enter for this long

static void play_hear_answer(struct screen *screen, bool accepted)
{
    struct play *play = play_of(screen);
    int answer = play->company.answer;
    if (!accepted || game_model_stage(&play->game) == GAME_STAGE_ABSENT)
        return;
    if (answer == ANSWER_LEAVE)
        screen_end(screen);
    else if (answer == ANSWER_LAY)
        play_lay_lined_up(play);
    else
        game_model_ask(&play->game, (enum request_kind)answer, &play->status.message);
}

static const char *play_leave_label(const struct play *play)
{
    const struct table_status *table = play_scene(play)->table;
    return table->you != NO_SEAT && table->save_errno == 0 ? _("Leave; my seat is kept") : _("Leave");
}

static void play_hear_loss(struct screen *screen, bool accepted)
{
    struct play *play = play_of(screen);

    play->agreed_to_lose = accepted && play->company.answer == ANSWER_LEAVE;
    play_hear_answer(screen, accepted);
}

// Returns whether the match is safe. If not, it asks whether to go on with `answer` all the same.
static bool play_secure(struct play *play, int answer)
{
    const struct scene *scene = play_scene(play);
    if (game_model_secure(&play->game))
        return true;
    const struct error *cause = scene->brief_trouble.text[0] != '\0' ? &scene->brief_trouble : &scene->trouble;
    struct choice_box *box =
        choice_open(&play->screen, say("%s.", cause->text).text, &play->company.answer, play_hear_loss);
    choice_add(box, _("Stay; saving is tried every second"), CHOICE_NONE);
    choice_add(box,
               answer == ANSWER_LEAVE ? _("Leave, and lose the unsaved moves") : _("Play another, and lose this one"),
               answer);
    return false;
}

void play_leave(struct screen *screen, int32_t key)
{
    if (play_secure(play_of(screen), ANSWER_LEAVE))
        screen_end_key(screen, key);
}

void play_ask(struct play *play, enum request_kind kind)
{
    if (!game_model_check(&play->game, kind, &play->status.message) ||
        (kind == REQUEST_REMATCH && !play_secure(play, REQUEST_REMATCH)))
        return;
    struct phrase question = game_model_question(&play->game, kind);
    if (question.text[0] == '\0')
        game_model_ask(&play->game, kind, NULL);
    else
        choice_confirm(&play->screen, question.text, (int)kind, &play->company.answer, play_hear_answer);
    play->company.asks_of_turn = question.text[0] != '\0' && kind != REQUEST_END;
}

void play_ask_to_lay(struct play *play, int bones)
{
    struct phrase question = say(PLURAL("Lay the %d bone that is lined up in your hand, and stop?",
                                        "Lay the %d bones that are lined up in your hand, and stop?", bones),
                                 bones);
    choice_confirm(&play->screen, question.text, ANSWER_LAY, &play->company.answer, play_hear_answer)->at = 1;
    play->company.asks_of_turn = true;
}

void play_ask_to_play_on(struct play *play)
{
    struct choice_box *box =
        choice_open(&play->screen, _("The table has stopped for the night."), &play->company.answer, play_hear_answer);
    choice_add(box, play_leave_label(play), ANSWER_LEAVE);
    if (scene_offers(play_scene(play), REQUEST_PLAY_ON))
        choice_add(box, _("Play on: deal the next round for everybody"), REQUEST_PLAY_ON);
    box->at = game_model_is_rested(&play->game) ? box->count - 1 : 0;
}

void play_open_proposal(struct play *play)
{
    struct choice_box *box = choice_open(&play->screen, table_words_proposal(play_scene(play)->table).text,
                                         &play->company.answer, play_hear_answer);
    choice_add(box, _("Decide later"), CHOICE_NONE);
    choice_add(box, _("Agree"), REQUEST_AGREE);
    choice_add(box, _("Say no"), REQUEST_REFUSE);
    box->deaf_until_ms = clock_now_ms() + UNBIDDEN_MS;
    play->company.asks_of_proposal = true;
}

static void play_hear_menu(struct screen *screen, bool accepted)
{
    struct play *play = play_of(screen);
    if (accepted && play->company.answer == ANSWER_QUESTION)
        play->company.question_due = table_status_asks_you(play_scene(play)->table);
    else if (accepted && play->company.answer < ANSWER_LAY)
        play_ask(play, (enum request_kind)play->company.answer);
    else
        play_hear_answer(screen, accepted);
}

void play_open_menu(struct screen *screen, int32_t key)
{
    (void)key;
    struct play *play = play_of(screen);
    const struct table_status *table = play_scene(play)->table;
    const struct {
        enum request_kind kind;
        const char *label;
    } entries[] = {
        {REQUEST_UNDO, _("Take back my move")},
        {REQUEST_STAND_IN, _("Let a computer stand in")},
        {REQUEST_CALL_OFF, _("Call off the stand-in")},
        {REQUEST_REST, table->turn == NO_SEAT ? _("Stop for the night") : _("Make this tonight's last round")},
        {REQUEST_PLAY_ON, _("Play on after all")},
        {REQUEST_END, _("End the match early")},
        {REQUEST_REMATCH, _("Rematch")},
    };
    struct choice_box *box = choice_open(screen, table->name, &play->company.answer, play_hear_menu);
    choice_add(box, _("Back to the game"), CHOICE_NONE);
    if (table_status_asks_you(table))
        choice_add(box, say(_("Answer %s"), table->names[table->proposer]).text, ANSWER_QUESTION);
    else if (scene_offers(play_scene(play), REQUEST_REFUSE))
        choice_add(box, table->proposer == table->you ? _("Drop my request") : _("Say no after all"), REQUEST_REFUSE);
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        if (scene_offers(play_scene(play), entries[i].kind))
            choice_add(box, entries[i].label, (int)entries[i].kind);
    choice_add(box, play_leave_label(play), ANSWER_LEAVE);
}

// A yes must not outlive what it was about: the next turn may be somebody else's.
void play_drop_stale_question(struct play *play, const struct game_news *news)
{
    struct play_company *company = &play->company;
    if (screen_is_on_top(&play->screen))
        company->asks_of_turn = company->asks_of_proposal = false;
    if ((company->asks_of_turn && news->changed) ||
        (company->asks_of_proposal && news->proposal && !table_status_asks_you(play_scene(play)->table)))
        screen_end(play->screen.above);
}
