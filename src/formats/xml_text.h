// What can be told of XML without parsing it.
#pragma once

#include <stdbool.h>

// The first element's name and all that follows it: "" for XML that ends before its first
// element, and NULL for a text that is not XML, such as a map whose first cell is stairs.
const char *xml_text_root(const char *text);

// Whether the result of xml_text_root is this element.
bool xml_text_is_element(const char *root, const char *name);
