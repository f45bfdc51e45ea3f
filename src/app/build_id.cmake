# Writes OUTPUT, a source with a hash of FLAGS and of the files named in LIST. Two builds with one hash simulate alike.
file(STRINGS ${LIST} files)
set(hashes "${FLAGS}")
foreach(file ${files})
    file(MD5 ${file} hash)
    string(APPEND hashes ${hash})
endforeach()
string(MD5 id "${hashes}")
file(WRITE ${OUTPUT} "const char rp_build_id[] = \"${id}\";\n")
