// Places the eye, the lamp and the fog for one frame of a scene.
#pragma once

#include "scene/scene.h"

#define VIEWPOINT_FOCUS_HEIGHT 0.45F // of the point on the avatar that the orbit camera looks at

Viewpoint viewpoint_of_scene(const Scene *scene, const Lens *lens, float aspect);
