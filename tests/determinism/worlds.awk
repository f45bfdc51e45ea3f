# Prints the world named by the variable `world`. Each is busy from its first step, and large enough for the workers to
# share it.

function body(x, y, rest) { printf ",\n{\"position\": [%.3f, %.3f], %s}", x, y, rest }

function wall(x, y, normal_x, normal_y) {
    body(x, y, "\"type\": \"static\", \"shapes\": [{\"type\": \"plane\", \"normal\": [" normal_x ", " normal_y "]}]")
}

# The i-th of a run of numbers that spread evenly from -1 to 1.
function spread(i) { return i * 7919 % 2001 / 1000 - 1 }

function moving(i, speed) {
    return sprintf("\"velocity\": [%.3f, %.3f], \"spin\": %.3f", speed * spread(i), speed * spread(i * i), spread(3 * i))
}

function shape(i, extra,    kinds) {
    kinds[0] = "\"circle\", \"radius\": 0.25"
    kinds[1] = "\"box\", \"size\": [0.48, 0.48]"
    kinds[2] = "\"capsule\", \"from\": [-0.1, 0], \"to\": [0.1, 0], \"radius\": 0.15"
    kinds[3] = "\"polygon\", \"points\": [[-0.25, -0.2], [0.25, -0.25], [0.2, 0.2], [-0.1, 0.25]]"
    return "\"shapes\": [{\"type\": " kinds[i % 4] extra "}]"
}

function contacts(    i) {
    for (i = 0; i < 2400; i++) body(0.3 + i % 80 * 0.5, 0.25 + int(i / 80) * 0.5, moving(i, 1) ", " shape(i + int(i / 80)))
}

function bounces(    i) {
    for (i = 0; i < 1500; i++)
        body(0.5 + i % 50 * 0.8, 0.5 + int(i / 50) * 0.8, moving(i, 12) ", " shape(i % 7 ? 0 : i, ", \"restitution\": 0.9"))
}

function charges(    i) {
    for (i = 0; i < 900; i++)
        body(0.5 + i % 30 * 0.7, 0.5 + int(i / 30) * 0.7, "\"charge\": " (i % 3 ? "2e-5" : "-4e-5") ", " shape(0))
}

function joints(    i, kinds, kind, x, y) {
    split("hinge hinge weld spring rod rope hinge slider", kinds)
    for (i = 0; i < 1600; i++)
        body(1 + i % 20 * 0.55 + int(i / 20) % 3 * 13, 1 + int(i / 60) * 0.7,
             "\"name\": \"" i "\", " moving(i, 2) ", " shape(i))
    printf "],\n\"joints\": ["
    for (i = 0; i < 1600; i++) {
        kind = i % 20 ? kinds[1 + i % 8] : "hinge"
        printf "%s\n{\"type\": \"%s\", \"a\": \"%d\", ", i ? "," : "", kind, i
        x = 1 + i % 20 * 0.55 + int(i / 20) % 3 * 13
        y = 1 + int(i / 60) * 0.7
        if (i % 20) printf "\"b\": \"%d\", ", i - 1
        if (kind == "spring") printf "\"stiffness\": 900, \"damping\": 2, "
        if (kind == "slider") printf "\"axis\": [1, 0], \"limits\": [-0.1, 0.1], "
        if (kind == "hinge" && i % 3 == 0) printf "\"limits\": [-0.5, 0.5], \"motor\": {\"speed\": 1, \"torque\": 3}, "
        if (kind ~ /spring|rod|rope/) printf "\"anchor_a\": [0, 0], \"anchor_b\": [0, 0]}"
        else printf "\"anchor\": [%.3f, %.3f]}", x - 0.275, y
    }
}

BEGIN {
    printf "{\"rumpus\": 1, \"bodies\": [\n{\"type\": \"static\", \"shapes\": [{\"type\": \"plane\", \"normal\": [0, 1]}]}"
    wall(0, 0, 1, 0)
    wall(40.5, 0, -1, 0)
    if (world == "contacts") contacts()
    else if (world == "bounces") bounces()
    else if (world == "charges") charges()
    else if (world == "joints") joints()
    else exit 1
    print "]}"
}
