rumpus_layer(scenes rumpus_editor)
