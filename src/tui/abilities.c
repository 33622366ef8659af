#include "tui/abilities.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

// A TERM that this host has never heard of is a terminal newer than its database, and those all act like xterm.
static bool abilities_load(const char *name)
{
    const char *const choices[] = {name, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < sizeof choices / sizeof choices[0]; i++) {
        int problem = 0;
        if (setupterm(choices[i], STDOUT_FILENO, &problem) == OK)
            return true;
        if (problem == 1) // known, and a printer
            return false;
    }
    return false;
}

static const char *abilities_text(const char *name)
{
    const char *text = tigetstr(name);
    return text ? text : "";
}

// Leaves out "$<5>" and the like: delays for terminals without flow control.
static void abilities_append(char sequence[static SEQUENCE_SIZE], const char *text)
{
    size_t length = strlen(sequence);
    for (; *text && length + 1 < SEQUENCE_SIZE; text++) {
        const char *end = strncmp(text, "$<", 2) == 0 ? strchr(text, '>') : NULL;
        if (end != NULL)
            text = end;
        else
            sequence[length++] = *text;
    }
    sequence[length] = '\0';
}

static enum depth abilities_depth(void)
{
    const char *refusal = getenv("NO_COLOR");
    int colours = tigetnum("colors");
    if ((refusal != NULL && *refusal != '\0') || colours < 8)
        return DEPTH_NONE;
    if (colours >= 256)
        return DEPTH_256;
    return colours >= 16 ? DEPTH_16 : DEPTH_8;
}

bool abilities_find(struct abilities *abilities)
{
    const char *name = getenv("TERM");
    if (name == NULL || *name == '\0' || strcmp(name, "dumb") == 0 || strcmp(name, "unknown") == 0 ||
        !abilities_load(name))
        return false;
    int clashes_with_colour = tigetnum("ncv");
    *abilities = (struct abilities){
        .depth = abilities_depth(),
        .erases_in_colour = tigetflag("bce") > 0,
        .erases_runs = *abilities_text("ech") != '\0',
        .underlines_in_colour = clashes_with_colour < 0 || !(clashes_with_colour & 2),
        .last_cell_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0,
        .mouse = *abilities_text("kmous") != '\0',
        .answers = *abilities_text("u7") != '\0',
        .hides_cursor = *abilities_text("civis") != '\0',
    };
    abilities_append(abilities->enter, abilities_text("smcup"));
    abilities_append(abilities->enter, abilities_text("civis"));
    abilities_append(abilities->leave, "\033[m");
    if (abilities->mouse)
        abilities_append(abilities->leave, MOUSE_OFF);
    abilities_append(abilities->leave, "\033[H\033[J"); // for a terminal with no second screen to leave
    abilities_append(abilities->leave, abilities_text("cnorm"));
    abilities_append(abilities->leave, abilities_text("rmcup"));
    bool standard = strncmp(abilities_text("cup"), "\033[", 2) == 0;
    del_curterm(cur_term);
    return standard;
}
