// Chooses the part of its batch that a solid piece is drawn in: its band of distance, and whether
// `low` quality may light it at its vertices, as it may where light changes little across a face.
#pragma once

#include "scene/draw_list.h"

int draw_part_choose(const Model *model, const Instance *instance, const Viewpoint *viewpoint);
