rumpus_layer(sim rumpus_physics)
rumpus_avx2_sources(flocks/lanes/avx2.c)
