rumpus_layer(world rumpus_physics)
