// Makes LIBGL_ALWAYS_SOFTWARE work without a display. SDL's offscreen driver opens the first EGL
// device, which is the GPU if there is one, and Mesa then only warns that it ignores the variable.
#pragma once

// Points SDL at Mesa's software device if the variable is true. Call it before creating a window.
void egl_device_select(void);
