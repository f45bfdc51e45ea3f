rumpus_layer(play rumpus_formats rumpus_ui rumpus_audio)
