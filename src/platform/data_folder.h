// Finds the shaders, assets and dungeons that came with the program, wherever it was put.
#pragma once

// The folder that holds shaders/, assets/ and dungeons/. Free it with g_free.
char *data_folder(void);
