/* What is simulated of Ricochet, beyond its world: the map, the players' controls, the run and the score. */
#pragma once

#include "parts/ship/ship.h"
#include "play/scene.h"
#include "scenes/ricochet/floors.h"
#include "scenes/ricochet/genes.h"
#include "systems/maps/map.h"

#define RP_DUEL_WINS 5
#define RP_OFFERS 3           /* perks, to choose one from */
#define RP_SAFE_DISTANCE 6.0f /* m, between duellists as one arrives */
#define RP_MAP_SEEDS 10000000000u

enum {
    RP_RICOCHET_MAP,
    RP_RICOCHET_MODE,
    RP_RICOCHET_PLAYERS,
    RP_RICOCHET_ENEMIES,
    RP_RICOCHET_HALL_LENGTH,
    RP_RICOCHET_OPEN_TILES,
    RP_RICOCHET_DENSITY,
    RP_RICOCHET_RING,
    RP_RICOCHET_FILL,
    RP_RICOCHET_RULE,
    RP_RICOCHET_PASSES,
    RP_RICOCHET_MAP_SEED,
    RP_RICOCHET_PROPS,
    RP_RICOCHET_FLOOR,
    RP_RICOCHET_BOT,
};
enum { RP_MAP_HALLS, RP_MAP_CAVES, RP_MAP_FILE };
enum { RP_MODE_WAVES, RP_MODE_DUEL };
typedef enum { RP_BOT_EASY, RP_BOT_NORMAL, RP_BOT_HARD, RP_BOT_LEVELS } RpBotLevel;
/* The last is the first of one for each offer. */
enum { RP_RICOCHET_FIRE = RP_COMMON_ACTIONS, RP_RICOCHET_ARENA, RP_RICOCHET_DASH, RP_RICOCHET_PERK };
/* The scene's own command: while its value is not 0, enemies and bots wait. Any press ends that. */
enum { RP_RICOCHET_WAIT };

RP_STATE_BEGIN
/* What a bot remembers. Any may start as all zero. */
typedef struct RpBot {
    RpRandom random;
    RpVec aim;
    int32_t waypoint; /* a tile; 0 for none */
    int32_t patience; /* steps before it picks another anyway */
    int32_t lined_up; /* decisions in a row in which it has had a shot */
    RpVec detour;     /* the course that it keeps to until its next decision, if it is evading */
    bool evades;
    bool breaks_through; /* an obstacle */
    uint8_t unused[2];
} RpBot;

typedef struct RpPlayer {
    RpPoint place; /* of its ship, or where that was wrecked */
    RpPoint pointer;
    double course; /* the angle that the keys have turned it to */
    RpBodyId ship;
    RpBot bot;
    int32_t start; /* a tile */
    int32_t score, wins;
    int32_t respawn_in; /* steps until it has a ship again; 0 if it is not waiting for one */
    bool is_bot;
    bool has_pointer, aims_by_pointer;
    bool tapped; /* fire was pressed since the last step, if only for an instant */
    bool dash_tapped;
    uint8_t unused[3];
} RpPlayer;

typedef struct RpMatch {
    RpPlayer players[RP_MAX_PLAYERS];
    int32_t player_count; /* with the bot */
    RpOutcome outcome;
    int32_t floor, wave;  /* each from 1, through the whole run */
    int32_t wave_began;   /* the step */
    int32_t first_wave;   /* its enemies */
    int32_t intermission; /* steps until the next wave; 0 during one */
    int32_t winner;       /* of a duel, from 1 */
    int32_t kills, banked_kills;
    bool waiting;
    bool choosing; /* among the offers */
    RpPerks perks; /* which the players share */
    RpPerk offers[RP_OFFERS];
    RpGenes genes;
    int32_t truce; /* steps for which the bot keeps still at the start, unless it is hit */
    uint32_t unused;
} RpMatch;
RP_STATE_END

typedef struct RpRicochet {
    RpMatch match;
    RpMap map;
    RpMap own_map; /* the player's file, which each floor but a boss's has; else empty */
} RpRicochet;

