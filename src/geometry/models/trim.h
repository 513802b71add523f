// What dresses a wall or a ceiling, in each style: pillars, courses, arcades and battlements.
#pragma once

#include "geometry/model.h"

void model_pillar(MeshBuilder *mesh);
void model_pilaster(MeshBuilder *mesh);
void model_beam(MeshBuilder *mesh);
void model_courses(MeshBuilder *mesh);
void model_cornice(MeshBuilder *mesh);
void model_arcade(MeshBuilder *mesh);
void model_portal(MeshBuilder *mesh);
void model_step(MeshBuilder *mesh);
void model_kerb(MeshBuilder *mesh);
void model_battlement(MeshBuilder *mesh);
void model_window(MeshBuilder *mesh);
void model_lit_window(MeshBuilder *mesh);
