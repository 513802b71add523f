// Detects XML and its root element without parsing.
#pragma once

#include <stdbool.h>

// Returns a pointer to the first element's name. Returns "" for XML that ends before its first
// element, and NULL for text that is not XML, such as a map that starts with "<" for stairs.
const char *xml_text_root(const char *text);

// Whether the result of xml_text_root is this element.
bool xml_text_is_element(const char *root, const char *name);
