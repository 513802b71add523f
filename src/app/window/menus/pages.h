// The pages of the menu.
#pragma once

#include "app/window/menus/page.h"

Page page_main, page_result, page_dungeons, page_settings, page_controls, page_capture;

// Passes the pressed control to page_capture.
void page_capture_control(Menus *menus, Control control);
