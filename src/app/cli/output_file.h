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

// A NULL path passes. Without `force`, only an empty file is replaced, or a picture, plan or
// benchmark CSV by another of its kind.
bool output_file_check(const char *path, OutputKind kind, bool force, GError **error);
