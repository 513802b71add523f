#include "platform/video.h"

#include <SDL.h>
#include <glib.h>
#include <locale.h>

#include "platform/posix/egl_device.h"

const char VIDEO_OPENGL_ADVICE[] =
    "update the graphics driver, or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1";

const int VIDEO_TITLE_BAR_HEIGHT = 0;

#ifdef __APPLE__
enum { HAS_EGL = false };
#else
enum { HAS_EGL = true };
#endif

void video_prepare(bool is_headless)
{
    // SDL's default suits a game that fills the screen, not a window left open beside an editor.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (is_headless && HAS_EGL) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        egl_device_select();
    }
}

// On X11, SDL drops a title that the locale cannot encode, but in a UTF-8 locale it writes titles
// that tools such as xdotool cannot read. So switch to UTF-8 only for non-ASCII titles.
void video_set_title(SDL_Window *window, const char *title)
{
    setlocale(LC_CTYPE, g_str_is_ascii(title) ? "C" : "C.UTF-8");
    SDL_SetWindowTitle(window, title);
    setlocale(LC_CTYPE, "C");
}

bool video_has_global_pointer(void)
{
    return !g_str_equal(SDL_GetCurrentVideoDriver(), "wayland");
}
