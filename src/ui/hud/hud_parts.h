// Paints the pieces of the HUD, each only if what it shows has changed. For hud.c alone.
#pragma once

#include "ui/hud/hud_view.h"
#include "ui/widgets/hints.h"

typedef struct HudLayout {
    const HudView *view;
    bool reveal;
    double scale;
    double gap;
    Box area;            // the window, less its margins and the far ends of a very wide one
    double corner_width; // what the status and the minimap may each take
    uint64_t stamp;      // of the window's size, the prompts and the game's identity
} HudLayout;

void hud_paint_status(Panel *panel, const HudLayout *layout);
void hud_paint_compass(Panel *panel, const HudLayout *layout);
void hud_paint_minimap(Panel *panel, const HudLayout *layout);
void hud_paint_playback(Panel *panel, const HudLayout *layout);

// These are centred, and the caller then sets their y.
void hud_paint_hints(Panel *panel, const HudLayout *layout, const Hint *hints, int count,
                     double text_size);
void hud_paint_toast(Panel *panel, const HudLayout *layout, const char *text);
void hud_paint_error(Panel *panel, const HudLayout *layout);
