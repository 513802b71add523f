#include "platform/video.h"

#include <SDL.h>

const char VIDEO_OPENGL_ADVICE[] =
    "install the driver from the maker of your graphics card (AMD, Intel or NVIDIA). In a virtual "
    "machine, or with no graphics card, put the DLLs of Mesa3D (mesa-dist-win) beside "
    "dungeonwalk.exe";

const int VIDEO_TITLE_BAR_HEIGHT = 32;

void video_prepare(bool is_headless)
{
    (void)is_headless;
    // Draw at the monitor's own resolution, and measure windows in points as other systems do.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "windows", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); // candidates, for typing a note in Chinese or Japanese
}

void video_set_title(SDL_Window *window, const char *title)
{
    SDL_SetWindowTitle(window, title);
}

bool video_has_global_pointer(void)
{
    return true;
}
