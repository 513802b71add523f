// The floor and ceiling heights that fields give to an area.
#pragma once

#include "formats/common/reading.h"
#include "formats/entities/field.h"

typedef struct Heights {
    int floor; // as in zone.h
    int ceiling;
    bool has_floor;
    bool has_ceiling;
    bool has_fault; // a value was no height, or out of range
} Heights;

static inline bool heights_exist(Heights heights)
{
    return heights.has_floor || heights.has_ceiling || heights.has_fault;
}

// Does nothing for a field that is not about heights.
void heights_read_field(Heights *heights, const Field *field);
Heights heights_inherit(Heights own, Heights inherited);

// Adds zones to the current level. `owner` names what has the heights, for warnings.
void heights_apply(Reading *reading, Area area, Heights heights, const char *owner);

// Fails if a ceiling of the current level is too near its floor.
bool heights_check(Reading *reading);
