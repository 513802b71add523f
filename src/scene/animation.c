#include "scene/animation.h"

#include "dungeon/step.h"
#include "scene/camera/camera.h"

// As shares of a step's time, so that instant steps get instant doors.
#define DOOR_SWING 1.3F
#define UNSEEN_SWING                                                                               \
    0.6F // clears an eye that comes sideways or backwards, and so nearer the leaves
#define HEAVY_SWING 2.2F
#define HEAVY_RISE 3.2F
#define DOOR_WAIT 0.7F

#define CRATE_GRAVITY 14.0F // cells a second a second
#define CRATE_CLEAR 0.21F   // from the middle of its cell, where a crate has left the ledge behind

static void start_slide(Animation *animation, const Level *level, const Events *events,
                        bool instant)
{
    CrateSlide *latest = animation->crates;
    if (latest->cells == 0 || latest->steps_since > 1 || latest->direction != events->direction) {
        memmove(latest + 1, latest, (ANIMATION_CRATES - 1) * sizeof *latest);
        *latest = (CrateSlide){.direction = events->direction};
    }
    latest->at = level_neighbour(level, events->entered.at, events->direction);
    latest->cells++;
    latest->steps_since = 0;
    latest->cells_since_drop++;
    int rise = step_rise(level, events->entered.at, events->direction);
    if (rise < 0 && !instant) {
        latest->drop = animation_crate_height(latest) - (float)rise / HEIGHT_UNITS;
        latest->cells_since_drop = 0;
        latest->fall_seconds = 0;
    }
}

static float opening_steps(const Events *events)
{
    SideKind door = events->opened;
    if (!mesh_model(mesh_of_side(door))->hinged) {
        return HEAVY_RISE;
    }
    if (events->direction != events->before.facing) {
        return UNSEEN_SWING;
    }
    return SIDE_TRAITS[door].needs_use ? HEAVY_SWING : DOOR_SWING;
}

float animation_observe(Animation *animation, const Level *level, const Events *events,
                        float step_seconds)
{
    for (int i = 0; events->moved && i < ANIMATION_CRATES; i++) {
        animation->crates[i].steps_since++;
    }
    if (events->pushed) {
        start_slide(animation, level, events, step_seconds == 0);
    }
    if (events->opened == SIDE_OPEN) {
        return 0;
    }
    DoorRise *door = animation->doors;
    memmove(door + 1, door, (ANIMATION_DOORS - 1) * sizeof *door);
    *door = (DoorRise){.from = events->before.place.at, .direction = events->direction};
    ease_add(&door->shut, 1, step_seconds * opening_steps(events));
    door->shut.velocity = step_seconds > 0 ? -1.5F / door->shut.seconds : 0; // off with a jerk
    return step_seconds * DOOR_WAIT;
}

void animation_advance(Animation *animation, float step_lag, float seconds)
{
    for (int i = 0; i < ANIMATION_DOORS; i++) {
        ease_advance(&animation->doors[i].shut, seconds);
    }
    ease_advance(&animation->behind, seconds);
    animation->step_lag = step_lag;
    for (CrateSlide *slide = animation->crates; slide < animation->crates + ANIMATION_CRATES;
         slide++) {
        float left = glms_vec2_norm(animation_crate_offset(animation, slide));
        if (animation_crate_height(slide) > 0 &&
            left < (float)slide->cells_since_drop + CRATE_CLEAR) {
            slide->fall_seconds += seconds;
        }
    }
}

bool animation_is_moving(const Animation *animation)
{
    bool falls = false;
    for (int i = 0; i < ANIMATION_CRATES; i++) {
        falls |= animation_crate_height(&animation->crates[i]) > 0;
    }
    return falls || ease_is_moving(&animation->behind) || ease_is_moving(&animation->doors[0].shut);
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
    float lag = ease_value(&animation->behind) + animation->step_lag - (float)slide->steps_since;
    return glms_vec2_scale(direction_vector(slide->direction),
                           -glm_clamp(lag, 0, (float)slide->cells));
}

float animation_crate_height(const CrateSlide *slide)
{
    return fmaxf(slide->drop - CRATE_GRAVITY * glm_pow2(slide->fall_seconds) / 2, 0);
}
