// Finds the fonts: DejaVu, and the system's own for the scripts that it lacks.
#pragma once

#include <pango/pango.h>

// The calling thread's font map, which Pango owns.
PangoFontMap *fonts_map(void);
