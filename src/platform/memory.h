// The process's memory.
#pragma once

// From now on, a block of a mebibyte or more goes back to the system when it is freed. glibc would
// keep tens of them, in the heaps of the threads that asked for them.
void memory_return_large_blocks(void);
