rumpus_layer(sim rumpus_physics)
