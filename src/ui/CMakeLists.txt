rumpus_layer(ui rumpus_render)
