#include "platform/clock.h"

#include <SDL_timer.h>
#include <glib.h>

double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void clock_sleep_until(double seconds)
{
    double left = seconds - clock_seconds();
    if (left > 0) {
        g_usleep((gulong)(left * G_USEC_PER_SEC));
    }
}
