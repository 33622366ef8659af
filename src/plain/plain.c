// The loop of plain mode, and its typed commands.
#include "plain/plain.h"

#include "base/memory.h"
#include "plain/aids.h"
#include "plain/telling.h"
#include "record/notation.h"
#include "rules/verdict.h"
#include "text/explain.h"
#include "text/sheets.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

struct plain {
    struct link *link;
    const struct settings *settings;
    bool at_keyboard; // input comes from a person, and not from a script
    bool leaving;
    struct naming naming;
    struct telling telling;
    bool described, prompted; // for the position on show
    struct buffer out;
    struct typing *typing;
};

static void plain_flush(struct plain *plain)
{
    for (char *tab = plain->out.bytes; tab != NULL && (tab = strchr(tab, '\t')) != NULL;)
        *tab = ' ';
    text_print(stdout, buffer_text(&plain->out));
    buffer_truncate(&plain->out, 0);
    plain->leaving |= fflush(stdout) != 0;
}

static const struct reader *plain_reader(const struct plain *plain)
{
    return plain->link->scene.reader;
}

// What an empty line plays: the first of the moves that score most, if scores are shown at all.
static struct move plain_default_move(const struct plain *plain, struct move_list *legal)
{
    struct view view = reader_view(plain_reader(plain));
    position_moves(view.position, view.hand, legal);
    struct move best = legal->moves[0];
    for (uint16_t i = 1; i < legal->count && plain->settings->preview_score; i++)
        if (position_play_points(view.position, legal->moves[i]) > position_play_points(view.position, best))
            best = legal->moves[i];
    return best;
}

// Once for a turn at a shared table, however many moves it takes.
static void plain_ring(const struct plain *plain)
{
    const struct reader *reader = plain_reader(plain);
    const struct history *history = &reader->now.history;
    bool fresh = history->count == 0 || history->turns[history->count - 1].seat != reader->record.you;
    if (fresh && plain->link->scene.shared && plain->settings->bell && isatty(STDOUT_FILENO))
        putchar('\a');
}

static void plain_prompt(struct plain *plain)
{
    const struct scene *scene = &plain->link->scene;
    const struct position *position = reader_position(scene->reader);
    if (scene->covered) {
        buffer_printf(&plain->out, "Pass the keyboard to %s, then press Enter.",
                      plain->naming.names[scene->reader->record.you].text);
    } else if (scene_offers(scene, REQUEST_MOVE)) {
        struct move_list legal;
        struct move usual = plain_default_move(plain, &legal);
        if (!plain->described) {
            plain_ring(plain);
            telling_position(scene, &plain->naming, &plain->out);
            if (plain->settings->mark_playable)
                telling_moves(position, &legal, &plain->naming, plain->settings, &plain->out);
        }
        plain->described = true;
        buffer_printf(&plain->out, "Your move [%s]:", move_name(&position->rules, usual).text);
    } else {
        return;
    }
    buffer_add(&plain->out, plain->at_keyboard ? " " : "\n");
    plain->prompted = true;
}

static void plain_ask(struct plain *plain, enum request_kind kind, const char *refusal)
{
    if (scene_offers(&plain->link->scene, kind))
        link_ask(plain->link, kind);
    else
        buffer_printf(&plain->out, "%s\n", refusal);
}

// "6-3 on a" is how moves are told, so it may be typed too.
static void plain_drop_on(char *line)
{
    char *on = strcasestr(line, " on ");
    if (on != NULL)
        memset(on, ' ', strlen(" on"));
}

static bool plain_read_move(const struct plain *plain, char *line, struct move *move, struct error *error)
{
    struct view view = reader_view(plain_reader(plain));
    struct move_list legal;
    *move = plain_default_move(plain, &legal);
    const char *rest = line;
    struct word word = notation_word(&rest);
    int64_t number = 0;
    if (word.text[0] == '\0')
        return true;
    if (notation_at_end(rest) && word.text[strspn(word.text, "0123456789")] == '\0') {
        if (!text_to_number(word.text, "a move's number", 1, legal.count, &number, error))
            return false;
        *move = legal.moves[number - 1];
        return true;
    }
    plain_drop_on(line);
    return notation_typed_move(line, &view.position->rules, move, error) &&
           verdict_judge(view.position, view.hand, move, error);
}

