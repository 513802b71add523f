#include "scene/animation.h"

#include "scene/camera/camera.h"

// As shares of a step's time, so that instant steps get instant doors.
#define DOOR_RISE 1.5F
#define HEAVY_RISE 3.2F
#define DOOR_WAIT 0.7F

static void start_slide(Animation *animation, const Level *level, const Events *events)
{
    CrateSlide *latest = animation->crates;
    if (latest->cells == 0 || latest->steps_since > 1 || latest->direction != events->direction) {
        memmove(latest + 1, latest, (ANIMATION_CRATES - 1) * sizeof *latest);
        latest->cells = 0;
    }
    *latest = (CrateSlide){level_neighbour(level, events->entered.at, events->direction),
                           events->direction, latest->cells + 1, 0};
}

float animation_observe(Animation *animation, const Level *level, const Events *events,
                        float step_seconds)
{
    for (int i = 0; events->moved && i < ANIMATION_CRATES; i++) {
        animation->crates[i].steps_since++;
    }
    if (events->pushed) {
        start_slide(animation, level, events);
    }
    if (events->opened == SIDE_OPEN) {
        return 0;
    }
    DoorRise *door = animation->doors;
    memmove(door + 1, door, (ANIMATION_DOORS - 1) * sizeof *door);
    *door = (DoorRise){.from = events->before.place.at, .direction = events->direction};
    bool heavy = SIDE_TRAITS[events->opened].needs_use;
    ease_add(&door->shut, 1, step_seconds * (heavy ? HEAVY_RISE : DOOR_RISE));
    door->shut.velocity = step_seconds > 0 ? -1.5F / door->shut.seconds : 0; // off with a jerk
    return step_seconds * DOOR_WAIT;
}

void animation_advance(Animation *animation, float seconds)
{
    for (int i = 0; i < ANIMATION_DOORS; i++) {
        ease_advance(&animation->doors[i].shut, seconds);
    }
    ease_advance(&animation->behind, seconds);
}

bool animation_is_moving(const Animation *animation)
{
    return ease_is_moving(&animation->behind) || ease_is_moving(&animation->doors[0].shut);
}

float animation_opening(const Animation *animation, const Level *level, Point wrapped,
                        const Piece *piece)
{
    bool fills_cell = piece->fills_cell;
    for (const DoorRise *door = animation->doors; door < animation->doors + ANIMATION_DOORS;
         door++) {
        bool near_side = point_equal(wrapped, door->from) && piece->side == door->direction;
        bool far_side = point_equal(wrapped, level_neighbour(level, door->from, door->direction)) &&
                        (fills_cell || piece->side == direction_opposite(door->direction));
        if (ease_is_moving(&door->shut) && ((near_side && !fills_cell) || far_side)) {
            return 1 - ease_value(&door->shut);
        }
    }
    return piece->instance.opening;
}

vec2s animation_crate_offset(const Animation *animation, const CrateSlide *slide)
{
    float lag = ease_value(&animation->behind) - (float)slide->steps_since;
    return glms_vec2_scale(direction_vector(slide->direction),
                           -glm_clamp(lag, 0, (float)slide->cells));
}
