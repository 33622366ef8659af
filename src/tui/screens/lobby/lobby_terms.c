// The last step of opening a table: what only a shared one has.
#include "base/memory.h"
#include "text/table_words.h"
#include "tui/screens/lobby/lobby_parts.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/list.h"

#include <string.h>

enum terms_row { ROW_OPEN, ROW_NAME, ROW_TIMER, ROW_AIDS, ROW_SPEED, ROW_COUNT };

static const int32_t timers_seconds[] = {0, 30, 60, 120, 300, 3600, 24 * 3600};

static const char *const meanings[ROW_COUNT] = {
    [ROW_OPEN] = "Others then find it in the lobby.",
    [ROW_NAME] = "What the lobby calls the table.",
    [ROW_TIMER] = "When it runs out, a computer plays that turn. Without one, the table waits.",
    [ROW_AIDS] = "Whether anyone here may use hints and the bone tracker. Everybody is told.",
    [ROW_SPEED] = "How long computers take over each move.",
};

static void lobby_draw_terms(struct canvas *canvas, struct list *list, const struct table_terms *terms,
                             const char *problem)
{
    static const struct key_hint hints[] = {{"Enter", "choose", K_ENTER, 0},
                                            {"↑↓", "move", 0, 2},
                                            {"←→", "change", 0, 1},
                                            {"?", "help", '?', 1},
                                            {"Esc", "back", K_ESCAPE, 0}};
    struct list_row rows[ROW_COUNT];
    struct settings speed = {.speed = terms->speed};
    list_set(&rows[ROW_OPEN], "Open the table", "");
    list_set(&rows[ROW_NAME], "Name", terms->name)->apart = true;
    list_set(&rows[ROW_TIMER], "Turn timer", timer_words(terms->timer_seconds).text)->adjustable = true;
    list_set(&rows[ROW_AIDS], "Hints and tracker", terms->aids ? "allowed" : "off")->adjustable = true;
    list_set(&rows[ROW_SPEED], "Computers", settings_text(&speed, SETTING_SPEED))->adjustable = true;
    widget_title(canvas, "A shared table", game_infos[terms->setup.choice.game].title);
    list_draw(list, canvas, list_area(canvas, 1), rows, ROW_COUNT);
    list_explain(canvas, meanings[list->at], problem);
    widget_keys(canvas, hints, COUNT_OF(hints));
}

static void lobby_ask_name(struct terminal *terminal, struct table_terms *terms)
{
    struct field field = {.most_characters = NAME_CHARACTERS};
    struct error error = {""};
    strlcpy(field.text, terms->name, sizeof field.text);
    while (dialog_ask(terminal, "What is the table called?", error.text, &field))
        if (text_check_name(field.text, &error)) {
            strlcpy(terms->name, field.text, sizeof terms->name);
            return;
        }
}

static void lobby_step_term(struct table_terms *terms, enum terms_row row, bool back)
{
    size_t timers = COUNT_OF(timers_seconds), timer = 0;
    while (timer + 1 < timers && timers_seconds[timer] != terms->timer_seconds)
        timer++;
    if (row == ROW_TIMER)
        terms->timer_seconds = timers_seconds[(timer + (back ? timers - 1 : 1)) % timers];
    else if (row == ROW_AIDS)
        terms->aids = !terms->aids;
    else if (row == ROW_SPEED) // never instant, which would let timing show a computer's hand
        terms->speed = (terms->speed + (back ? SPEED_INSTANT - 1 : 1)) % SPEED_INSTANT;
}

bool lobby_ask_terms(struct terminal *terminal, struct table_terms *terms, const char *refusal)
{
    struct list list = {0};
    for (;;) {
        lobby_draw_terms(terminal_begin(terminal), &list, terms, refusal);
        enum list_action action = list_input(&list, dialog_wait(terminal));
        if (action == LIST_LEAVE || (action == LIST_CHOOSE && list.at == ROW_OPEN))
            return action == LIST_CHOOSE;
        if (action == LIST_HELP)
            dialog_help(terminal, "Help: a shared table",
                        "You sit at seat 1, and play starts when the open seats are taken or you say so. These "
                        "settings hold for everybody at the table.\n");
        else if (action == LIST_CHOOSE && list.at == ROW_NAME)
            lobby_ask_name(terminal, terms);
        else if (action != LIST_NOTHING)
            lobby_step_term(terms, (enum terms_row)list.at, action == LIST_LESS);
        if (action != LIST_NOTHING)
            refusal = "";
    }
}
