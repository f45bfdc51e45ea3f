rumpus_layer(game rumpus_scenes)
set_source_files_properties(cli.c time/replay_write.c PROPERTIES COMPILE_DEFINITIONS RUMPUS_VERSION="${PROJECT_VERSION}")
