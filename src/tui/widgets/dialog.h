// Small screens that ask one question.
#pragma once

#include "tui/widgets/screen.h"

// Takes an answer for the screen that asked, or says what is wrong with it. To ask something more first, it pushes
// that on `dialog` and returns false.
typedef bool dialog_taker(struct screen *dialog, const char *answer, struct error *problem);

// Asks for a line of text, which starts as `answer`, until it is taken or the player backs out.
void dialog_ask(struct screen *parent, const char *question, const char *answer, size_t most_characters,
                dialog_taker *take);

// What has been typed in such a dialog.
const char *dialog_answer(struct screen *dialog);

// It is accepted only if the player presses y.
void dialog_confirm(struct screen *parent, const char *question, screen_listener *listener);
