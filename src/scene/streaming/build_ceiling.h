// Adds what is over a cell: a flat ceiling and its beam, a bay of a vault, or a roof of rock.
#pragma once

#include "scene/streaming/cell_site.h"

void build_ceiling(CellSite *site);
