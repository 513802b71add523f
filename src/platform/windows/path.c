#include "platform/path.h"

#include "platform/windows/handle.h"

GStrv path_list_drives(void)
{
    g_autoptr(GStrvBuilder) drives = g_strv_builder_new();
    DWORD present = GetLogicalDrives();
    for (char root[] = "A:\\"; present; present >>= 1, root[0]++) {
        if (present & 1) {
            g_strv_builder_add(drives, root);
        }
    }
    return g_strv_builder_end(drives);
}

bool path_is_hidden(const char *path)
{
    g_autofree wchar_t *name = wide_path(path);
    // A file that cannot be asked about has every bit set.
    return !name || GetFileAttributesW(name) & FILE_ATTRIBUTE_HIDDEN;
}
