// A monotonic clock with sub-microsecond resolution. Works before SDL is initialised.
#pragma once

// Seconds since an arbitrary start.
double clock_seconds(void);

// Returns at once if clock_seconds is already past `seconds`.
void clock_sleep_until(double seconds);
