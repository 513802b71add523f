// The plane around the eye is cut into quadrants. Within one, a ray is named by the share
// across / (along + across) of its direction, and leaves each cell by one of two sides: the far
// corner divides the rays that go on from those that go across. So a range of rays is handed from
// one diagonal of cells to the next, narrowing at every wall, and each cell is visited once.
#include "scene/visibility.h"

#include <math.h>
#include <stdlib.h>

#include "scene/lighting/light_grid.h"

#define MARGIN 0.002F  // of a quadrant, against rounding
#define TOUCHING 0.12F // a side this near the eye may be cut by the near plane, and hide nothing

typedef struct Beam {
    float low;
    float high; // empty if below low
} Beam;

static const Beam NO_BEAM = {2, -1};

typedef struct Quadrant {
    Direction forward;
    Point eye_cell;
    float eye_along; // within that cell
    float eye_across;
    Beam *beams; // of the present diagonal, by distance along
    int first;   // the range of them that may not be empty
    int last;
} Quadrant;

static int window_side(const Visibility *visibility)
{
    return 2 * visibility->radius + 1;
}

// A diagonal has at most this many cells, with the eye anywhere in the window.
static int beams_per_quadrant(const Visibility *visibility)
{
    return window_side(visibility) + 2;
}

Visibility *visibility_new(int radius)
{
    Visibility *visibility = g_new0(Visibility, 1);
    visibility->radius = radius;
    int cells = window_side(visibility) * window_side(visibility);
    visibility->cells = g_new(Point, cells);
    visibility->shown = g_new0(uint8_t, cells);
    visibility->beams = g_new(Beam, DIRECTION_COUNT * beams_per_quadrant(visibility));
    return visibility;
}

void visibility_free(Visibility *visibility)
{
    g_free(visibility->cells);
    g_free(visibility->shown);
    g_free(visibility->beams);
    g_free(visibility);
}

static uint8_t *shown_flag(const Visibility *visibility, Point offset)
{
    int radius = visibility->radius;
    return &visibility->shown[(offset.y + radius) * window_side(visibility) + offset.x + radius];
}

bool visibility_shows(const Visibility *visibility, Point offset)
{
    return MAX(abs(offset.x), abs(offset.y)) <= visibility->radius &&
           *shown_flag(visibility, offset);
}

static void show(Visibility *visibility, Point offset)
{
    if (!*shown_flag(visibility, offset)) {
        *shown_flag(visibility, offset) = 1;
        visibility->cells[visibility->count++] = offset;
    }
}

void visibility_clear(Visibility *visibility)
{
    while (visibility->count > 0) {
        *shown_flag(visibility, visibility->cells[--visibility->count]) = 0;
    }
}

static float ray_at(float radians)
{
    radians = CLAMP(radians, 0, (float)G_PI_2);
    return sinf(radians) / (sinf(radians) + cosf(radians));
}

// Looking up or down widens the view's footprint, until it lies all round.
static Beam view_in_quadrant(const Viewpoint *viewpoint, Direction forward)
{
    float half_height = tanf(viewpoint->fov_radians / 2);
    float ahead = cosf(viewpoint->pitch) - half_height * fabsf(sinf(viewpoint->pitch));
    if (ahead < 0.05F) {
        return (Beam){0, 1};
    }
    float half_angle = atanf(half_height * viewpoint->aspect / ahead) + MARGIN;
    float middle =
        (float)(G_PI_4 + remainder(viewpoint->heading - G_PI_2 * forward - G_PI_4, 2 * G_PI));
    bool outside = middle + half_angle < 0 || middle - half_angle > (float)G_PI_2;
    return outside ? NO_BEAM : (Beam){ray_at(middle - half_angle), ray_at(middle + half_angle)};
}

static Quadrant start_quadrant(const Visibility *visibility, const Viewpoint *viewpoint,
                               Direction forward)
{
    Point cell = {(int)lroundf(viewpoint->eye[0]), (int)lroundf(viewpoint->eye[2])};
    float x = viewpoint->eye[0] - (float)cell.x;
    float z = viewpoint->eye[2] - (float)cell.y;
    Point ahead = direction_offset(forward);
    Quadrant quadrant = {.forward = forward,
                         .eye_cell = cell,
                         .eye_along = x * (float)ahead.x + z * (float)ahead.y,
                         .eye_across = z * (float)ahead.x - x * (float)ahead.y,
                         .beams = visibility->beams + forward * beams_per_quadrant(visibility)};
    quadrant.beams[0] = view_in_quadrant(viewpoint, forward);
    return quadrant;
}

