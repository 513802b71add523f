// Linked into every sanitized program, so that LeakSanitizer reports our leaks and only ours.
#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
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

// Up to LLVM 16, the runtime misreads a driver's thread-local block that happens to start 16 bytes
// into a page, and the leak check then crashes at exit.
const char *__asan_default_options(void)
{
    return "intercept_tls_get_addr=0";
}
