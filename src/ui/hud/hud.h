// What is written over the view while walking. Owns its panels, and repaints each only when what
// it shows has changed. Keeps no pointer to the game between calls.
#pragma once

#include "ui/hud/hud_view.h"
#include "ui/widgets/panel.h"

// In the order in which they are blended.
typedef enum HudPanel {
    HUD_STATUS,
    HUD_COMPASS,
    HUD_MINIMAP,
    HUD_FOOTER, // the playback bar, or the controls for a newcomer
    HUD_NOTE,
    HUD_PROMPT,
    HUD_TOAST,
    HUD_ERROR,
} HudPanel;
enum { HUD_PANEL_COUNT = HUD_ERROR + 1 };

typedef struct Hud Hud;

Hud *hud_new(bool reveal);
void hud_free(Hud *hud);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hud, hud_free)

// Call when the game has been replaced, by another map or by a reload.
void hud_reset(Hud *hud);

// Call after each game_apply.
void hud_observe(Hud *hud, const Game *game, const Events *events);

// Shows a line for a few seconds from the next update.
void hud_say(Hud *hud, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Brings the panels up to date; they are complete after the first call. Returns whether they will
// change with time alone, as when a message has yet to fade or a page to turn.
bool hud_update(Hud *hud, const HudView *view);

// HUD_PANEL_COUNT of them, which last as long as the HUD.
const Panel *hud_panels(const Hud *hud);
