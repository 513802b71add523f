// A snapshot as text, in the format that docs/saves.md describes.
#pragma once

#include "game/save/snapshot.h"
#include "platform/file.h"

#define SAVE_SIGNATURE "dungeonwalk-save"
#define SAVE_MAX_BYTES (32 * MEBIBYTE)

GString *save_write(const Snapshot *snapshot);

// The bytes must be followed by a NUL. `name` is for messages.
Snapshot *save_read(const char *name, const char *bytes, size_t size, GError **error);

// Reads only the lines before the first level, however long the walk. NULL if they are damaged.
Snapshot *save_read_header(const char *bytes);
