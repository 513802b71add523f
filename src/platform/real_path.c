#include "platform/real_path.h"

#include <stdlib.h>

char *real_path_resolve(const char *path)
{
    return realpath(path, NULL);
}
