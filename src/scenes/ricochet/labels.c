/* Before the first move, the nearest of each kind of thing in the arena says what it is. */
#include "parts/barrel/barrel.h"
#include "render/world/brush.h"
#include "scenes/ricochet/show.h"

#define HEIGHT 20.0f
enum { FIRST_UPGRADE, FIRST_ENEMY = RP_UPGRADES, BARREL = FIRST_ENEMY + RP_ENEMY_KINDS, KINDS };

typedef struct Label {
    const char *text; /* NULL if there is no such thing */
    RpPoint at;
    RpColor color;
} Label;

const char *rp_ricochet_upgrade_name(RpUpgradeKind kind) {
    static const char *const names[RP_UPGRADES] = {"More bounces", "Rapid fire", "Spread shot", "Shield", "Speed"};
    return names[kind];
}

static void keep_nearer(Label *kept, Label label, RpPoint player) {
    if (!kept->text || rp_distance(label.at, player) < rp_distance(kept->at, player)) *kept = label;
}

static void gather(const RpWorld *world, RpPoint player, Label labels[KINDS]) {
    static const char *const threats[RP_ENEMY_KINDS] = {"Rams you", "Shoots", "Banks its shots"};
    for (int i = 0; i < rp_part_count(world, RP_PART_UPGRADE); i++) {
        const RpUpgrade *upgrade = rp_part(world, RP_PART_UPGRADE, i);
        Label label = {rp_ricochet_upgrade_name(upgrade->kind), upgrade->position,
                       rp_world_color(rp_upgrade_color(upgrade->kind))};
        if (upgrade->away == 0) keep_nearer(&labels[FIRST_UPGRADE + (int)upgrade->kind], label, player);
    }
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) {
        const RpEnemy *enemy = rp_part(world, RP_PART_ENEMY, i);
        Label label = {threats[enemy->kind], rp_body(world->physics, enemy->craft.body)->position,
                       rp_world_color(enemy->craft.color)};
        keep_nearer(&labels[FIRST_ENEMY + (int)enemy->kind], label, player);
    }
    for (int i = 0; i < rp_part_count(world, RP_PART_BARREL); i++) {
        const RpBody *body = rp_body(world->physics, ((const RpBarrel *)rp_part(world, RP_PART_BARREL, i))->body);
        if (body) keep_nearer(&labels[BARREL], (Label){"Explodes", body->position, RP_ORANGE}, player);
    }
}

void rp_ricochet_draw_labels(const RpView *view, const RpPlay *play, RpRect banner) {
    Label labels[KINDS] = {0};
    RpRect taken[KINDS + 1] = {banner};
    int count = 1;
    gather(play->world, rp_ricochet_match(play)->players[0].place, labels);
    for (const Label *label = labels; label < labels + KINDS; label++) {
        if (!label->text) continue;
        RpTextStyle style = rp_neon_style(13, rp_lighten(label->color, 0.3f), RP_ALIGN_CENTER);
        RpVec at = rp_camera_to_screen(view->camera, label->at);
        at.y += rp_camera_length(view->camera, 0.42f) + HEIGHT / 2;
        RpRect plate = rp_rect_around(at, rp_text_width(view->list, style, label->text) + 14, HEIGHT);
        bool clear = plate.y > RP_CORNER_BAR;
        for (int i = 0; i < count; i++) {
            RpRect shared = rp_rect_overlap(plate, taken[i]);
            clear &= shared.width * shared.height == 0;
        }
        if (!clear) continue;
        taken[count++] = plate;
        rp_draw_round_rect(view->list, plate, HEIGHT / 2, RP_NEON_PLATE);
        rp_draw_text(view->list, at, style, label->text);
    }
}
