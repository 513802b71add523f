// Turns a game into something to draw, and smooths its jumps over time.
// Owns the mesh pool, the dungeon map and the cameras; walking and drawing allocate nothing.
#pragma once

#include "scene/camera/camera.h"
#include "scene/camera/fade.h"
#include "scene/camera/orbit.h"
#include "scene/draw_list_builder.h"
#include "scene/streaming/mesh_pool.h"

typedef enum CameraKind { CAMERA_FIRST, CAMERA_ORBIT } CameraKind;

// How to look at the scene. Bob, shake and flicker run from 0 to 1.
typedef struct Lens {
    float fov_degrees; // vertical
    float eye_height;  // of the wall's
    float brightness;
    float bob;
    float shake;
    float flicker; // at 0, flames and water stand still too
    bool bump;
    bool see_through;
    bool whole_window; // draw every live piece, seen or not
} Lens;

#define LENS_DEFAULT                                                                               \
    ((Lens){.fov_degrees = 70, .eye_height = 0.55F, .brightness = 1, .flicker = 1, .bump = true})

typedef struct Scene {
    const Game *game;
    const StyleTable *styles;
    CameraKind camera_kind;
    Camera camera;
    Orbit orbit;
    Animation animation;
    Fade fade;
    Ease dimming; // toward the darkness of the walker's cell
    bool in_dark;
    Ease hazing; // toward the haze of the open air, or away from it
    bool outdoors;
    bool is_hazy_indoors; // of the level
    float hold_seconds;   // left until a door is open enough, or a ladder or a drop is passed
    double seconds;

    // A secret door that has shut is a wall, with no door to animate. So while one is shutting, the
    // pieces keep their old state, unless something else changes.
    bool holds_pieces;
    uint64_t change_count; // the game's, when last followed

    bool shows_board;
    Area board;   // from the map's centre
    bool solved;  // a solved board moves aside, to leave room for the result
    Ease parting; // toward that place, or back from it

    int radius; // as asked for; the map's is larger where a board needs that
    MeshPool *pool;
    DungeonMap *map;
    Visibility *visibility;
    DrawListBuilder *builder;
} Scene;

Scene *scene_new(int radius, bool reveal, const StyleTable *styles);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

// Shows a game as it stands, at rest. The game must stay alive until another is shown.
void scene_show(Scene *scene, const Game *game);

// Starts to animate what a command did.
void scene_observe(Scene *scene, const Events *events, Tempo tempo);

void scene_advance(Scene *scene, float seconds);

// Makes a new pool if a board needs a larger one, or no longer does.
void scene_set_camera(Scene *scene, CameraKind kind);

// Makes a new pool. A game must be showing.
void scene_set_radius(Scene *scene, int radius);

// Builds every piece again, in these styles. A game must be showing.
void scene_set_styles(Scene *scene, const StyleTable *styles);

// The cell that the view is at or easing to; during a fade, that is not yet the walker's.
Place scene_place(const Scene *scene);

// Whether the next command should wait, for a fade, a door, a ladder or a drop.
bool scene_is_busy(const Scene *scene);
bool scene_is_moving(const Scene *scene);

// Good until the next call.
const DrawList *scene_list(Scene *scene, const Lens *lens, const Viewpoint *viewpoint);
