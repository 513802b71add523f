#include "platform/fonts.h"

#include <pango/pangocairo.h>

PangoFontMap *fonts_map(void)
{
    return pango_cairo_font_map_get_default();
}
