pkg_check_modules(CGLM REQUIRED cglm)

# Only cglm's inline functions are used, so there is nothing of it to link.
rumpus_layer(render rumpus_formats rumpus_particles)
target_include_directories(rumpus_render SYSTEM PUBLIC ${CGLM_INCLUDE_DIRS})