static bool is_in_range(const Visibility *visibility, const Viewpoint *viewpoint, Point offset)
{
    float x = fmaxf(fabsf((float)offset.x - viewpoint->lamp[0]) - 0.5F, 0);
    float z = fmaxf(fabsf((float)offset.y - viewpoint->lamp[2]) - 0.5F, 0);
    return MAX(abs(offset.x), abs(offset.y)) <= visibility->radius &&
           x * x + z * z < viewpoint->fog_end * viewpoint->fog_end;
}

// A shut door stands in the middle of its cell, so it hides what is behind only between two walls.
static bool can_see_across(const KnownLevel *known, Point at)
{
    Direction through = known_cell(known, at).facing;
    return known_passes_cell(known, at) ||
           !side_is_masonry(known_side(known, at, direction_turn(through, 1))) ||
           !side_is_masonry(known_side(known, at, direction_turn(through, -1)));
}

static void widen(Beam *beam, Beam more)
{
    if (more.low <= more.high) {
        *beam = (Beam){fminf(beam->low, more.low), fmaxf(beam->high, more.high)};
    }
}

// Shows the cells of one diagonal, and leaves the next diagonal's beams in their place.
static void advance(Visibility *visibility, const KnownLevel *known, const Viewpoint *viewpoint,
                    Quadrant *quadrant, int distance)
{
    Direction sideways = direction_turn(quadrant->forward, 1);
    Point ahead = direction_offset(quadrant->forward);
    Beam *beams = quadrant->beams;
    beams[++quadrant->last] = NO_BEAM;
    for (int along = quadrant->last - 1; along >= quadrant->first; along--) {
        Beam beam = beams[along];
        beams[along] = NO_BEAM;
        int across = distance - along;
        Point offset = {quadrant->eye_cell.x + along * ahead.x - across * ahead.y,
                        quadrant->eye_cell.y + along * ahead.y + across * ahead.x};
        if (beam.low > beam.high || !is_in_range(visibility, viewpoint, offset)) {
            continue;
        }
        show(visibility, offset);
        Point at = {viewpoint->centre[0] + offset.x, viewpoint->centre[1] + offset.y};
        if (distance > 0 && !can_see_across(known, at)) {
            continue;
        }
        float corner_along = (float)along + 0.5F - quadrant->eye_along;
        float corner_across = (float)across + 0.5F - quadrant->eye_across;
        float corner = corner_across / fmaxf(corner_along + corner_across, 1e-6F);
        bool beside_eye = distance <= 1;
        if ((beside_eye && corner_along < TOUCHING) ||
            known_passes_side(known, at, quadrant->forward)) {
            widen(&beams[along + 1], (Beam){beam.low, fminf(beam.high, corner + MARGIN)});
        }
        if ((beside_eye && corner_across < TOUCHING) || known_passes_side(known, at, sideways)) {
            widen(&beams[along], (Beam){fmaxf(beam.low, corner - MARGIN), beam.high});
        }
    }
    while (quadrant->first <= quadrant->last &&
           beams[quadrant->last].low > beams[quadrant->last].high) {
        quadrant->last--;
    }
    while (quadrant->first <= quadrant->last &&
           beams[quadrant->first].low > beams[quadrant->first].high) {
        quadrant->first++;
    }
}

void visibility_find(Visibility *visibility, const KnownLevel *known, const Viewpoint *viewpoint)
{
    visibility_clear(visibility);
    Quadrant quadrants[DIRECTION_COUNT];
    for (Direction forward = NORTH; forward <= WEST; forward++) {
        quadrants[forward] = start_quadrant(visibility, viewpoint, forward);
    }
    for (int distance = 0, alive = 1; alive; distance++) {
        alive = 0;
        for (Quadrant *quadrant = quadrants; quadrant < quadrants + DIRECTION_COUNT; quadrant++) {
            if (quadrant->first <= quadrant->last) {
                advance(visibility, known, viewpoint, quadrant, distance);
                alive++;
            }
        }
    }
}

void visibility_add_the_rest(Visibility *visibility, const KnownLevel *known, Point centre,
                             bool only_known)
{
    int radius = visibility->radius;
    for (int distance = 0; distance <= 2 * radius; distance++) {
        for (int x = -MIN(distance, radius); x <= MIN(distance, radius); x++) {
            int y = distance - abs(x);
            for (int sign = -1; y <= radius && sign <= 1; sign += 2) {
                if (!only_known ||
                    known_is_explored(known, (Point){centre.x + x, centre.y + sign * y})) {
                    show(visibility, (Point){x, sign * y});
                }
            }
        }
    }
}
