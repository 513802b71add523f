#include "scene/body/body_height.h"

#include "scene/collision/headroom.h"

#define GRAVITY 12.0F    // cells a second a second
#define CLIMB_SPEED 1.8F // cells a second
#define EASE_SPEED 2.0F  // onto a step or under a ceiling; the body's own speed is added
#define RAMP 0.45F       // from a side, over which the body prepares for the next cell

void body_height_tick(Body *body, const BodySurroundings *around, const Drive *drive)
{
    const Point own = {0, 0};
    FreePlace *place = &body->place;
    float floor = headroom_floor(around->map, own);
    float top = fminf(headroom_top(around->map, own) - floor, place->height + BODY_MAX_HEADROOM);
    float ground = 0;
    float lowest_top = top;
    float ladder_top = -INFINITY;
    for (Direction side = NORTH; side <= WEST; side++) {
        float rise = headroom_floor(around->map, direction_offset(side)) - floor;
        float gap = body_surroundings_gap(around, side, place->position);
        float push = -glms_vec2_dot(drive->input, segment_normal(around->sides[side].segment));
        bool climbs = around->ladder[side] &&
                      gap < BODY_RADIUS + around->sides[side].reach + 0.02F && push > 0.3F;
        ladder_top = climbs ? fmaxf(ladder_top, rise) : ladder_top;
        if (around->open[side] && !around->ladder[side]) {
            ground = fmaxf(ground, rise * glm_smoothstep(0, RAMP, RAMP - gap));
        }
        if (around->open[side] || climbs) {
            float between = fminf(headroom_top_between(around->map, own, side) - floor, top);
            lowest_top = fminf(lowest_top, glm_lerp(between, top, glm_smoothstep(0.1F, RAMP, gap)));
        }
    }

    float most = (EASE_SPEED + glms_vec2_norm(body->velocity)) * BODY_TICK_SECONDS;
    if (place->height <= fmaxf(ground, ladder_top)) {
        place->height = fmaxf(fminf(place->height + most, ground),
                              fminf(place->height + CLIMB_SPEED * BODY_TICK_SECONDS, ladder_top));
        body->fall_speed = 0;
    } else {
        body->fall_speed += GRAVITY * BODY_TICK_SECONDS;
        place->height =
            fmaxf(place->height - body->fall_speed * BODY_TICK_SECONDS, fmaxf(ground, ladder_top));
    }
    float wanted = fmaxf(lowest_top - place->height, HEADROOM_MARGIN);
    place->headroom += glm_clamp(wanted - place->headroom, -2 * most, most);
}
