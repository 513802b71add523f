// Reads a room's description for the things that anyone would see on entering it.
#pragma once

#include "dungeon/prop_kinds.h"

#include <stdbool.h>

enum { MAX_MENTIONS = 8 };

// Where a sentence says that its things are.
typedef struct Whereabouts {
    unsigned sides; // a bit for each Direction that it names
    bool corner;    // between those sides
    bool middle;
    bool scattered;
} Whereabouts;

typedef struct Mention {
    PropKind kind;
    Whereabouts where;
} Mention;

typedef struct Mentions {
    int count;
    Mention of[MAX_MENTIONS];
} Mentions;

// Leaves out what is hidden, inside or under something else, quoted, or only depicted.
Mentions mentions_read(const char *text);
