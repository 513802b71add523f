#include "formats/gridmonger/riff.h"

enum { ID_BYTES = 4 };

Riff riff_take(Riff *riff, size_t size)
{
    if (riff->failed || size > riff->left) {
        *riff = (Riff){.failed = true};
        return *riff;
    }
    Riff part = {.at = riff->at, .left = size};
    riff->at += size;
    riff->left -= size;
    return part;
}

guint32 riff_number(Riff *riff, size_t bytes)
{
    Riff digits = riff_take(riff, bytes);
    guint32 number = 0;
    while (digits.left > 0) {
        number = number << 8 | digits.at[--digits.left];
    }
    return number;
}

char *riff_string(Riff *riff, size_t length_bytes)
{
    Riff text = riff_take(riff, riff_number(riff, length_bytes));
    return g_strstrip(g_utf8_make_valid(text.left ? (const char *)text.at : "", (gssize)text.left));
}

static bool is_id(Riff name, const char *id)
{
    return name.left == ID_BYTES && memcmp(name.at, id, ID_BYTES) == 0;
}

Riff riff_next(Riff *riff, const char *id)
{
    while (riff->left > 0) {
        Riff name = riff_take(riff, ID_BYTES);
        Riff content = riff_take(riff, riff_number(riff, 4));
        riff_take(riff, MIN(content.left % 2, riff->left));
        if (is_id(is_id(name, "LIST") ? riff_take(&content, ID_BYTES) : name, id)) {
            return content;
        }
    }
    return (Riff){.failed = true};
}
