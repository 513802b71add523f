// Writes a printable sheet for a level: title, story, plan, legend and numbered notes.
#pragma once

#include "base/error.h"
#include "ui/print/sheet_request.h"

// Picks the format from the file extension, ignoring case.
bool sheet_format_of(const char *path, SheetFormat *format);

// Sets `lacks_glyphs` if some characters had no font and were drawn as boxes.
bool sheet_write(const SheetRequest *request, const char *path, bool *lacks_glyphs, GError **error);
