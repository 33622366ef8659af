// A page of help whose commands can be given from the page itself. So the mouse reaches even those that a narrow
// row of keys leaves out.
#pragma once

#include "tui/widgets/widgets.h"

// Each line of `text` that begins with one character and a tab is a command, and can be clicked.
void keys_page_draw(struct pager *pager, struct canvas *canvas, const char *title, const char *text);

// Whether the input gives one of the page's commands.
bool keys_page_has(const char *text, struct input input);
