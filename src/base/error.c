#include "base/error.h"

#include <stdio.h>

#include "base/text.h"

bool error_set(GError **error, ErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(ERROR_DOMAIN, code, format, arguments));
    va_end(arguments);
    return false;
}

bool error_at(GError **error, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return line > 0 ? error_set(error, ERROR_INPUT, "%s:%d: %s", file, line, message)
                    : error_set(error, ERROR_INPUT, "%s: %s", file, message);
}

void error_report(const char *message)
{
    g_autofree char *printable = text_printable(message);
    fflush(stdout); // so that the two streams keep their order
    fprintf(stderr, "dungeonwalk: %s\n", printable);
    fflush(stderr);
}
