rumpus_layer(sound rumpus_sim)
