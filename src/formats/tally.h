// Counts what a reader leaves out or changes, so that each kind of thing gets one warning.
#pragma once

#include "dungeon/dungeon.h"

enum { TALLY_MAX_KINDS = 32 };

// Starts as all zero.
typedef struct Tally {
    const char *kinds[TALLY_MAX_KINDS];
    size_t counts[TALLY_MAX_KINDS];
} Tally;

// `kind` is the warning's text, and must be a constant: kinds are told apart by address.
void tally_add(Tally *tally, const char *kind);

// Warns "kind (count)" for each kind, in the order that they were met.
void tally_report(const Tally *tally, Dungeon *dungeon);
