// The contents of a map file, as passed to every reader.
#pragma once

#include "base/error.h"

enum { SOURCE_MAX_NESTING = 64 };

typedef struct Source {
    const char *path;  // for messages, and to find files beside it
    const char *bytes; // followed by a NUL
    size_t size;
    const char *text;  // the bytes past any byte-order mark, or NULL if they are not UTF-8
    const char *walls; // the --walls option, or NULL
    bool as_1_0; // give the grid that release 1.0.0 gave, which its saves and recordings refer to
} Source;
