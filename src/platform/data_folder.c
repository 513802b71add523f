#include "platform/data_folder.h"

#include <SDL.h>
#include <glib.h>

char *data_folder(void)
{
    char *program_folder = SDL_GetBasePath();
    const char *base = program_folder ? program_folder : ".";
    g_autofree char *built = g_build_filename(base, "share", "dungeonwalk", NULL);
    g_autofree char *installed = g_build_filename(base, "..", "share", "dungeonwalk", NULL);
    SDL_free(program_folder);
    return g_canonicalize_filename(g_file_test(built, G_FILE_TEST_IS_DIR) ? built : installed,
                                   NULL);
}
