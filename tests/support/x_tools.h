// Runs X11's tools on the test's display. Each must succeed; free its output with g_free.
#pragma once

char *x_tool(const char *tool, const char *arguments);

static inline char *xdotool(const char *arguments)
{
    return x_tool("xdotool", arguments);
}
