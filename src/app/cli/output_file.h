// Refuses to write a file that would destroy someone's work, or whose name would mislead.
#pragma once

#include "base/error.h"

typedef enum OutputKind {
    OUTPUT_NONE,
    OUTPUT_DUNGEON,
    OUTPUT_RECORDING,
    OUTPUT_PNG,
    OUTPUT_SVG,
    OUTPUT_PDF,
    OUTPUT_CSV,
    OUTPUT_PLAN, // PNG, SVG or PDF, as its name says
} OutputKind;

// A NULL path passes. Pictures, plans and figures may replace their own kind; with `force`,
// anything may replace anything.
bool output_file_check(const char *path, OutputKind kind, bool force, GError **error);
