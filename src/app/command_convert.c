#include "app/commands.h"
#include "base/file.h"
#include "formats/native/write.h"

static bool is_input(const Dungeon *dungeon, const Options *options)
{
    bool found = file_is_same(options->map, options->out);
    for (guint i = 0; !found && i < dungeon->companions->len; i++) {
        found = file_is_same(g_ptr_array_index(dungeon->companions, i), options->out);
    }
    return found;
}

bool command_convert(const Options *options, GError **error)
{
    g_autoptr(Dungeon) dungeon = format_load(options->map, options->load, error);
    if (!dungeon) {
        return false;
    }
    if (is_input(dungeon, options)) {
        return error_set(error, ERROR_USAGE,
                         "%s: converting never overwrites its input; give --out another name",
                         options->out);
    }
    // The new file will load without them, so this is the last chance to hear them.
    for (guint i = 0; i < dungeon->warnings->len; i++) {
        g_autofree char *warning = g_strdup_printf(
            "%s: warning: %s", options->map, (const char *)g_ptr_array_index(dungeon->warnings, i));
        error_report(warning);
    }
    return native_write(dungeon, options->out, error);
}
