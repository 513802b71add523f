// The HUD drawn over the view while walking. Owns its panels, and repaints each only when its
// content changes. Keeps no pointer to the game between calls.
// Under a game master it is the players': no names, hints or prompts, and only released notes.
#pragma once

#include "ui/hud/hud_view.h"
#include "ui/widgets/panel.h"

// In drawing order.
typedef enum HudPanel {
    HUD_STATUS,
    HUD_COMPASS,
    HUD_MINIMAP,
    HUD_KEYS,
    HUD_FOOTER, // the playback bar, or key hints for a new player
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

// Shows the note of one of the map's props, or says that one which dresses a room has none.
void hud_read_prop(Hud *hud, const Game *game, Prop prop);

// Shows a toast message for a few seconds, starting at the next update.
void hud_show_message(Hud *hud, const char *format, ...) G_GNUC_PRINTF(2, 3);
// The message for a file that was written: its name, and under that its folder.
void hud_show_saved(Hud *hud, const char *path);

// Takes the message away, to be shown elsewhere. NULL if there is none; free it with g_free.
char *hud_take_message(Hud *hud);

// Updates the panels; they are complete after the first call. Returns whether any is still
// animating, such as a message that has yet to fade or a page to turn.
bool hud_update(Hud *hud, const HudView *view);

// Returns HUD_PANEL_COUNT panels, valid for the HUD's lifetime.
const Panel *hud_panels(const Hud *hud);
