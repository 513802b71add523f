// Counts the calling thread's heap allocations, by whatever library. That takes glibc or a
// sanitizer; elsewhere a test that asks is skipped.
#pragma once

#include <stddef.h>

void allocations_start(void);
int allocations_stop(void);

// Bytes that the whole process has on the heap.
size_t allocations_bytes_in_use(void);
