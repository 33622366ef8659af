#include "tui/term/abilities.h"

#include "base/memory.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <term.h>
#include <unistd.h>

// A TERM that this host has never heard of is a terminal newer than its database, and those all act like xterm.
static const char *abilities_load(const char *name)
{
    const char *const choices[] = {name, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        int problem = 0;
        if (setupterm(choices[i], STDOUT_FILENO, &problem) == OK)
            return choices[i];
        if (problem == 1) // known, and a printer
            return NULL;
    }
    return NULL;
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
        return colours == 256 ? DEPTH_256 : DEPTH_8; // beyond its first eight, a direct colour is not an index
    return colours >= 16 ? DEPTH_16 : DEPTH_8;
}

bool abilities_find(struct abilities *abilities)
{
    const char *name = getenv("TERM");
    if (name == NULL || *name == '\0' || strcmp(name, "dumb") == 0 || strcmp(name, "unknown") == 0)
        return false;
    name = abilities_load(name);
    if (name == NULL)
        return false;
    enum { NCV_UNDERLINE = 2, NCV_REVERSE = 4 };
    int not_in_colour = MAX(tigetnum("ncv"), 0);
    *abilities = (struct abilities){
        .name = name,
        .depth = abilities_depth(),
        .mouse = *abilities_text("kmous") != '\0',
        .titled =
            tigetflag("XT") > 0 || strncmp(abilities_text("tsl"), "\033]", 2) == 0 || strncmp(name, "screen", 6) == 0,
        .marks_pastes = strncmp(name, "vt", 2) != 0, // few entries say, and the rest ignore a mode that they lack
        .colourless_reverse = (not_in_colour & NCV_REVERSE) != 0,
        .colourless_underline = (not_in_colour & NCV_UNDERLINE) != 0,
        .answers = *abilities_text("u7") != '\0',
    };
    abilities_append(abilities->show_cursor, abilities_text("cnorm"));
    abilities_append(abilities->rescue, abilities->mouse ? MOUSE_OFF : "");
    abilities_append(abilities->rescue, abilities->marks_pastes ? PASTE_OFF : "");
    static const char *const steps[] = {"sgr0", "op", "clear", "rmcup", "cnorm"};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        abilities_append(abilities->rescue, abilities_text(steps[i]));
    bool standard = strncmp(abilities_text("cup"), "\033[", 2) == 0;
    del_curterm(cur_term);
    return standard;
}

void abilities_spare_palette(void)
{
    // Curses has no switch for this, and reads the very text that it hands out.
    char *reset = tigetstr("oc");
    if (reset != NULL && *abilities_text("op") != '\0') // "op" is enough to get back to the terminal's own colours
        *reset = '\0';
}
