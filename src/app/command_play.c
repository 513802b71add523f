#include "app/commands.h"

bool command_play(const Options *options, GError **error)
{
    (void)options;
    return error_set(error, ERROR_USAGE, "this command is not built yet");
}
