// Pango is built to use Fontconfig and FreeType here too, so text is laid out as it is on Linux.
// Windows has no DejaVu and no configuration for Fontconfig, so both come with the program.
#include "platform/fonts.h"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include "platform/data_folder.h"

static void *configure(G_GNUC_UNUSED void *unused)
{
    g_autofree char *data = data_folder();
    g_autofree char *folder = g_build_filename(data, "fonts", NULL);
    g_autofree char *text = g_markup_printf_escaped(
        "<fontconfig><dir>%s</dir><dir>WINDOWSFONTDIR</dir><dir>WINDOWSUSERFONTDIR</dir>"
        "<cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir></fontconfig>",
        folder);
    FcConfig *config = FcConfigCreate();
    FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)text, FcTrue);
    FcConfigSetCurrent(config);
    FcConfigDestroy(config);
    return NULL;
}

PangoFontMap *fonts_map(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, configure, NULL);
    return pango_cairo_font_map_get_default();
}
