// Frames a whole board in the orbit camera. Zooming in blends back to following the avatar.
#pragma once

#include "scene/scene.h"

// Changes a viewpoint that follows the avatar, who stands on a floor at this height.
void board_view_frame(Viewpoint *viewpoint, const Scene *scene, float floor);
