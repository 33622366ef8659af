#include "base/window_title.h"

#include "base/ascii.h"
#include "base/user_text.h"

#include <string.h>

void window_title_set(struct window_title *title, const char *text, bool unicode, struct buffer *out)
{
    struct window_title next = {""};
    size_t length = 0;
    for (uint32_t character; (character = text_next(&text)) != 0 && length + 4 < sizeof next.shown;) {
        character = text_is_safe(character) ? character : '?';
        length += text_encode(unicode ? character : (uint32_t)ascii_look_alike(character), next.shown + length);
    }
    if (strcmp(next.shown, title->shown) == 0)
        return;
    buffer_printf(out, "%s\033]2;%s\033\\%s", title->shown[0] == '\0' ? "\033[22;2t" : "", next.shown,
                  length == 0 ? "\033[23;2t" : "");
    *title = next;
}