static void plain_move(struct plain *plain, char *line)
{
    struct request request = {.kind = REQUEST_MOVE};
    struct error error;
    if (!scene_offers(&plain->link->scene, REQUEST_MOVE)) {
        if (!notation_at_end(line))
            buffer_add(&plain->out, "It is not your turn. Type help for the commands.\n");
    } else if (plain_read_move(plain, line, &request.move, &error)) {
        plain->link->kind->send(plain->link, &request);
    } else {
        buffer_printf(&plain->out, "No: %s. Type help for help.\n", error.text);
    }
}

static const char plain_help[] =
    "Type a move, such as \"6-3 a\", \"draw\", \"pass\" or \"stop\", or its number in the list.\n"
    "An empty line makes the move in brackets. Other commands:\n"
    "  look    the ends, your hand and the legal moves\n"
    "  log     this round's moves\n"
    "  scores  the score sheet\n"
    "  rules   the rules in force\n"
    "  hint    the coach's advice\n"
    "  unseen  the bones that you have not seen, and what each seat lacks\n"
    "  undo, redo         against computers\n"
    "  say TEXT, standin  at a shared table\n"
    "  quit    leave; the match is saved\n";

// Commands that only tell something. Returns false for any other word.
static bool plain_inform(struct plain *plain, const char *word)
{
    const struct reader *reader = plain_reader(plain);
    const struct round_record *round = record_last_round(&reader->record);
    if (strcmp(word, "help") == 0 || strcmp(word, "?") == 0)
        buffer_add(&plain->out, plain_help);
    else if (strcmp(word, "rules") == 0)
        explain_rules(&reader->record.header.rules, &plain->out);
    else if (strcmp(word, "hint") == 0)
        aids_hint(&plain->link->scene, plain->settings, &plain->naming, &plain->out);
    else if (strcmp(word, "unseen") == 0)
        aids_tracker(&plain->link->scene, plain->settings, &plain->naming, &plain->out);
    else if (strcmp(word, "log") == 0)
        sheet_log(&plain->naming, round, round->turn_count, &plain->out);
    else if (strcmp(word, "scores") == 0)
        sheet_scores(&plain->naming, &reader->record, reader_position(reader), 0, &plain->out);
    else if (strcmp(word, "look") == 0 && scene_offers(&plain->link->scene, REQUEST_MOVE))
        plain->described = false;
    else if (strcmp(word, "look") == 0)
        telling_position(&plain->link->scene, &plain->naming, &plain->out);
    else
        return false;
    return true;
}

static void plain_command(struct plain *plain, char *line)
{
    const char *rest = line;
    struct word word = notation_word(&rest);
    plain->prompted = false;
    if (strcmp(word.text, "quit") == 0 || strcmp(word.text, "q") == 0 || strcmp(word.text, "exit") == 0)
        plain->leaving = true;
    else if (!scene_is_ready(&plain->link->scene))
        buffer_add(&plain->out, "The table is not there just now.\n");
    else if (plain->link->scene.covered)
        link_ask(plain->link, REQUEST_CONTINUE);
    else if (strcmp(word.text, "undo") == 0)
        plain_ask(plain, REQUEST_UNDO, "There is no choice of yours to undo in this round.");
    else if (strcmp(word.text, "redo") == 0)
        plain_ask(plain, REQUEST_REDO, "There is nothing to redo.");
    else if (strcmp(word.text, "standin") == 0)
        plain_ask(plain, REQUEST_STAND_IN, "No computer can stand in now.");
    else if (strcmp(word.text, "say") == 0 && plain->link->scene.shared)
        plain->link->kind->send(plain->link, &(struct request){.kind = REQUEST_CHAT, .text = rest + strspn(rest, " ")});
    else if (!plain_inform(plain, word.text))
        plain_move(plain, line);
}

