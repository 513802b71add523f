// Gives a level the props that its notes describe.
#pragma once

#include "formats/common/reading.h"

// Call once the level's walls, doors, stairs and notes are in place. Spoilers are not read.
void note_props_add(Reading *reading);
