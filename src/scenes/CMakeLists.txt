rumpus_layer(scenes rumpus_play)