static bool plain_needs_turn(const char *line)
{
    struct word word = notation_word(&line);
    for (const char *const *move = (const char *const[]){"play", "draw", "pass", "stop", "hint", NULL}; *move; move++)
        if (strcmp(word.text, *move) == 0)
            return true;
    return !isalpha((unsigned char)word.text[0]);
}

// A script's moves wait for their prompt. A person at a shared table may chat or leave at any time,
// even without a terminal.
static void plain_take_line(struct plain *plain)
{
    struct typing *typing = plain->typing;
    if (typing->unheard || (typing->ended && (plain->prompted || plain->link->scene.shared))) {
        buffer_add(&plain->out, plain->at_keyboard ? "\n" : "");
        plain->leaving = true;
    } else if (typing->whole && (plain->prompted || !typing->ahead || !plain_needs_turn(typing->line.bytes))) {
        plain_command(plain, typing->line.bytes);
        typing_clear(typing);
    }
}

static void plain_tell(struct plain *plain)
{
    const struct scene *scene = &plain->link->scene;
    if (strcmp(scene->trouble.text, plain->telling.trouble.text) != 0 && scene->trouble.text[0] && !scene->closed) {
        text_print(stderr, scene->trouble.text);
        fputc('\n', stderr);
    }
    plain->telling.trouble = scene->trouble;
    if (scene_is_ready(scene))
        naming_make(&plain->naming, &scene->reader->record.header, scene_own_seat(scene));
    struct telling before = plain->telling;
    struct buffer news = {0};
    telling_catch_up(&plain->telling, scene, &plain->naming, &news);
    if (news.length > 0) {
        buffer_printf(&plain->out, "%s%s", plain->prompted && plain->at_keyboard ? "\n" : "", news.bytes);
        plain->prompted = false;
    }
    plain->described &= before.turns == plain->telling.turns && before.rounds == plain->telling.rounds;
    buffer_free(&news);
}

// Takes the steps that need no answer. Returns whether it took one.
static bool plain_move_on(struct plain *plain)
{
    const struct scene *scene = &plain->link->scene;
    if (scene_offers(scene, REQUEST_HURRY) && !isatty(STDOUT_FILENO))
        link_ask(plain->link, REQUEST_HURRY);
    if (!scene_offers(scene, REQUEST_CONTINUE) || (scene->covered && plain->at_keyboard))
        return false;
    link_ask(plain->link, REQUEST_CONTINUE);
    return !scene_offers(scene, REQUEST_CONTINUE) || scene->covered;
}

static void plain_wait(struct plain *plain)
{
    struct pollfd watched;
    int timeout = plain->link->kind->watch(plain->link, &watched);
    if (!plain->prompted || (!plain->typing->whole && !plain->typing->ended))
        typing_wait(plain->typing, plain->prompted || plain->link->scene.shared, watched, timeout);
    plain_take_line(plain);
}

bool plain_run(struct link *link, const struct settings *settings, struct error *error)
{
    struct typing typing = {0};
    bool played = plain_go_on(link, settings, &typing, &(struct telling){0}, error);
    typing_clear(&typing);
    return played;
}

bool plain_go_on(struct link *link, const struct settings *settings, struct typing *typing, const struct telling *told,
                 struct error *error)
{
    struct plain plain = {
        .link = link, .settings = settings, .at_keyboard = isatty(STDIN_FILENO), .telling = *told, .typing = typing};
    const struct scene *scene = &link->scene;
    for (plain_tell(&plain); !plain.leaving && !scene->closed; plain_tell(&plain)) {
        bool ready = scene_is_ready(scene);
        if (ready && reader_position(scene->reader)->phase == PHASE_OVER)
            break;
        if (ready && plain_move_on(&plain))
            continue;
        if (ready && !plain.prompted)
            plain_prompt(&plain);
        plain_flush(&plain);
        plain_wait(&plain);
        plain_tell(&plain);
        link->kind->pump(link);
    }
    plain_flush(&plain);
    buffer_free(&plain.out);
    return !scene->closed || FAIL(error, "%s", scene->trouble.text);
}
