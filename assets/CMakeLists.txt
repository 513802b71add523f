# The programs that generate the textures and sounds.
