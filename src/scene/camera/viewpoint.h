// Places the eye, the lamp and the fog for one frame of a scene.
#pragma once

#include "scene/scene.h"

Viewpoint viewpoint_of_scene(const Scene *scene, const Lens *lens, float aspect);
