// A theme's architecture, which picks the shapes of doors, arches, pilasters and ceilings.
#pragma once

typedef enum Style { STYLE_CRYPT, STYLE_SEWER, STYLE_TEMPLE, STYLE_CAVE } Style;
enum { STYLE_COUNT = STYLE_CAVE + 1 };
