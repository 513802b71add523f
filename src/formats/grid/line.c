#include "formats/grid/line.h"

// Returns the byte length of the line's last character if it is white space, or else 0.
static int trailing_space(const Line *line)
{
    size_t size = (size_t)(line->end - line->start);
    if (size >= 1 && g_ascii_isspace(line->end[-1])) {
        return 1;
    }
    return size >= 2 && memcmp(line->end - 2, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

bool line_next(Line *line)
{
    if (!*line->rest) {
        return false;
    }
    line->start = line->rest;
    line->end = line->start + strcspn(line->start, "\r\n");
    line->rest = line->end + (*line->end == '\r');
    line->rest += *line->rest == '\n';
    line->number++;
    for (int size; (size = trailing_space(line)) > 0;) {
        line->end -= size;
    }
    return true;
}

// A file may hold millions of blank lines, so pass them without measuring each.
static inline void skip_blank_lines(Line *line, bool with_tabs)
{
    const char *rest = line->rest;
    int number = line->number;
    for (const char *at = rest;
         *at == '\n' || *at == '\r' || *at == ' ' || (with_tabs && *at == '\t'); at++) {
        if (at[1] && (*at == '\n' || (*at == '\r' && at[1] != '\n'))) {
            rest = at + 1;
            number++;
        }
    }
    line->rest = rest;
    line->number = number;
}

bool line_next_past_spaces(Line *line)
{
    skip_blank_lines(line, false);
    return line_next(line);
}

bool line_next_filled(Line *line)
{
    do {
        skip_blank_lines(line, true);
        if (!line_next(line)) {
            return false;
        }
    } while (line_is_blank(*line));
    return true;
}

Line line_unindented(Line line)
{
    for (Line rest = line; !line_is_blank(rest); line = rest) {
        gunichar character = line_take(&rest);
        if (character != ' ' && character != '\t') {
            break;
        }
    }
    return line;
}

int line_length(Line line)
{
    int length = 0;
    for (const char *at = line.start; at < line.end; at++) {
        length += (*at & 0xC0) != 0x80;
    }
    return length;
}

bool line_has_prefix(Line line, const char *prefix)
{
    size_t size = strlen(prefix);
    return (size_t)(line.end - line.start) >= size &&
           g_ascii_strncasecmp(line.start, prefix, size) == 0;
}
