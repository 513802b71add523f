#include "base/run_length.h"

enum { MAX_NESTING = 64 };

typedef struct Expansion {
    const char *next;
    char *out; // NULL while measuring
    size_t length;
    size_t max_length;
} Expansion;

static size_t read_count(Expansion *expansion)
{
    if (!g_ascii_isdigit(*expansion->next)) {
        return 1;
    }
    size_t count = 0;
    for (; g_ascii_isdigit(*expansion->next); expansion->next++) {
        count = MIN(count * 10 + (size_t)(*expansion->next - '0'), expansion->max_length + 1);
    }
    return count;
}

// Repeats the output from `start` onward, so that it appears `count` times.
static bool repeat(Expansion *expansion, size_t start, size_t count, GError **error)
{
    size_t size = expansion->length - start;
    if (size * count > expansion->max_length - start) {
        return error_set(error, ERROR_INPUT, "expands past the limit of %zu characters",
                         expansion->max_length);
    }
    expansion->length = start + size * count;
    for (size_t i = start + size; expansion->out && i < expansion->length; i++) {
        expansion->out[i] = expansion->out[i - size];
    }
    return true;
}

static bool expand_group(Expansion *expansion, int depth, GError **error)
{
    if (depth > MAX_NESTING) {
        return error_set(error, ERROR_INPUT, "brackets nest past the limit of %d", MAX_NESTING);
    }
    while (*expansion->next && *expansion->next != ')') {
        size_t start = expansion->length;
        size_t count = read_count(expansion);
        char item = *expansion->next;
        if (count == 0 || item == '\0' || item == ')') {
            return error_set(error, ERROR_INPUT,
                             "a count must be 1 or more, and stand before what it repeats");
        }
        expansion->next++;
        if (item != '(') {
            if (expansion->out) {
                expansion->out[start] = item;
            }
            expansion->length++;
        } else if (!expand_group(expansion, depth + 1, error)) {
            return false;
        }
        if (!repeat(expansion, start, count, error)) {
            return false;
        }
    }
    bool closed = *expansion->next == ')';
    expansion->next += closed;
    return closed == (depth > 0) || error_set(error, ERROR_INPUT, "a bracket has no partner");
}

char *run_length_expand(const char *text, size_t max_length, GError **error)
{
    Expansion measure = {.next = text, .max_length = max_length};
    if (!expand_group(&measure, 0, error)) {
        return NULL;
    }
    Expansion fill = {.next = text, .out = g_malloc0(measure.length + 1), .max_length = max_length};
    expand_group(&fill, 0, NULL);
    return fill.out;
}
