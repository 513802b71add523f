// The one way a frame gets drawn, whether for the window, `shot` or `bench`.
// Owns the scene and everything in OpenGL; borrows the display.
#pragma once

#include "render/canvas.h"
#include "render/overlay.h"
#include "render/renderer.h"
#include "scene/scene.h"
#include "stage/display.h"
#include "stage/wardrobe.h"
#include "ui/panel.h"

typedef struct StageOptions {
    int radius;
    Quality quality;
    CameraKind camera;
    const char *theme; // borrowed; NULL for the map's own
    bool reveal;
} StageOptions;

typedef struct FrameCost {
    int draw_calls;
    int pieces;
} FrameCost;

typedef struct Stage {
    const Display *display;
    bool fine;
    Scene *scene;
    Renderer *renderer;
    Overlay *overlay;
    Wardrobe *wardrobe;
    Canvas canvas;
} Stage;

// Before the first frame, fit the wardrobe and show the scene a game.
Stage *stage_new(const Display *display, const char *data_folder, StageOptions options,
                 GError **error);
void stage_free(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

// Makes the canvas the size of the display. Call it before a frame if that may have changed.
bool stage_fit_display(Stage *stage, GError **error);

FrameCost stage_draw(Stage *stage, const Lens *lens);

// The two halves of stage_draw, for the benchmark to put another list or submission between.
Viewpoint stage_viewpoint(const Stage *stage, const Lens *lens);
FrameCost stage_submit(Stage *stage, const DrawList *list, const Viewpoint *viewpoint,
                       Submission submission);

// Draws one of every shape, since a driver may put off compiling a shader until it is first used.
void stage_warm_up(Stage *stage);

void stage_draw_panels(Stage *stage, const Panel *panels, int count);

bool stage_save_picture(const Stage *stage, const char *path, GError **error);
