// Decodes a layer's tile data. The output buffer has the layer's declared size, which bounds
// decompression.
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "formats/tiled/tiled_map.h"

#define BLANKS " \t\r\n"

static bool decode_array(const json_t *array, guint32 *ids, size_t count)
{
    bool valid = json_array_size(array) == count;
    for (size_t i = 0; valid && i < count; i++) {
        valid = json_is_number(json_array_get(array, i));
        ids[i] = tiled_id(json_number_value(json_array_get(array, i)));
    }
    return valid;
}

static bool decode_csv(const char *text, guint32 *ids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text += strspn(text, "," BLANKS);
        if (!g_ascii_isdigit(*text)) {
            return false;
        }
        char *end = NULL;
        ids[i] = tiled_id((double)g_ascii_strtoull(text, &end, 10));
        text = end;
    }
    return text[strspn(text, "," BLANKS)] == '\0';
}

static bool unpack_plain(const guint8 *packed, size_t packed_size, void *bytes, size_t size)
{
    if (packed_size == size) {
        memcpy(bytes, packed, size);
    }
    return packed_size == size;
}

static bool unpack_zlib(const guint8 *packed, size_t packed_size, void *bytes, size_t size)
{
    enum { ZLIB_OR_GZIP = 15 + 32 };
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    bool whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool unpack_zstd(const guint8 *packed, size_t packed_size, void *bytes, size_t size)
{
    return ZSTD_decompress(bytes, size, packed, packed_size) == size;
}

typedef struct Compression {
    const char *name;
    bool (*unpack)(const guint8 *packed, size_t packed_size, void *bytes, size_t size);
} Compression;

static const Compression COMPRESSIONS[] = {
    {"", unpack_plain}, {"zlib", unpack_zlib}, {"gzip", unpack_zlib}, {"zstd", unpack_zstd}};

static bool decode_base64(const char *text, const Compression *compression, guint32 *ids,
                          size_t count)
{
    // g_base64_decode silently skips invalid characters, so check for them first.
    static const char ALPHABET[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=" BLANKS;
    if (text[strspn(text, ALPHABET)] != '\0') {
        return false;
    }
    gsize size = 0;
    g_autofree guint8 *packed = g_base64_decode(text, &size);
    if (!compression->unpack(packed, size, ids, count * sizeof *ids)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        ids[i] = tiled_id(GUINT32_FROM_LE(ids[i]));
    }
    return true;
}

static const Compression *find_compression(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(COMPRESSIONS); i++) {
        if (g_str_equal(name, COMPRESSIONS[i].name)) {
            return &COMPRESSIONS[i];
        }
    }
    return NULL;
}

bool tiled_decode(const json_t *layer, const Patch *patch, GError **error)
{
    size_t count = (size_t)patch->area.width * (size_t)patch->area.height;
    const json_t *array = json_object_get(patch->json, "data");
    const char *text = member_text(patch->json, "data");
    const Compression *compression = find_compression(member_text(layer, "compression"));
    if (!compression) {
        return error_set(error, ERROR_INPUT,
                         "its compression, \"%.20s\", is none of zlib, gzip and zstd",
                         member_text(layer, "compression"));
    }
    bool valid = false;
    if (json_is_array(array)) {
        valid = decode_array(array, patch->ids, count);
    } else if (g_str_equal(member_text(layer, "encoding"), "base64")) {
        valid = decode_base64(text, compression, patch->ids, count);
    } else {
        valid = decode_csv(text, patch->ids, count);
    }
    return valid || error_set(error, ERROR_INPUT,
                              "its data is damaged, or falls short of or past the limit of %dx%d "
                              "tiles that it declares; save the map again from Tiled",
                              patch->area.width, patch->area.height);
}
