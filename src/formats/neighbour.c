#include "formats/readers.h"

const char *neighbour_describe(const Source *source)
{
    (void)source;
    return NULL;
}
