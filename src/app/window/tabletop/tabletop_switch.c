#include "app/window/tabletop/tabletop_switch.h"

#include "app/window/tabletop/tabletop.h"
#include "app/window/window_maps.h"

// A game has its master from the start, so the map is opened again.
static bool reopen(Window *window, bool has_master, GError **error)
{
    const Playthrough *old = window->playthrough;
    Options options = {.map = g_intern_string(old->path),
                       .load = old->options.load,
                       .fresh = playthrough_is_fresh(&old->options),
                       .unlock = old->walk.game->unlocked,
                       .gm = has_master};
    g_autoptr(Snapshot) unsaved =
        options.fresh ? snapshot_take(old->walk.game, old->logbook) : NULL;
    if (!window_begin_playthrough(window, &options, error)) {
        return false;
    }
    Playthrough *playthrough = window->playthrough;
    if (unsaved) {
        g_autoptr(Logbook) spare = logbook_new(playthrough->walk.game); // the notes were saved
        unsaved->has_master = has_master;
        snapshot_restore(unsaved, playthrough->walk.game, spare);
    }
    window->options.gm = has_master;
    window_show_playthrough(window);
    return true;
}

void tabletop_switch(Window *window)
{
    if (window->options.reveal) {
        hud_show_message(window->screen.hud,
                         "The players would see every secret: start with --gm instead of --reveal");
        return;
    }
    GError *error = NULL;
    bool starts = !window->tabletop;
    if (!reopen(window, starts, &error) || (starts && !tabletop_start(window, &error))) {
        window_report_error(window, error);
    } else if (!starts) {
        tabletop_stop(window);
    }
}
