#include "formats/readers.h"

bool thinwall_recognizes(const Source *source)
{
    (void)source;
    return false;
}

bool thinwall_read(const Source *source, Dungeon *dungeon, GError **error)
{
    (void)dungeon;
    return error_at(error, source->path, 0, "this format is not read yet");
}
