#include "tui/widgets/page_print.h"

#include "base/print.h"
#include "tui/term/tty.h"
#include "tui/widgets/pager.h"

#include <sys/param.h>

enum { NARROWEST = 38, WIDEST = 100 };

int page_width(void)
{
    int cols = 0, rows = 0;
    tty_size(&cols, &rows);
    return MAX(MIN(cols - 1, WIDEST), NARROWEST);
}

void page_print(const char *text)
{
    struct buffer lines = {0};
    pager_write_text(text, page_width(), &lines);
    text_print(stdout, buffer_text(&lines));
    buffer_free(&lines);
}
