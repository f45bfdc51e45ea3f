#include "scenes/ricochet/floors.h"

#include <string.h>

static const char court[] = "WWWWWWWWWWWWWWWWWWWWWWW\n"
                            "WW         2         WW\n"
                            "W                     W\n"
                            "W    WW         WW    W\n"
                            "W                     W\n"
                            "W +                   W\n"
                            "W                     W\n"
                            "W -                   W\n"
                            "W                     W\n"
                            "W    WW         WW    W\n"
                            "W                     W\n"
                            "WW         4         WW\n"
                            "WWWWWWWWWWWWWWWWWWWWWWW\n";

static const char bullring[] = "WWWWWWWWWWWWWWWWWWWWWWWWW\n"
                               "WWW         5         WWW\n"
                               "WW                     WW\n"
                               "W     %%  %%   %%  %%   W\n"
                               "W     %             %   W\n"
                               "W +                     W\n"
                               "W                       W\n"
                               "W -                     W\n"
                               "W     %             %   W\n"
                               "W     %%  %%   %%  %%   W\n"
                               "WW                     WW\n"
                               "WWW         2         WWW\n"
                               "WWWWWWWWWWWWWWWWWWWWWWWWW\n";

static const char hive[] = "WWWWWWWWWWWWWWWWWWWWWWWWW\n"
                           "WWWW        4        WWWW\n"
                           "WW                     WW\n"
                           "WW      /       \\      WW\n"
                           "W           %           W\n"
                           "W    W             W    W\n"
                           "W +                     W\n"
                           "W      %         %    1 W\n"
                           "W -                     W\n"
                           "W    W             W    W\n"
                           "W           %           W\n"
                           "WW      \\       /      WW\n"
                           "WW                     WW\n"
                           "WWWW        3        WWWW\n"
                           "WWWWWWWWWWWWWWWWWWWWWWWWW\n";

static const RpFloorPlan floors[RP_FLOORS] = {
    {"The Lobby", "Your rebounds cannot hurt you here", RP_LAYOUT_AS_ASKED, .props = 1},
    {"The Brickworks", "From here on your own rebounds hurt: mind the red line", RP_LAYOUT_HALLS, 0.8f, .props = 1},
    {"The Sentinel", "Only a bank shot hurts a boss", RP_LAYOUT_LAIR, .boss = RP_BOSS_SENTINEL, .lair = court},
    {"The Grotto", "No corner is safe here", RP_LAYOUT_CAVES, 0.3f, .props = 0.6f},
    {"The Hall of Mirrors", "A bounce off a mirror is free", RP_LAYOUT_ROOM, 0, 0.16f, .props = 0},
    {"The Bull", "Dash out of its lane, and bank while it is dazed", RP_LAYOUT_LAIR, .boss = RP_BOSS_BULL,
     .lair = bullring},
    {"The Powder Store", "One blast sets off the next", RP_LAYOUT_CAVES, 1, .props = 2},
    {"The Kaleidoscope", "All eight kinds, and little cover that lasts", RP_LAYOUT_ROOM, 1, 0.12f, .props = 0.5f},
    {"The Queen", "Bank between her thick plates", RP_LAYOUT_LAIR, .boss = RP_BOSS_QUEEN, .lair = hive},
};

/* In the order of RpEnemyKind: dart, gunner, banker, splitter, bomber, bulwark, sniper, keeper. */
#define KIND_LETTERS "dgbsxwnk"

static const struct {
    int floor;
    const char *enemies;
} waves[RP_WAVES] = {
    {1, "ddd"},
    {1, "gddgd"},
    {2, "sggdgs"},
    {2, "xggxsgg"},
    {3, ""},
    {4, "bgdbsggb"},
    {4, "wgbxwgbdsg"},
    {5, "ngdnwbgsdg"},
    {5, "kgwbdngxbsg"},
    {5, "nkbgswxngbdsg"},
    {6, ""},
    {7, "xsxgxgsbwxgbn"},
    {7, "kxbsgxwnxgsbgxb"},
    {8, "nbwkgbnsdxgbsg"},
    {8, "kwgnbxsdgbnkwgbs"},
    {8, "kbnwgsxkbnwgsddbgxsg"},
    {9, ""},
};

const RpFloorPlan *rp_floor_plan(int floor) { return &floors[rp_clamp_int(floor, 1, RP_FLOORS) - 1]; }

static int index_of(int wave) { return rp_clamp_int(wave, 1, RP_WAVES) - 1; }

RpWavePlan rp_wave_plan(int wave) {
    return (RpWavePlan){waves[index_of(wave)].floor, (int)strlen(waves[index_of(wave)].enemies)};
}

int rp_floor_first_wave(int floor) {
    int wave = 1;
    while (wave < RP_WAVES && rp_wave_plan(wave).floor < floor) wave++;
    return wave;
}

RpEnemyKind rp_wave_enemy(int wave, int index) {
    static const char letters[] = KIND_LETTERS;
    int size = rp_wave_plan(wave).size;
    return size ? (RpEnemyKind)(strchr(letters, waves[index_of(wave)].enemies[index % size]) - letters) : RP_ENEMY_DART;
}

int rp_wave_introducing(RpEnemyKind kind) {
    int wave = 1;
    while (wave < RP_WAVES && !strchr(waves[wave - 1].enemies, KIND_LETTERS[kind])) wave++;
    return wave;
}
