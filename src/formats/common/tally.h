// Counts what a reader omits or changes, so that each kind produces a single warning.
#pragma once

#include "dungeon/dungeon.h"

enum { TALLY_MAX_KINDS = 48, TALLY_NAME_BYTES = 200 };

// Zero-initialise it.
typedef struct Tally {
    const char *kinds[TALLY_MAX_KINDS];
    size_t counts[TALLY_MAX_KINDS];
    char names[TALLY_MAX_KINDS][TALLY_NAME_BYTES]; // the first few, with commas between
    bool has_more[TALLY_MAX_KINDS];
} Tally;

// `kind` is the warning's text. It must be a constant, because kinds are compared by address.
void tally_add(Tally *tally, const char *kind);

// The same, and the warning lists the first few different names.
void tally_add_named(Tally *tally, const char *kind, const char *name);

// Adds the warning "kind (count): names" for each kind, in order of first occurrence.
void tally_report(const Tally *tally, Dungeon *dungeon);
