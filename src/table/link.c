#include "table/link.h"

#include <stdarg.h>
#include <string.h>

void scene_restart(struct scene *scene)
{
    reader_free(scene->reader);
    scene->reader = reader_new_versioned();
    scene->epoch++;
}

void scene_feed(struct scene *scene, const char *lines, size_t length)
{
    if (scene->closed || reader_lines(scene->reader, lines, length, &scene->trouble))
        return;
    error_prefix(&scene->trouble, "the table sent something wrong: ");
    scene->closed = true;
}

void scene_notify(struct scene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scene->notice.text, sizeof scene->notice.text, format, arguments);
    va_end(arguments);
    text_clean(scene->notice.text);
    scene->notice_count++;
    scene->notice_is_greeting = false;
}

void scene_free(struct scene *scene)
{
    reader_free(scene->reader);
    chat_free(&scene->chat);
}

bool scene_is_ready(const struct scene *scene)
{
    return !scene->closed && scene->reader != NULL && scene->reader->stage == STAGE_PLAY &&
           reader_position(scene->reader)->phase != PHASE_ENDING;
}

uint8_t scene_own_seat(const struct scene *scene)
{
    const struct record *record = &scene->reader->record;
    return scene->shared || __builtin_popcount(header_humans(&record->header)) == 1 ? record->you : NO_SEAT;
}
