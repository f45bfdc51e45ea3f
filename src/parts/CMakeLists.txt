rumpus_layer(parts rumpus_systems)
