rumpus_layer(systems rumpus_world)
rumpus_avx2_sources(flocks/lanes/avx2.c)
