// A stamp is a hash of everything that a panel's pixels depend on, used to skip repaints.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t stamp_number(uint64_t stamp, uint64_t number);
uint64_t stamp_bytes(uint64_t stamp, const void *bytes, size_t size);
uint64_t stamp_text(uint64_t stamp, const char *text); // NULL counts as empty
