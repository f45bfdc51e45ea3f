rumpus_layer(audio rumpus_parts)
