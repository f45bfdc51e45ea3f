/* What is put on the open land: its ground, fires, spacemen and loose things. */
#include "base/assets.h"
#include "scenes/planet/rules.h"

#define GRAVITY 7.0f
#define LEAST_GAP 17.0f /* m between two beacons */
#define MOST_GAP 27.0f
enum { STICKS = 2 + RP_VENTS };

/* Metres from the campfire, like the next two. The first stick starts in his hand. */
typedef struct Sites {
    double beacons[RP_BEACONS], vents[RP_VENTS], sticks[STICKS];
} Sites;

static const double stones[] = {-9, -10, 7, 20};
static const double crates[] = {11.5, 12.3};

static uint64_t land_seed(const RpPlay *play) {
    return rp_scramble(play->setup.seed) + (uint64_t)rp_play_option(play, RP_PLANET_LAND);
}

/* Each side has at least one beacon. Between each two on a side lies a vent, and by the second a spare stick. */
static Sites sites_for(const RpPlay *play) {
    Sites sites = {{-20, -42, 22, 45, 68.5}, {-31, 33.5, 55.5}, {-5.5, -7.5, -44, 24, 47}};
    if (rp_play_option(play, RP_PLANET_LAND) == 0) return sites;
    RpRandom random = {rp_scramble(land_seed(play))};
    int on_left = 1 + rp_random_below(&random, RP_BEACONS - 1);
    for (int i = 0, vent = 0; i < RP_BEACONS; i++) {
        bool is_first = i == 0 || i == on_left;
        double side = i < on_left ? -1 : 1, last = is_first ? 0 : sites.beacons[i - 1];
        double gap = side * rp_random_between(&random, LEAST_GAP, MOST_GAP);
        sites.beacons[i] = last + gap;
        if (is_first) continue;
        sites.vents[vent] = last + gap * rp_random_between(&random, 0.4f, 0.6f);
        sites.sticks[STICKS - RP_VENTS + vent++] = sites.beacons[i] + 2 * side;
    }
    return sites;
}

static bool read_terrain(const RpPlay *play, RpTerrain *terrain, RpError *error) {
    if (rp_play_option(play, RP_PLANET_LAND) > 0) {
        rp_terrain_from_seed(terrain, land_seed(play));
        return true;
    }
    RpBytes file = {0};
    const RpAsset *own = rp_asset_named("terrain/planet-x.tga");
    RpPixels image;
    bool read = !play->setup.file[0] ? rp_image_read(own->bytes, own->size, &image, error)
                                     : rp_setup_read(&play->setup, RP_MAX_IMAGE_BYTES, &file, error) &&
                                           (rp_image_read(file.items, (size_t)file.count, &image, error) ||
                                            rp_fail_within(error, "%s: ", play->setup.file));
    rp_array_free(&file);
    if (!read) return false;
    rp_terrain_from_image(terrain, &image);
    free(image.items);
    return true;
}

/* Clear of the ground, however that slopes within `half_width`. */
static RpPoint above(const RpTerrain *terrain, double x, float half_width, float height) {
    float top = 0;
    for (int i = -2; i <= 2; i++) top = rp_max(top, rp_terrain_height(terrain, 0, x + 0.5 * i * half_width));
    return (RpPoint){x, top + height};
}

static bool add_fires(RpWorld *world, const RpTerrain *terrain, Sites sites, RpError *error) {
    RpFire fire = rp_fire_def(rp_terrain_point(terrain, 0), 1.55f);
    bool added = rp_part_add(world, RP_PART_FIRE, &fire, error);
    for (int i = 0; added && i < STICKS; i++) {
        fire = rp_stick_fire(rp_add_stick(world, above(terrain, sites.sticks[i], RP_STICK_LENGTH, 0.1f), RP_PI / 2));
        added = rp_part_add(world, RP_PART_FIRE, &fire, error);
    }
    for (int i = 0; added && i < RP_BEACONS; i++) {
        RpBeacon beacon;
        rp_record_reset(&rp_beacon_kind.schema, &beacon);
        beacon.fire.position = above(terrain, sites.beacons[i], 0.3f, beacon.height);
        added = rp_part_add(world, RP_PART_BEACON, &beacon, error);
    }
    for (int i = 0; added && i < RP_VENTS; i++) {
        RpVent vent;
        rp_record_reset(&rp_vent_kind.schema, &vent);
        vent.fire.position = rp_terrain_point(terrain, sites.vents[i]);
        vent.phase = 113 * i; /* so that they take turns */
        vent.dormant = true;
        added = rp_part_add(world, RP_PART_VENT, &vent, error);
    }
    return added;
}

static bool add_spacemen(RpPlay *play, const RpTerrain *terrain, RpError *error) {
    RpWorld *world = play->world;
    RpSpaceman player = rp_spaceman_def(RP_MIND_KEYS, above(terrain, -4.5, 0.3f, 0));
    RpSpaceman friend = rp_spaceman_def(RP_MIND_OWN, above(terrain, 4, 0.3f, 0));
    friend.facing = RP_FACING_LEFT;
    if (!rp_part_add(world, RP_PART_SPACEMAN, &player, error) || !rp_part_add(world, RP_PART_SPACEMAN, &friend, error))
        return false;
    RpSpaceman *first = rp_planet_player(play), *second = rp_part(world, RP_PART_SPACEMAN, 1);
    rp_spaceman_gesture(second, RP_WAVE);
    RpBodyId stick = rp_planet_fire(play, RP_FIRST_STICK)->body;
    rp_body_set_pose(world->physics, stick, rp_spaceman_hand(world, first), -0.75);
    rp_spaceman_take(world, first, stick);
    return true;
}

static void add_things(RpWorld *world, const RpTerrain *terrain) {
    static const RpVec outline[] = {{-0.17f, -0.1f}, {0.15f, -0.11f}, {0.19f, 0.02f}, {0.07f, 0.13f}, {-0.12f, 0.1f}};
    RpBodyDef light = rp_body_def(), crate = light;
    crate.spec.mass = 60; /* a step to tread on; a light one is kicked along, and sweeps up the sticks */
    light.spec.mass = 2.8f;
    for (int i = 0; i < RP_COUNT(stones); i++)
        rp_part_add_body(world, light, rp_made_of(rp_polygon_def(outline, RP_COUNT(outline)), RP_STONE),
                         above(terrain, stones[i], 0.2f, 0.12f), 0);
    for (int i = 0; i < RP_COUNT(crates); i++)
        rp_part_add_body(world, crate, rp_made_of(rp_box_def(0.7f, 0.45f), RP_WOOD),
                         above(terrain, crates[i], 0.4f, 0.23f), 0);
}

bool rp_open_land_start(RpPlay *play, RpError *error) {
    RpPlanet *planet = play->state;
    if (!read_terrain(play, &planet->terrain, error)) return false;
    RpSettings settings = rp_default_settings();
    settings.gravity.y = -GRAVITY;
    rp_physics_set_settings(play->world->physics, &settings);
    play->world->level.sky = RP_SKY_SPACE;
    rp_terrain_build(&planet->terrain, play->world);
    add_things(play->world, &planet->terrain);
    return add_fires(play->world, &planet->terrain, sites_for(play), error) &&
           add_spacemen(play, &planet->terrain, error);
}
