#include "platform/environment.h"

#include <glib.h>

void environment_drop_relative_xdg_paths(void)
{
    static const char *const VARIABLES[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
                                            "XDG_STATE_HOME"};
    for (size_t i = 0; i < G_N_ELEMENTS(VARIABLES); i++) {
        const char *path = g_getenv(VARIABLES[i]);
        if (path && !g_path_is_absolute(path)) {
            g_unsetenv(VARIABLES[i]);
        }
    }
}
