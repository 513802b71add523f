// Parses and validates the command line. Each command passes the set of options that it accepts.
#pragma once

#include "base/size.h"
#include "dungeon/place.h"
#include "formats/format.h"

typedef enum OptionSet {
    OPTIONS_LOAD = 1 << 0,      // --format --walls
    OPTIONS_START = 1 << 1,     // --level --at
    OPTIONS_MOVES = 1 << 2,     // --moves --lurd
    OPTIONS_TARGET = 1 << 3,    // --to --to-level
    OPTIONS_VIEW = 1 << 4,      // --radius --theme --quality --scale
    OPTIONS_SIZE = 1 << 5,      // --size
    OPTIONS_REVEAL = 1 << 6,    // --reveal
    OPTIONS_OUT = 1 << 7,       // --out, which is then required
    OPTIONS_JSON = 1 << 8,      // --json
    OPTIONS_RECORD = 1 << 9,    // --record
    OPTIONS_FRESH = 1 << 10,    // --fresh
    OPTIONS_HUD = 1 << 11,      // --hud
    OPTIONS_GENERATE = 1 << 12, // --kind
    OPTIONS_SEED = 1 << 13,     // --seed
    OPTIONS_BENCH = 1 << 14,    // --steps --frames --compare --csv --plot
    OPTIONS_UNLOCK = 1 << 15,   // --unlock
    OPTIONS_PRINT = 1 << 16,    // --walk --paper --cell --plain
    OPTIONS_GM = 1 << 17,       // --gm
    OPTIONS_AREA = 1 << 18,     // --area
    OPTIONS_CAMERA = 1 << 19,   // --camera
    OPTIONS_ALL = (1 << 20) - 1,
} OptionSet;

// An omitted number is OPTION_UNSET; an omitted string is NULL.
enum { OPTION_UNSET = -1 };

typedef struct CellOption {
    bool given;
    Point at;
    bool has_facing;
    Direction facing;
} CellOption;

// The strings are interned, so they are never freed.
typedef struct Options {
    const char *map;
    const char *surplus; // the next word that is not an option, which no command takes
    LoadOptions load;
    int level; // from 1
    CellOption at;
    CellOption to;
    int to_level;
    Area area; // of no size if not given
    const char *moves;
    const char *lurd;
    const char *record;
    const char *out;
    bool force;
    bool fresh;
    bool reveal;
    bool unlock;
    bool gm;
    bool json;
    bool hud;

    int radius;
    Size size; // zero if not given
    const char *theme;
    int quality; // a Quality
    int scale;   // a percentage, or SCALE_AUTO
    int camera;  // a CameraKind

    bool walk;
    const char *paper;
    const char *cell;
    bool plain;

    const char *kind;
    uint64_t seed;

    int steps;
    int frames;
    bool compare;
    const char *csv;
    const char *plot;

    bool help;
    bool version;
} Options;

// Parses the arguments after the command's name.
bool options_parse(Options *options, OptionSet accepted, const char *const *words, GError **error);

// Prints a line of help for each accepted option.
void options_print_help(OptionSet accepted);
