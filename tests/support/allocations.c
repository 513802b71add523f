#include "support/allocations.h"

#include "support/testing.h"

static _Thread_local bool counting;
static _Thread_local int count;

#ifdef DUNGEONWALK_CHECKED
// The sanitizer owns malloc, and calls this hook if a program has one.
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
size_t __sanitizer_get_current_allocated_bytes(void);

void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    (void)block;
    (void)size;
    count += counting;
}

size_t allocations_bytes_in_use(void)
{
    return __sanitizer_get_current_allocated_bytes();
}
#elif defined(__GLIBC__)
#include <malloc.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t number, size_t size);
void *__libc_realloc(void *block, size_t size);

void *malloc(size_t size)
{
    count += counting;
    return __libc_malloc(size);
}

void *calloc(size_t number, size_t size)
{
    count += counting;
    return __libc_calloc(number, size);
}

void *realloc(void *block, size_t size)
{
    count += counting;
    return __libc_realloc(block, size);
}

size_t allocations_bytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
#else
#define CANNOT_COUNT

size_t allocations_bytes_in_use(void)
{
    skip();
    return 0;
}
#endif

void allocations_start(void)
{
#ifdef CANNOT_COUNT
    skip();
#endif
    count = 0;
    counting = true;
}

int allocations_stop(void)
{
    counting = false;
    return count;
}
