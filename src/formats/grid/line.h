// A cursor over the lines of UTF-8 text. It points into the text, so copy it to save a position.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { LINE_NO_BREAK_SPACE = 0xA0 };

typedef struct Line {
    const char *start;
    const char *end;  // before any trailing white space
    const char *rest; // the following line
    int number;       // from 1
} Line;

// A cursor positioned before the first line.
static inline Line line_before(const char *text)
{
    return (Line){text, text, text, 0};
}

// A cursor from which line_next moves to this line.
static inline Line line_ahead_of(Line line)
{
    return (Line){line.start, line.start, line.start, line.number - 1};
}

// Moves to the next line, accepting LF, CRLF or CR. At the end, returns false without moving.
bool line_next(Line *line);

// Moves to the next line that is not blank. If there is none, stops on the last line and returns
// false.
bool line_next_filled(Line *line);

// Like line_next, but passes any lines before the last that have only spaces. Tabs count as text.
bool line_next_past_spaces(Line *line);

static inline bool line_is_blank(Line line)
{
    return line.start == line.end;
}

// Returns the line without its leading white space.
Line line_unindented(Line line);

// In characters.
int line_length(Line line);

// Ignores case.
bool line_has_prefix(Line line, const char *prefix);

static inline char *line_copy(Line line)
{
    return g_strndup(line.start, (size_t)(line.end - line.start));
}

// Removes and returns the first character. Returns a space past the end, and for a no-break space,
// which web pages use to keep a grid aligned.
static inline gunichar line_take(Line *line)
{
    if (line->start == line->end) {
        return ' ';
    }
    if ((unsigned char)*line->start < 0x80) {
        return (gunichar)*line->start++;
    }
    gunichar character = g_utf8_get_char(line->start);
    line->start = g_utf8_next_char(line->start);
    return character == LINE_NO_BREAK_SPACE ? ' ' : character;
}
