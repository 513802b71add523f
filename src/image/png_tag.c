#include "image/png_tag.h"

#include <zlib.h>

// The chunk's type, keyword and text.
static const char TAG[] = "tEXtSoftware\0dungeonwalk";

enum {
    TAG_BYTES = sizeof TAG - 1,
    FIELD_BYTES = 4,   // a chunk's length, type or checksum
    CHUNK_OFFSET = 33, // after the signature and the IHDR chunk
};

void png_tag_insert(GString *png)
{
    g_assert(png->len >= CHUNK_OFFSET);
    guint32 length = GUINT32_TO_BE(TAG_BYTES - FIELD_BYTES);
    guint32 checksum = (guint32)crc32(0, (const Bytef *)TAG, TAG_BYTES);
    checksum = GUINT32_TO_BE(checksum);
    char chunk[FIELD_BYTES + TAG_BYTES + FIELD_BYTES];
    memcpy(chunk, &length, FIELD_BYTES);
    memcpy(chunk + FIELD_BYTES, TAG, TAG_BYTES);
    memcpy(chunk + FIELD_BYTES + TAG_BYTES, &checksum, FIELD_BYTES);
    g_string_insert_len(png, CHUNK_OFFSET, chunk, sizeof chunk);
}

bool png_tag_is_present(const char *head, size_t size)
{
    return size >= CHUNK_OFFSET + FIELD_BYTES + TAG_BYTES &&
           memcmp(head + CHUNK_OFFSET + FIELD_BYTES, TAG, TAG_BYTES) == 0;
}
