#include "scene/fog_curtain.h"

#include "scene/streaming/cell_site.h"

#define LAP 0.03F

// A bit for each corner.
static unsigned corners_past_fog(const Instance *floor, const Viewpoint *viewpoint)
{
    unsigned past = 0;
    for (int i = 0; i < 4; i++) {
        float x =
            (float)(floor->cell[0] - viewpoint->centre[0]) + floor->cage.x[i] - viewpoint->lamp[0];
        float z =
            (float)(floor->cell[1] - viewpoint->centre[1]) + floor->cage.z[i] - viewpoint->lamp[2];
        past |= (unsigned)(x * x + z * z >= viewpoint->fog_end * viewpoint->fog_end) << i;
    }
    return past;
}

int fog_curtains_over(const Instance *floor, const Viewpoint *viewpoint,
                      Instance curtains[DIRECTION_COUNT])
{
    unsigned past = floor->ceiling < CEILING_OPEN ? corners_past_fog(floor, viewpoint) : 0;
    int count = 0;
    for (Direction side = NORTH; past != 0 && past != 15 && side <= WEST; side++) {
        if (past >> side & past >> direction_turn(side, 1) & 1) {
            Instance *curtain = &curtains[count++];
            *curtain = instance_at((Point){floor->cell[0], floor->cell[1]}, side);
            curtain->cage = floor->cage;
            // They lap the floor, the ceiling and each other, so that no crack can open.
            curtain->cage.base -= LAP;
            for (int i = 0; i < 4; i++) {
                curtain->cage.x[i] *= 1 + LAP;
                curtain->cage.z[i] *= 1 + LAP;
                curtain->cage.top[i] += LAP;
            }
        }
    }
    return count;
}
