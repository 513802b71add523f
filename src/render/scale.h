// The size that the 3D view is drawn at, as a percentage of each side of its target.
#pragma once

enum { SCALE_AUTO = 0, SCALE_MIN = 25, SCALE_FULL = 100 };
