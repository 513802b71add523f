// Up to version 1.1.0, M muted and F8 was free. Fits today's defaults for those two keys around
// what a settings file binds, so that no default takes a key from a saved binding.
#pragma once

#include "input/bindings.h"

// Call once the file's bindings have been read over the defaults.
void moved_keys_settle(Bindings *bindings, bool file_binds_mute);
