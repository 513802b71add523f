#include "base/hash.h"

#include <string.h>

#include "base/random.h"

uint64_t stamp_number(uint64_t stamp, uint64_t number)
{
    return random_mix(random_mix(stamp + 1) ^ number);
}

uint64_t stamp_bytes(uint64_t stamp, const void *bytes, size_t size)
{
    const uint64_t fnv_prime = 0x100000001B3U;
    for (size_t i = 0; i < size; i++) {
        stamp = (stamp ^ ((const uint8_t *)bytes)[i]) * fnv_prime;
    }
    return stamp_number(stamp, size);
}

uint64_t stamp_text(uint64_t stamp, const char *text)
{
    return stamp_bytes(stamp, text, text ? strlen(text) : 0);
}
