#include "base/error.h"

#include "base/translate.h"
#include "base/user_text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 3, 0))) static void error_compose(struct error *error, const char *tail,
                                                                const char *format, va_list arguments)
{
    if (error == NULL)
        return;
    struct error composed; // an argument may point into the old message
    vsnprintf(composed.text, sizeof composed.text, _(format), arguments);
    strlcat(composed.text, tail, sizeof composed.text);
    text_clean(composed.text);
    *error = composed;
}

void error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_compose(error, "", format, arguments);
    va_end(arguments);
}

void error_set_errno(struct error *error, const char *format, ...)
{
    char cause[128];
    int number = errno;
    snprintf(cause, sizeof cause, ": %s", strerror(number));
    va_list arguments;
    va_start(arguments, format);
    error_compose(error, cause, format, arguments);
    va_end(arguments);
    errno = number;
}

void error_prefix(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_compose(error, error ? error->text : "", format, arguments);
    va_end(arguments);
}
