#include "base/text_decode.h"

const char *text_decode(const char *file, const char *bytes, size_t size, GError **error)
{
    const char *end = NULL;
    if (g_utf8_validate_len(bytes, size, &end)) {
        return g_str_has_prefix(bytes, "\xEF\xBB\xBF") ? bytes + 3 : bytes;
    }
    int line = 1;
    for (const char *at = bytes; at < end; at++) {
        line += *at == '\n';
    }
    error_at(error, file, line, "not UTF-8 text (byte 0x%02X); save the file as UTF-8",
             (unsigned char)*end);
    return NULL;
}
