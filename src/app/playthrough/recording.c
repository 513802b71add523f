#include "app/playthrough/recording.h"

#include "platform/file.h"

enum { COLUMNS = 80 };

bool recording_write(const GString *letters, const char *path, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < letters->len; i += COLUMNS) {
        g_string_append_len(text, letters->str + i, (gssize)MIN(COLUMNS, letters->len - i));
        g_string_append_c(text, '\n');
    }
    return file_write(path, text->str, text->len, error);
}
