# Linked in where it can be, so that the game needs no shared library but SDL's.
find_library(GIF_LIBRARY NAMES libgif.a gif REQUIRED)
find_path(GIF_INCLUDE_DIR gif_lib.h REQUIRED)

rumpus_layer(app rumpus_scenes ${GIF_LIBRARY})
target_include_directories(rumpus_app SYSTEM PUBLIC ${GIF_INCLUDE_DIR})
set_source_files_properties(cli/cli.c time/replay_read.c time/replay_write.c PROPERTIES COMPILE_DEFINITIONS RUMPUS_VERSION="${PROJECT_VERSION}")