static inline RpMatch *rp_ricochet_match(const RpPlay *play) { return &((RpRicochet *)play->state)->match; }
static inline const RpMap *rp_ricochet_map(const RpPlay *play) { return &((const RpRicochet *)play->state)->map; }
static inline int rp_ricochet_option(const RpPlay *play, int option) { return (int)rp_play_option(play, option); }
static inline bool rp_ricochet_was_given(const RpPlay *play, int option) { return rp_setup_has(&play->setup, option); }
static inline bool rp_ricochet_is_duel(const RpPlay *play) {
    return rp_ricochet_option(play, RP_RICOCHET_MODE) == RP_MODE_DUEL;
}
static inline int rp_ricochet_full_health(const RpPlay *play) { return rp_ricochet_is_duel(play) ? 6 : 10; }

/* What counts for the best score: the first player's in a duel, and else the team's. */
static inline int rp_ricochet_score(const RpPlay *play) {
    const RpPlayer *players = rp_ricochet_match(play)->players;
    return players[0].score + (rp_ricochet_is_duel(play) ? 0 : players[1].score);
}

/* 0xRRGGBBAA */
static inline uint32_t rp_ricochet_color_of(int player) { return player ? 0xb6ff3cff : 0x35e0ffff; }

/* Whose ship a body is or was, or RP_NONE. */
int rp_match_player_with(const RpMatch *match, RpBodyId ship);

bool rp_ricochet_start(RpPlay *play, RpError *error);
void rp_ricochet_after_step(RpPlay *play);
RpGoal rp_ricochet_goal(const RpPlay *play);
/* NULL while it is wrecked. */
static inline RpShip *rp_ricochet_ship(const RpPlay *play, int player) {
    const RpRicochet *game = play->state;
    return rp_part_of(play->world, RP_PART_SHIP, game->match.players[player].ship);
}

/* controls.c */
void rp_ricochet_apply(RpPlay *play, const RpCommand *command);
void rp_ricochet_before_step(RpPlay *play);

/* ai.c. Looks within `spread` either side of `angle`. A shot is straight if that would hurt, and else off one
 * wall. */
bool rp_ricochet_find_shot(const RpWorld *world, const RpCraft *self, double angle, double spread, RpVec *way);

/* The steps to the goal's tile: round crates, barrels and obstacles if there is such a way from the tile `from`. */
void rp_ricochet_walk_to(const RpPlay *play, int from, RpPoint goal, RpInts *steps);
void rp_ricochet_lead_hunters(RpPlay *play);

/* bot.c. What a bot would do in this step with a player's ship, which must be there. */
RpHelm rp_ricochet_bot(const RpPlay *play, int player, RpBotLevel level, RpBot *bot);
/* evasion.c. The wish, or a safer one, and whether to dash. */
RpHelm rp_ricochet_evade(const RpWorld *world, const RpShip *ship, RpVec wish);

/* run.c. Adds the ships and the first wave to the first floor. A duel starts so too. */
bool rp_run_start(RpPlay *play, RpError *error);
void rp_run_judge(RpPlay *play);
/* Takes one of the offers, if there are any, and goes on to the next floor. */
void rp_run_choose(RpPlay *play, int offer);

/* spawn.c */
uint64_t rp_ricochet_map_seed(const RpPlay *play);
/* Reads the player's own map, if one is asked for. */
bool rp_ricochet_load_map(RpPlay *play, RpError *error);
/* The present floor's map, with its walls, obstacles and upgrades, in an empty world. */
void rp_ricochet_build_floor(RpPlay *play);
/* From the map. */
void rp_ricochet_find_starts(RpRicochet *game);
void rp_ricochet_add_ship(RpPlay *play, int index, int tile, float grace);
/* Brings a wrecked player back. */
void rp_ricochet_respawn(RpPlay *play, int index);
/* Crates and barrels for each 100 open tiles. */
int rp_ricochet_props(const RpPlay *play);
/* Adds crates and barrels, up to that number. */
void rp_ricochet_add_props(RpPlay *play);
/* Of the present wave, out of the players' way if it can. Gives how many there was room for. */
int rp_ricochet_add_enemies(RpPlay *play, int count, float waking);
