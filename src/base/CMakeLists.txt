rumpus_layer(base rumpus_assets m Threads::Threads)

# Only os/ talks to the operating system, so only it sees more than ISO C.
file(GLOB os_files CONFIGURE_DEPENDS os/posix/*.c os/web/*.c)
set_source_files_properties(${os_files} PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
