rumpus_layer(game rumpus_scenes)
set_source_files_properties(cli.c PROPERTIES COMPILE_DEFINITIONS RUMPUS_VERSION="${PROJECT_VERSION}")
