#include "base/hash.h"

#include <string.h>

#include "base/random.h"

uint64_t hash_number(uint64_t hash, uint64_t number)
{
    return random_mix(random_mix(hash + 1) ^ number);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint64_t fnv_prime = 0x100000001B3U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * fnv_prime;
    }
    return hash_number(hash, size);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, text ? strlen(text) : 0);
}
