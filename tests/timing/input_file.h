// What the writers of inputs share. A failure ends the process.
#pragma once

#include "dungeon/generate/generate.h"
#include "timing/inputs.h"

Dungeon *input_generate(GenerateKind kind, int count, uint64_t seed);

// Frees the bytes.
void input_save(const char *path, GString *bytes);

// Appends rows of # and . for a level.
void input_append_rows(GString *text, const Level *level);
