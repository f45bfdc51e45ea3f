rumpus_layer(game rumpus_scenes)
