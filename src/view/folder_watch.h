// Notices when a file of a folder is saved, added or removed. It polls, and allocates only once
// something has changed.
#pragma once

#include <stdbool.h>

typedef struct FolderWatch FolderWatch;

// Make it before reading the folder, so that no save can fall between the two.
FolderWatch *folder_watch_new(const char *folder);
void folder_watch_free(FolderWatch *watch);

// True at the first poll that finds the folder still after a change, since a picture may take a
// while to write. Each poll reads the status of every file.
bool folder_watch_poll(FolderWatch *watch);
