// Tidies the process's environment before any library reads it.
#pragma once

// The XDG Base Directory specification says to ignore a relative path in its variables, and GLib
// does not. Call this first, before any thread starts.
void environment_drop_relative_xdg_paths(void);
