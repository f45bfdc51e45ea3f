rumpus_layer(physics rumpus_base)
