// Gathers instances into a DrawList. Owns room for a whole window of them, so a frame allocates
// nothing.
#pragma once

#include "scene/animation.h"
#include "scene/streaming/dungeon_map.h"
#include "scene/visibility.h"

typedef struct DrawListBuilder DrawListBuilder;

typedef struct DrawListStyle {
    bool see_through; // crates are translucent
    bool from_above;  // the ceiling is left out
    bool low_walls;
} DrawListStyle;

DrawListBuilder *draw_list_builder_new(int capacity);
void draw_list_builder_free(DrawListBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DrawListBuilder, draw_list_builder_free)

// The capacity needed to hold any view of a window.
int draw_list_builder_capacity(int radius);

void draw_list_builder_begin(DrawListBuilder *builder);

// The instance may be changed until the next call.
Instance *draw_list_builder_add(DrawListBuilder *builder, MeshId mesh, const Instance *instance);

void draw_list_builder_add_cells(DrawListBuilder *builder, const DungeonMap *map,
                                 const Visibility *visibility, const Animation *animation,
                                 DrawListStyle style);

// Closes the far end of the roofed cells so far; see fog_curtain.h.
void draw_list_builder_add_curtains(DrawListBuilder *builder, const Viewpoint *viewpoint);

// Splits the solids so far into the parts of their batches. Without it, each batch is one part.
void draw_list_builder_choose_parts(DrawListBuilder *builder, const Viewpoint *viewpoint);

// Good until draw_list_builder_begin.
const DrawList *draw_list_builder_finish(DrawListBuilder *builder);
