// A plan as a file to print or share: title, story, plan, legend and numbered notes.
#pragma once

#include "base/error.h"
#include "ui/print/sheet_request.h"

// By the file's extension, in either case.
bool sheet_format_of(const char *path, SheetFormat *format);

// `lacks_glyphs` says whether some of the text had to be drawn as boxes, for want of a font.
bool sheet_write(const SheetRequest *request, const char *path, bool *lacks_glyphs, GError **error);
