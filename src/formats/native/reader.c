#include "formats/native/reader.h"

Entry entry_from_line(Line line)
{
    GString *text = g_string_new(NULL);
    for (line = line_unindented(line); !line_is_blank(line);) {
        g_string_append_unichar(text, line_take(&line));
    }
    char *key = g_string_free(text, FALSE);
    char *value = key + strcspn(key, ":");
    if (*value) {
        *value++ = '\0';
    }
    return (Entry){g_strchomp(key), g_strchug(value)};
}

void entry_clear(Entry *entry)
{
    g_free(entry->key);
}

bool reader_direction(Reader *reader, const char *text, Direction *direction)
{
    return direction_parse(text, direction) ||
           reader_fail(reader, "expected north, east, south or west, not \"%.40s\"", text);
}
