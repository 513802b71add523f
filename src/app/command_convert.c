#include "app/commands.h"
#include "base/file.h"
#include "formats/native/write.h"

static bool is_companion(const Dungeon *dungeon, const char *path)
{
    for (guint i = 0; i < dungeon->companions->len; i++) {
        if (file_is_same(g_ptr_array_index(dungeon->companions, i), path)) {
            return true;
        }
    }
    return false;
}

bool command_convert(const Options *options, GError **error)
{
    g_autoptr(Dungeon) dungeon = format_load(options->map, options->load, error);
    if (!dungeon) {
        return false;
    }
    if (is_companion(dungeon, options->out)) {
        return error_at(error, options->out, 0,
                        "this would overwrite a file that the map uses; name another file");
    }
    // The new file will load without them, so this is the last chance to hear them.
    for (guint i = 0; i < dungeon->warnings->len; i++) {
        g_autofree char *warning = g_strdup_printf(
            "%s: warning: %s", options->map, (const char *)g_ptr_array_index(dungeon->warnings, i));
        error_report(warning);
    }
    return native_write(dungeon, options->out, error);
}
