// The class and custom properties of a Tiled map, layer, tile or object, and the files they name.
#pragma once

#include "formats/common/json_text.h"
#include "formats/entities/meaning.h"

const char *tiled_class(const json_t *thing);
Meaning tiled_meaning(const json_t *thing);

// The same for an object or a tile, whose properties may also say that it is the start.
Meaning tiled_thing_meaning(const json_t *thing);

// Looks up a custom property, ignoring case. Returns NULL if there is none.
const json_t *tiled_property(const json_t *thing, const char *name);

// Visits each property that has a value, each item of a list, and each member of a class.
typedef void FieldVisitor(const Field *field, void *context);
void tiled_visit_fields(const json_t *thing, FieldVisitor *visit, void *context);

// Accepts true, "true", 1 and "1".
bool tiled_is_true(const json_t *value);

// The list ends in NULL.
bool tiled_has_extension(const char *name, const char *const *extensions);
