#include "formats/readers.h"

bool tiled_recognizes(const Source *source)
{
    (void)source;
    return false;
}

bool tiled_read(const Source *source, Dungeon *dungeon, GError **error)
{
    (void)dungeon;
    return error_at(error, source->path, 0, "this format is not read yet");
}
