// Nearly all of a file is its picture, so that is kept away from the JSON parser and its limit.
#include <png.h>
#include <zlib.h>

#include "formats/common/json_text.h"
#include "formats/uvtt/uvtt.h"
#include "image/pyramid.h"
#include "image/rows.h"

typedef struct Base64 {
    guchar *bytes;
    size_t size;
    int state;
    guint saved;
} Base64;

static void decode(Base64 *base64, const char *text, size_t length)
{
    base64->size += g_base64_decode_step(text, length, base64->bytes + base64->size, &base64->state,
                                         &base64->saved);
}

// Writers escape "/" as "\/" and "+" as "\u002B", and some break the text into lines.
static const char *decode_escape(Base64 *base64, const char *backslash, const char *end)
{
    enum { UNICODE_LENGTH = 6 };
    if (backslash[1] == 'u' && end - backslash >= UNICODE_LENGTH) {
        char letter =
            (char)(g_ascii_xdigit_value(backslash[4]) * 16 + g_ascii_xdigit_value(backslash[5]));
        decode(base64, &letter, 1);
        return backslash + UNICODE_LENGTH;
    }
    decode(base64, "/", backslash[1] == '/');
    return backslash + 2;
}

static GBytes *decode_string(const char *at, const char *end)
{
    const char *comma = g_str_has_prefix(at, "data:") ? memchr(at, ',', end - at) : NULL;
    at = comma ? comma + 1 : at;
    Base64 base64 = {.bytes = g_malloc((size_t)(end - at) / 4 * 3 + 3)};
    while (at < end) {
        const char *backslash = memchr(at, '\\', end - at);
        decode(&base64, at, (backslash ? backslash : end) - at);
        at = backslash ? decode_escape(&base64, backslash, end) : end;
    }
    // Padding may be left off.
    decode(&base64, "==", base64.state >= 2 ? 4 - base64.state : 0);
    return g_bytes_new_take(base64.bytes, base64.size);
}

// Decoding a large PNG takes seconds, but its checksums find damage at once. NULL if there is none.
static const char *find_png_fault(const guchar *bytes, size_t size)
{
    enum { SIGNATURE = 8, FIELD = 4, FRAME = 3 * FIELD };
    for (size_t at = SIGNATURE; at + FRAME <= size;) {
        size_t length = png_get_uint_32(bytes + at);
        const guchar *type = bytes + at + FIELD;
        if (length > size - at - FRAME) {
            break;
        }
        bool is_needed = g_ascii_isupper(*type);
        if (is_needed &&
            crc32_z(0, type, FIELD + length) != png_get_uint_32(type + FIELD + length)) {
            return "a checksum is wrong";
        }
        if (memcmp(type, "IEND", FIELD) == 0) {
            return NULL;
        }
        at += FRAME + length;
    }
    return "the file is cut short";
}

static bool check_picture(Reading *reading, GBytes *picture)
{
    size_t size = 0;
    const guchar *bytes = g_bytes_get_data(picture, &size);
    ImageHeader header = image_header(bytes, size);
    if (!header.fault && g_strcmp0(header.type, "PNG") == 0) {
        header.fault = find_png_fault(bytes, size);
    }
    g_autoptr(GError) error = NULL;
    ImageLimits limits = {PYRAMID_MAX_FILE_SIDE, PYRAMID_MAX_FILE_PIXELS};
    return image_check_header(header, limits, &error) ||
           reading_fail(reading, "its \"image\" cannot be used: %s", error->message);
}

json_t *uvtt_parse(Reading *reading, GBytes **picture)
{
    const Source *source = reading->source;
    const char *quote = json_text_find_member(source->text, "image");
    if (!quote || *quote != '"') {
        return json_text_parse(source->path, source->text, reading->error);
    }
    const char *end = json_text_string_end(quote);
    bool is_closed = end > quote && *end == '"';
    g_autoptr(GString) rest = g_string_new_len(source->text, quote + 1 - source->text);
    g_string_append(rest, is_closed ? end : "");
    json_auto_t *root = json_text_parse(source->path, rest->str, reading->error);
    if (root && end > quote + 1) {
        *picture = decode_string(quote + 1, end);
        if (!check_picture(reading, *picture)) {
            return NULL;
        }
    }
    return json_incref(root);
}
