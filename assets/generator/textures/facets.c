#include "facets.h"

#include <stdbool.h>

#include "base/random.h"
#include "noise.h"

#define JITTER 0.42f          // of a block's centre, in grid squares
#define REACH (1.5f - JITTER) // a block stays within the 3x3 squares around its own

// A convex solid: the lowest of a tilted face and a ring of sloping sides.
static Facet block_at(const FacetStyle *style, Point offset, int id)
{
    static const Point SIDES[] = {{1, 0},         {0.62f, 0.78f},  {-0.22f, 0.97f},
                                  {-0.9f, 0.43f}, {-0.9f, -0.43f}, {-0.22f, -0.97f},
                                  {0.62f, -0.78f}};
    float bound = (REACH - MAX(fabsf(offset.x), fabsf(offset.y))) * 14 - 1;
    if (bound <= -1) {
        return (Facet){-1, id};
    }
    offset.y += style->shear * spread(id, 1) * offset.x;
    float level = chance(id, 2);
    float face = level + style->tilt * (offset.x * spread(id, 3) + offset.y * spread(id, 4));
    float size = mix(0.7f, 1, chance(id, 5));
    float height = MIN(face, bound);
    for (int i = 0; i < (int)G_N_ELEMENTS(SIDES); i++) {
        float outward = offset.x * (SIDES[i].x + 0.3f * spread(id, 10 + i)) +
                        offset.y * (SIDES[i].y + 0.3f * spread(id, 20 + i));
        // A gentle side starts nearer the middle, so that all reach the base at a like distance.
        float slope = style->steepness * mix(0.35f, 1.6f, chance(id, 30 + i));
        float foot = size * mix(0.72f, 1, chance(id, 40 + i));
        height = MIN(height, (foot - outward) * slope - 0.3f);
    }
    return (Facet){height, id};
}

Facet facets_at(const FacetStyle *style, Point at, int variant)
{
    Point grid = {at.x / TILE * style->columns, at.y / TILE * style->rows};
    Facet top = {-1, 0};
    for (int i = 0; i < 9; i++) {
        int x = (int)floorf(grid.x) + i % 3 - 1;
        int y = (int)floorf(grid.y) + i / 3 - 1;
        bool inner = x > 0 && y > 0 && x < style->columns - 1 && y < style->rows - 1;
        int id =
            (int)(random_at((x + style->columns) % style->columns, (y + style->rows) % style->rows,
                            style->seed + (inner ? 1000 * variant : 0)) >>
                  8);
        if (chance(id, 6) < style->share) {
            Point offset = point_from(grid, x + 0.5f + JITTER * spread(id, 7),
                                      y + 0.5f + JITTER * spread(id, 8));
            Facet block = block_at(style, offset, id);
            top = block.height > top.height ? block : top;
        }
    }
    return top;
}
