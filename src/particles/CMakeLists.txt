rumpus_layer(particles rumpus_parts)
