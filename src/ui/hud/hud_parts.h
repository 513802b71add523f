// Paints each HUD panel, skipping those whose content is unchanged. Private to hud.c.
#pragma once

#include "ui/hud/hud_view.h"
#include "ui/widgets/hints.h"

typedef struct HudLayout {
    const HudView *view;
    bool reveal;
    double scale;
    double gap;
    Box area;            // the window minus its margins, with the width capped on very wide windows
    double corner_width; // maximum width of the status and of the minimap
    double column_width; // of the note card, under the status
    uint64_t hash;       // hash of the window size, the prompts and the HUD's reset count
} HudLayout;

void hud_paint_status(Panel *panel, const HudLayout *layout);
void hud_paint_compass(Panel *panel, const HudLayout *layout);
void hud_paint_minimap(Panel *panel, const HudLayout *layout);
void hud_paint_playback(Panel *panel, const HudLayout *layout);

// These are centred, and the caller then sets their y.
void hud_paint_hints(Panel *panel, const HudLayout *layout, const Hint *hints, int count,
                     double text_size);
void hud_paint_toast(Panel *panel, const HudLayout *layout, const char *text, double room);
void hud_paint_error(Panel *panel, const HudLayout *layout);
