// Hashes a sequence of values: pass each result to the next call. Not for anything stored.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_number(uint64_t hash, uint64_t number);
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text); // NULL counts as empty
