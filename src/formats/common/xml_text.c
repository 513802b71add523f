#include "formats/common/xml_text.h"

#include <glib.h>

// Unlike g_str_has_prefix, this does not measure the whole text.
static bool has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool starts_as_xml(const char *text)
{
    if (has_prefix(text, "<?") || has_prefix(text, "<!")) {
        return true;
    }
    if (text[0] != '<' || !g_ascii_isalpha(text[1])) {
        return false;
    }
    // Rule out a title in angle brackets, which has no attributes, closing tag or adjacent tag.
    const char *end = text + strcspn(text, "=>\n");
    return *end == '=' || has_prefix(end, "><") || strstr(end, "</");
}

const char *xml_text_root(const char *text)
{
    text += strspn(text, " \t\r\n");
    if (!starts_as_xml(text)) {
        return NULL;
    }
    while (text && !g_ascii_isalpha(text[1])) {
        text = has_prefix(text, "<!--") ? strstr(text, "-->") : text + 1;
        text = text ? strchr(text, '<') : NULL;
    }
    return text && strpbrk(text, " \t\r\n>") ? text + 1 : "";
}

bool xml_text_is_element(const char *root, const char *name)
{
    size_t length = strlen(name);
    return g_ascii_strncasecmp(root, name, length) == 0 && strchr(" \t\r\n/>", root[length]);
}
