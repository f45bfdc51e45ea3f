rumpus_layer(draw rumpus_sim)
