#include "formats/readers.h"

bool donjon_recognizes(const Source *source)
{
    (void)source;
    return false;
}

bool donjon_read(const Source *source, Dungeon *dungeon, GError **error)
{
    (void)dungeon;
    return error_at(error, source->path, 0, "this format is not read yet");
}
