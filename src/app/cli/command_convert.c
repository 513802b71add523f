#include "app/cli/commands.h"
#include "app/cli/convert_pictures.h"
#include "app/cli/walk.h"
#include "formats/native/write.h"
#include "platform/data_folder.h"
#include "theme/map_theme.h"
#include "view/map_figures.h"

bool command_convert(const Options *options, GError **error)
{
    g_autoptr(Progress) progress = walk_start_progress(options);
    g_autoptr(Dungeon) dungeon = walk_load(options, error);
    if (!dungeon) {
        return false;
    }
    g_clear_pointer(&progress, progress_end);
    // The converted file loads without these warnings, so print them now.
    for (guint i = 0; i < dungeon->warnings->len; i++) {
        g_autofree char *warning = g_strdup_printf(
            "%s: warning: %s", options->map, (const char *)g_ptr_array_index(dungeon->warnings, i));
        error_report(warning);
    }
    progress = progress_start("Writing the map");
    g_autofree char *data = data_folder();
    map_theme_move(data, dungeon, options->map, options->out);
    map_figures_move(dungeon, options->map, options->out);
    return convert_pictures(dungeon, options, error) && native_write(dungeon, options->out, error);
}
