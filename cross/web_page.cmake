# Run at installing: puts the page together from ROOT's sources and what was BUILT.
set(folder ${CMAKE_INSTALL_PREFIX})
set(page ${ROOT}/src/platform/web/page)

# Gzip under a name that no server knows, so that it is neither packed again nor unpacked on the way.
file(ARCHIVE_CREATE OUTPUT ${folder}/rumpus.bin PATHS ${BUILT}/rumpus.wasm FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
file(SIZE ${folder}/rumpus.bin PROGRAM_SIZE)

file(WRITE ${folder}/rumpus.js "")
foreach(script ${BUILT}/rumpus.js ${ROOT}/src/base/os/web/disk.js ${page}/links.js ${page}/page.js)
    file(READ ${script} text)
    file(APPEND ${folder}/rumpus.js "${text}\n")
endforeach()

# In the addresses of both, so that a browser's cache never mixes two builds.
file(MD5 ${BUILT}/rumpus.wasm program)
file(MD5 ${folder}/rumpus.js scripts)
string(MD5 STAMP ${program}${scripts})
configure_file(${page}/index.html.in ${folder}/index.html @ONLY)
