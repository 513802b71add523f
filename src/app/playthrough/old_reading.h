// Some files give another grid than they did in release 1.0.0. A walk that was saved on the old
// grid keeps it, since its notes and explored cells mean nothing on the new one.
#pragma once

#include "formats/format.h"

// Whether to open the map with READ_AS_1_0. False if `load` has made the choice. Changes no file.
bool old_reading_is_needed(const char *map_path, LoadOptions load);
