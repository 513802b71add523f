// The metals of the themes that do not use the default wrought iron.
#pragma once

#include "painters.h"

Texel paint_bronze(Spot spot);
Texel paint_riveted_iron(Spot spot);
