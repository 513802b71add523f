#include "app/cli/output.h"

#include <stdio.h>

#include "base/text.h"

void output_json(json_t *object)
{
    g_autofree char *text =
        json_dumps(object, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    json_decref(object);
    // Jansson escapes every control character except DEL.
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\x7F", "\\u007F", 0);
    puts(escaped->str);
}

void output_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = text_printable(line);
    puts(printable);
}
