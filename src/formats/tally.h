// Counts what a reader omits or changes, so that each kind produces a single warning.
#pragma once

#include "dungeon/dungeon.h"

enum { TALLY_MAX_KINDS = 32 };

// Zero-initialise it.
typedef struct Tally {
    const char *kinds[TALLY_MAX_KINDS];
    size_t counts[TALLY_MAX_KINDS];
} Tally;

// `kind` is the warning's text. It must be a constant, because kinds are compared by address.
void tally_add(Tally *tally, const char *kind);

// Adds the warning "kind (count)" for each kind, in order of first occurrence.
void tally_report(const Tally *tally, Dungeon *dungeon);
