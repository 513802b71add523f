#include "dungeon/note.h"

enum { MAX_DIGITS = 6 };

// Digits, one letter, or digits with a letter before or after them.
static size_t number_length(const char *text)
{
    size_t letters = g_ascii_isalpha(text[0]);
    size_t digits = strspn(text + letters, G_CSET_DIGITS);
    if (digits > MAX_DIGITS) {
        return 0;
    }
    return digits + (letters || g_ascii_isalpha(text[digits]));
}

RoomNumber note_number(const char *text, const char **rest)
{
    RoomNumber number = {0};
    const char *start = g_str_has_prefix(text, "Room ") ? text + strlen("Room ") : text;
    size_t length = number_length(start);
    if (length > 0 && g_str_has_prefix(start + length, ". ")) {
        memcpy(number.text, start, length);
        text = start + length + strlen(". ");
    }
    if (rest) {
        *rest = text;
    }
    return number;
}

char *note_with_number(const char *number, const char *text)
{
    const char *separator = number[number_length(number)] ? ": " : ". ";
    return g_strconcat(number, *number && *text ? separator : "", text, NULL);
}
