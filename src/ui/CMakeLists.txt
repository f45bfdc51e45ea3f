rumpus_layer(ui rumpus_render rumpus_formats)
