rumpus_layer(physics rumpus_base)
rumpus_avx2_sources(lanes/avx2.c)
