// An EGL library that lists a GPU before the real devices, as a machine with one does. Opening that
// GPU prints a line and draws in software. Every other call goes to the real library.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

typedef void (*Function)(void);

static const char GPU_EXTENSIONS[] = "EGL_EXT_device_drm";
#define GPU ((EGLDeviceEXT)GPU_EXTENSIONS)

static Function find_real(const char *name)
{
    union {
        void *object;
        PFNEGLGETPROCADDRESSPROC function;
    } address = {dlsym(dlopen("libEGL.so.1", RTLD_NOW), "eglGetProcAddress")};
    return address.function(name);
}

static EGLBoolean query_devices(EGLint capacity, EGLDeviceEXT *devices, EGLint *count)
{
    PFNEGLQUERYDEVICESEXTPROC real = (PFNEGLQUERYDEVICESEXTPROC)find_real("eglQueryDevicesEXT");
    EGLBoolean listed = real(capacity - 1, devices + 1, count);
    devices[0] = GPU;
    *count += 1;
    return listed;
}

static const char *query_device_string(EGLDeviceEXT device, EGLint name)
{
    PFNEGLQUERYDEVICESTRINGEXTPROC real =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)find_real("eglQueryDeviceStringEXT");
    return device == GPU ? GPU_EXTENSIONS : real(device, name);
}

static EGLDisplay get_platform_display(EGLenum platform, void *device, const EGLint *attributes)
{
    if (device == GPU) {
        fputs("opened the GPU\n", stderr);
        EGLDeviceEXT devices[16];
        EGLint count = 0;
        query_devices(16, devices, &count);
        device = devices[count - 1]; // Mesa lists its software device last
    }
    PFNEGLGETPLATFORMDISPLAYEXTPROC real =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)find_real("eglGetPlatformDisplayEXT");
    return real(platform, device, attributes);
}

Function eglGetProcAddress(const char *procname)
{
    static const struct {
        const char *name;
        Function function;
    } FAKES[] = {
        {"eglQueryDevicesEXT", (Function)query_devices},
        {"eglQueryDeviceStringEXT", (Function)query_device_string},
        {"eglGetPlatformDisplayEXT", (Function)get_platform_display},
    };
    for (size_t i = 0; i < sizeof FAKES / sizeof FAKES[0]; i++) {
        if (strcmp(procname, FAKES[i].name) == 0) {
            return FAKES[i].function;
        }
    }
    return find_real(procname);
}
