// The cloud layer of the open sky.
#pragma once

#include "painters.h"

// Grey, from 0 where the sky is clear to 255 where the cloud is thick.
Texel paint_clouds(Spot spot);
