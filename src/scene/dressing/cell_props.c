#include "scene/dressing/cell_props.h"

#include <math.h>

static bool is_built_apart(PropKind kind)
{
    return kind == PROP_TORCH || kind == PROP_LADDER || PROP_TRAITS[kind].mount == MOUNT_CORNER;
}

CellProps cell_props(const Architecture *architecture, Point wrapped,
                     G_GNUC_UNUSED const CellHeights *heights)
{
    CellProps found = {0};
    int count = 0;
    const Prop *props = level_props_at(architecture->known.level, wrapped, &count);
    for (int i = 0; i < count && found.count < CELL_MAX_PROPS; i++) {
        if (!is_built_apart(props[i].kind)) {
            found.of[found.count++] = (CellProp){(uint8_t)props[i].kind, (uint8_t)props[i].side};
        }
    }
    return found;
}

float cell_props_hanging_height(const CellHeights *heights)
{
    return fminf(fmaxf(heights->top, heights->floor + 1.3F), heights->floor + 1.8F);
}
