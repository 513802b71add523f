#include "app/window/menus/page.h"

void page_begin(Menus *menus, const char *title, const char *subtitle)
{
    g_array_set_size(menus->targets, 0);
    menu_begin(menus->menu, title, menus->problem ? menus->problem : subtitle,
               menus->problem ? MENU_TONE_BAD : MENU_TONE_PLAIN);
}

static void add_row(Menus *menus, MenuRow row, RowTarget handler)
{
    menu_add(menus->menu, row);
    g_array_append_val(menus->targets, handler);
}

void page_add(Menus *menus, MenuRow row, RowHandler *handler, int item)
{
    add_row(menus, row, (RowTarget){.handler = handler, .item = item});
}

void page_add_heading(Menus *menus, const char *label)
{
    page_add(menus, (MenuRow){MENU_ROW_HEADING, .label = label}, NULL, 0);
}

void page_add_link(Menus *menus, const char *label, const char *help, Page *page)
{
    add_row(menus, (MenuRow){.label = label, .help = help}, (RowTarget){.link = page});
}

static void request(Menus *menus, int kind)
{
    menus->request.kind = kind;
}

void page_add_request(Menus *menus, const char *label, const char *help, MenuRequestKind kind)
{
    page_add(menus, (MenuRow){.label = label, .help = help}, request, kind);
}

void page_enter(Menus *menus, Page *page, int selected)
{
    OpenPage entered = {page, {.selected = selected}};
    g_array_append_val(menus->stack, entered);
}

void page_leave(Menus *menus, G_GNUC_UNUSED int item)
{
    if (menus->stack->len > 1) {
        g_array_set_size(menus->stack, menus->stack->len - 1);
    } else {
        menus->request.kind = MENU_RESUME;
    }
}

void page_select(Menus *menus, int row)
{
    page_showing(menus)->cursor = (MenuCursor){.selected = row};
}
