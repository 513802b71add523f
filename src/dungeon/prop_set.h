// Sets and classes of prop kinds.
#pragma once

#include <stdbool.h>

#include "dungeon/prop_kinds.h"

// A bit for each PropKind.
typedef uint64_t PropSet;
_Static_assert(PROP_KIND_COUNT <= 64, "a set has a bit for each kind");

static inline PropSet prop_set_of(PropKind kind)
{
    return (PropSet)1 << kind;
}

// False for torches, ladders and columns, which are part of the building.
static inline bool prop_is_furnishing(PropKind kind)
{
    return kind != PROP_TORCH && kind != PROP_LADDER && PROP_TRAITS[kind].mount != MOUNT_CORNER;
}
