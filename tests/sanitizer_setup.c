// Linked into every sanitized program, so that LeakSanitizer reports our leaks and only ours.
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

// A leak in an unloaded driver has no name to suppress it by, so nothing is unloaded.
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1\nleak:libfontconfig\nleak:_dri.so\nleak:libgallium\nleak:libEGL_mesa\n"
           "leak:libGLX_mesa\nleak:libLLVM\nleak:libX11\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
