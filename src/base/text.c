#include "base/text.h"

char *text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_iscntrl(character)) {
            character = g_unichar_isspace(character) ? ' ' : 0xFFFD;
        }
        g_string_append_unichar(printable, character);
    }
    return g_string_free(printable, FALSE);
}

bool text_to_int(const char *text, int min, int max, int *value)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, min, max, &number, NULL)) {
        return false;
    }
    *value = (int)number;
    return true;
}

char *text_cut(char **rest, const char *delimiters)
{
    char *start = *rest;
    char *end = start + strcspn(start, delimiters);
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return start;
}

char *text_file_stem(const char *path)
{
    char *stem = g_filename_display_basename(path);
    char *extension = strrchr(stem, '.');
    if (extension && extension != stem) {
        *extension = '\0';
    }
    return stem;
}

int text_compare(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}
