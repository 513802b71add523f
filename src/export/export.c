#include "export/export.h"

#include "platform/data_folder.h"
#include "theme/map_theme.h"

bool export_area(const Game *game, ExportOptions options, Area *area, GError **error)
{
    const Level *level = dungeon_level(game->dungeon, options.level);
    *area = options.area.width > 0 ? options.area : (Area){{0, 0}, level->width, level->height};
    area->width = MIN(area->width, level->width - area->at.x);
    area->height = MIN(area->height, level->height - area->at.y);
    return (area->width > 0 && area->height > 0) ||
           error_set(error, ERROR_USAGE, "--area lies outside the level, which is 0,0-%d,%d",
                     level->width - 1, level->height - 1);
}

bool export_load_themes(const Dungeon *dungeon, ExportOptions options, Theme **themes,
                        GError **error)
{
    g_autofree char *data = data_folder();
    g_autofree char *folder = g_build_filename(data, THEME_FOLDER, NULL);
    for (guint slot = 0; slot <= dungeon_level(dungeon, options.level)->themes->len; slot++) {
        g_autofree char *name =
            map_theme_of_level(data, dungeon, options.map_path, options.level, slot);
        themes[slot] = theme_load(folder, options.theme ? options.theme : name, error);
        if (!themes[slot]) {
            g_prefix_error(error, "%s: the theme of level %d cannot be used: ", options.map_path,
                           options.level + 1);
            return false;
        }
    }
    return true;
}
