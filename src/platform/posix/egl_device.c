#include "platform/posix/egl_device.h"

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

// SDL asks for this many devices, and its hint is an index into that list.
enum { MAX_DEVICES = 8 };

// Declared here so that the program needs EGL neither to build nor to start.
enum { EGL_EXTENSIONS = 0x3055 };
typedef void (*EglFunction)(void);
typedef EglFunction (*GetProcAddress)(const char *name);
typedef unsigned (*QueryDevices)(int32_t capacity, void **devices, int32_t *count);
typedef const char *(*QueryDeviceString)(void *device, int32_t name);

static bool wants_software(void)
{
    const char *const true_words[] = {"1", "y", "yes", "t", "true", NULL};
    const char *value = g_getenv("LIBGL_ALWAYS_SOFTWARE");
    g_autofree char *word = g_ascii_strdown(value ? value : "", -1);
    return g_strv_contains(true_words, word);
}

// Loads the same library as SDL will. It stays loaded, so that both see the same list of devices.
static GetProcAddress load_egl(void)
{
    const char *name = g_getenv("SDL_VIDEO_EGL_DRIVER");
    void *library = SDL_LoadObject(name ? name : "libEGL.so.1");
    union {
        void *object;
        GetProcAddress function;
    } address = {library ? SDL_LoadFunction(library, "eglGetProcAddress") : NULL};
    return address.function;
}

// Returns -1 if there is none.
static int find_software_device(void)
{
    GetProcAddress find = load_egl();
    if (!find) {
        return -1;
    }
    QueryDevices query_devices = (QueryDevices)find("eglQueryDevicesEXT");
    QueryDeviceString query_string = (QueryDeviceString)find("eglQueryDeviceStringEXT");
    void *devices[MAX_DEVICES];
    int32_t count = 0;
    if (!query_devices || !query_string || !query_devices(MAX_DEVICES, devices, &count)) {
        return -1;
    }
    for (int i = 0; i < count; i++) {
        const char *extensions = query_string(devices[i], EGL_EXTENSIONS);
        if (extensions && strstr(extensions, "EGL_MESA_device_software")) {
            return i;
        }
    }
    return -1;
}

void egl_device_select(void)
{
    if (!wants_software()) {
        return;
    }
    // Mesa 26 warns that it ignores the variable even when the device is the software one.
    g_setenv("EGL_LOG_LEVEL", "fatal", FALSE);
    int device = find_software_device();
    if (device >= 0) {
        g_autofree char *index = g_strdup_printf("%d", device);
        // SDL's headers have no macro for this hint, and its name does include the prefix.
        SDL_SetHint("SDL_HINT_EGL_DEVICE", index);
    }
}
