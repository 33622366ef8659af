// Small screens that run until they are closed.
#pragma once

#include "tui/term/terminal.h"
#include "tui/widgets/widgets.h"

// Shows the frame, and sleeps until something happens.
struct input dialog_wait(struct terminal *terminal);

// Text in the pager's format.
void dialog_read(struct terminal *terminal, const char *title, const char *text);

// The same, followed by the keys that every menu has.
void dialog_help(struct terminal *terminal, const char *title, const char *text);

// Asks for a line of text, which starts as what `field` holds. False if the player backs out.
bool dialog_ask(struct terminal *terminal, const char *question, const char *problem, struct field *field);

// False unless the player presses y.
bool dialog_confirm(struct terminal *terminal, const char *question);
