#include "formats/native/reader.h"

Entry entry_from_line(Line line)
{
    char *key = line_copy(line_unindented(line));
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
