// Small helpers for text: numbers, file names, sorting, and making it safe to display.
#pragma once

#include <glib.h>
#include <stdbool.h>

// A copy that is valid UTF-8 on one line, with no control characters.
char *text_printable(const char *text);

// Ends the text at its first delimiter and returns it. `rest` moves past that, or becomes NULL.
char *text_cut(char **rest, const char *delimiters);

// Reads a whole decimal number in min..max. "010" is ten.
bool text_to_int(const char *text, int min, int max, int *value);

// A file's name in UTF-8, without its folder or its extension. Free it with g_free.
char *text_file_stem(const char *path);

// Byte order, for sorting an array of strings.
int text_compare(const void *first, const void *second);
