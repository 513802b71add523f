// Decoding a bundled theme's PNGs is most of the time that the program takes to start. These are
// folders for --theme that load several times as fast. Each is written once, in the scratch folder.
#pragma once

// The default theme, pixel for pixel, stored without compression.
const char *quick_theme_unpacked(void);

// One flat grey for every material, for a test that does not look at the walls.
const char *quick_theme_flat(void);
