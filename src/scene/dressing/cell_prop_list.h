// The few props that one cell can show.
#pragma once

#include "dungeon/place.h"
#include "dungeon/prop_kinds.h"

enum { CELL_MAX_PROPS = 4 };

typedef struct CellProp {
    uint8_t kind; // a PropKind
    uint8_t side; // the Direction that its back is to
} CellProp;

typedef struct CellProps {
    int count;
    CellProp of[CELL_MAX_PROPS];
} CellProps;

// Does nothing if the list is full.
static inline void cell_props_add(CellProps *props, PropKind kind, Direction side)
{
    if (props->count < CELL_MAX_PROPS) {
        props->of[props->count++] = (CellProp){(uint8_t)kind, (uint8_t)side};
    }
}

// Whether a prop takes the part of its wall where a torch would hang.
static inline bool prop_covers_wall(PropKind kind)
{
    enum { TORCH_FOOT = 45 };
    const PropTraits *traits = &PROP_TRAITS[kind];
    return traits->mount == MOUNT_WALL ? kind != PROP_COBWEB
                                       : traits->bulk.back > 0 && traits->bulk.height > TORCH_FOOT;
}
