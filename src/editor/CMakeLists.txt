rumpus_layer(editor rumpus_play)
