#include "match/chat.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void chat_drop_oldest(struct chat *chat, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(chat->lines[i].text);
    chat->count -= count;
    if (count > 0)
        memmove(chat->lines, chat->lines + count, chat->count * sizeof *chat->lines);
}

void chat_add(struct chat *chat, struct chat_line line, const char *text)
{
    if (chat->count == LIMIT_CHAT_LINES)
        chat_drop_oldest(chat, 1);
    line.text = memory_copy_text(text);
    chat->lines = memory_grow(chat->lines, &chat->capacity, chat->count + 1, sizeof line);
    chat->lines[chat->count++] = line;
}

void chat_free(struct chat *chat)
{
    chat_drop_oldest(chat, chat->count);
    free(chat->lines);
    buffer_free(&chat->outbox);
    *chat = (struct chat){0};
}

int64_t chat_last_number(const struct chat *chat)
{
    return chat->count > 0 ? chat->lines[chat->count - 1].number : 0;
}

size_t chat_index_after(const struct chat *chat, int64_t number)
{
    size_t index = chat->count;
    while (index > 0 && chat->lines[index - 1].number > number)
        index--;
    return index;
}

int chat_count_after(const struct chat *chat, int64_t number, const char *reader)
{
    int count = 0;
    for (size_t i = chat_index_after(chat, number); i < chat->count; i++)
        count += chat->lines[i].speaker[0] != '\0' && strcmp(chat->lines[i].speaker, reader) != 0;
    return count;
}

bool chat_fits(const char *text)
{
    size_t characters = 0;
    while (text_next(&text) != 0)
        characters++;
    return characters > 0 && characters <= LIMIT_CHAT_CHARACTERS;
}

bool chat_say(struct chat *chat, const char *text, struct error *error)
{
    char *clean = memory_copy_text(text);
    for (char *gap = clean; (gap = strpbrk(gap, "\t\r\n")) != NULL;)
        *gap = ' ';
    text_clean(clean);
    bool fits = chat_fits(clean);
    if (fits)
        buffer_printf(&chat->outbox, "%s\n", clean);
    free(clean);
    return fits || FAIL(error, "a line of chat takes 1 to %d characters", LIMIT_CHAT_CHARACTERS);
}
