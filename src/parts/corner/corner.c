#include "parts/corner/corner.h"

#include "parts/flock/flock.h"

#define PUSH 40.0f /* m/s^2, at its middle */
#define GULP_SECONDS 0.35f
#define SPIT_SECONDS 1.1f
#define MOST_TAKEN 1000000000

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpCorner, position), .help = "Where it is"},
    {"letter", RP_ONE(CHOICE, RpCorner, letter), .choices = rp_letter_or_none_names, .help = "That it swallows"},
    {"reach", RP_FLOAT(RpCorner, reach), RP_RANGE("m", 0.1, 50), .flags = RP_POSITIVE,
     .help = "Within which it catches its own letter"},
    {"guard", RP_FLOAT(RpCorner, guard), RP_RANGE("m", 0, 100), .help = "Within which it repels the others"},
    {"word", RP_ONE(TEXT, RpCorner, word), .help = "Of a, b, c and d, which it then wants in that order"},
    {"fine", RP_FLOAT(RpCorner, fine), RP_RANGE("s", 0, 600), RP_ZERO_IS("none"),
     .help = "With one, it repels none, and sends wrong letters home at this cost"},
    {"suction", RP_FLOAT(RpCorner, suction), RP_RANGE("m/s^2", 0, 300),
     .help = "With a fine, it draws in all within its guard"},
    {"refused", RP_ONE(INT, RpCorner, refused), RP_RANGE(NULL, 0, MOST_TAKEN), .flags = RP_PROGRESS},
    {"taken", RP_ONE(INT, RpCorner, taken), RP_RANGE(NULL, 0, MOST_TAKEN), .flags = RP_PROGRESS},
};

RpCorner rp_corner_def(RpPoint position) { return (RpCorner){position, .reach = 0.95f, .guard = 3}; }
static void set_defaults(void *part) { *(RpCorner *)part = rp_corner_def((RpPoint){0, 0}); }

RpVec rp_corner_push(const RpCorner *corner, RpPoint place, int letter) {
    float push = corner->closed ? PUSH : corner->fine > 0 ? -corner->suction : letter == corner->letter ? 0 : PUSH;
    RpVec away = rp_between(corner->position, place);
    if (rp_dot(away, away) >= corner->guard * corner->guard) return (RpVec){0, 0};
    return rp_scale(rp_direction(away, (RpVec){0, 1}), push * (1 - rp_length(away) / corner->guard));
}

const RpCorner *rp_corner_catching(const RpCorner *corners, int count, RpPoint place, int letter) {
    for (int i = 0; i < count; i++)
        if ((corners[i].letter == letter || corners[i].fine > 0) && !corners[i].closed &&
            rp_distance(corners[i].position, place) < corners[i].reach)
            return &corners[i];
    return NULL;
}

int rp_word_letter(char character) {
    int letter = (character | ('a' - 'A')) - 'a';
    return letter >= 0 && letter < RP_LETTER_KINDS ? letter : RP_NO_LETTER;
}

/* From its next letter on, once `skipped` are behind it. */
static const char *rest_of_word(const RpWorld *world, const RpCorner *corner, int skipped) {
    const char *at = rp_world_text(world, corner->word);
    while (*at && (rp_word_letter(*at) == RP_NO_LETTER || skipped-- > 0)) at++;
    return at;
}

int rp_corner_word_count(const RpWorld *world, const RpCorner *corner, int letter, int skipped) {
    int count = 0;
    for (const char *at = rest_of_word(world, corner, skipped); *at; at++) count += rp_word_letter(*at) == letter;
    return count;
}

static void follow_word(const RpWorld *world, RpCorner *corner) {
    if (corner->word.entry) corner->letter = rp_word_letter(*rest_of_word(world, corner, corner->taken));
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    follow_word(world, part);
    return true;
}

bool rp_corner_count_in(RpWorld *world, RpPoint place, int letter) {
    RpCorner *corners = rp_part(world, RP_PART_CORNER, 0);
    const RpCorner *catcher = rp_corner_catching(corners, rp_part_count(world, RP_PART_CORNER), place, letter);
    if (!catcher) return false;
    RpCorner *corner = &corners[catcher - corners];
    bool is_wanted = corner->letter == letter;
    int32_t *count = is_wanted ? &corner->taken : &corner->refused;
    *count += *count < MOST_TAKEN;
    *(is_wanted ? &corner->gulp : &corner->spit) = 1;
    follow_word(world, corner);
    return is_wanted;
}

static void before_step(RpWorld *world, void *part) {
    RpCorner *corner = part;
    follow_word(world, corner);
    corner->spit = rp_max(corner->spit - RP_STEP / SPIT_SECONDS, 0);
    corner->gulp = rp_max(corner->gulp - RP_STEP / GULP_SECONDS, 0);
}

static const RpProperty transient[] = {
    {"gulp", RP_FLOAT(RpCorner, gulp), RP_RANGE(NULL, 0, 1)},
    {"spit", RP_FLOAT(RpCorner, spit), RP_RANGE(NULL, 0, 1)},
    {"closed", RP_ONE(BOOL, RpCorner, closed)},
};

const RpPartKind rp_corner_kind = {
    .schema = {"corner", sizeof(RpCorner), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .about = "Swallows the boids of its own letter, and repels the others",
    .build = build,
    .before_step = before_step,
};
