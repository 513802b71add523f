#include "view/map_figures.h"

#include "platform/path.h"

// `picture` is an index into the dungeon's `figures`.
static Image *read_picture(const Dungeon *dungeon, const char *map_path, int picture,
                           GError **error)
{
    g_autofree char *path = path_from_file(map_path, dungeon->figures->pdata[picture]);
    return image_read_png(path, FIGURE_MAX_SIDE, error);
}

void map_figures_check(const Dungeon *dungeon, const char *map_path, Report *report)
{
    bool checked[DUNGEON_MAX_FIGURES] = {false};
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const GArray *figures = dungeon_level(dungeon, i)->figures;
        for (guint j = 0; j < figures->len; j++) {
            CellFigure figure = g_array_index(figures, CellFigure, j);
            if (checked[figure.picture]) {
                continue;
            }
            checked[figure.picture] = true;
            g_autoptr(GError) error = NULL;
            g_autoptr(Image) image = read_picture(dungeon, map_path, figure.picture, &error);
            if (!image) {
                report_add(report, (Place){i, figure.at}, "the figure cannot be shown: %s",
                           error->message);
            }
        }
    }
}

void map_figures_move(Dungeon *dungeon, const char *from, const char *to)
{
    g_autofree char *prefix = path_between(to, from);
    for (guint i = 0; i < dungeon->figures->len; i++) {
        char *name = g_ptr_array_index(dungeon->figures, i);
        if (!g_path_is_absolute(name)) {
            dungeon->figures->pdata[i] = g_strconcat(prefix, name, NULL);
            g_free(name);
        }
    }
}

bool map_figures_load(const Dungeon *dungeon, const char *map_path, GLuint *figures, GError **error)
{
    int count = (int)dungeon->figures->len;
    GLuint loaded = count > 0 ? gpu_figures_new(count) : 0;
    for (int i = 0; i < count; i++) {
        g_autoptr(Image) picture = read_picture(dungeon, map_path, i, error);
        if (!picture) {
            g_prefix_error(error, "%s: a figure cannot be used: ", map_path);
            glDeleteTextures(1, &loaded);
            return false;
        }
        gpu_figures_set(loaded, i, picture);
    }
    if (loaded) {
        gpu_figures_finish(loaded);
    }
    glDeleteTextures(1, figures);
    *figures = loaded;
    return true;
}
