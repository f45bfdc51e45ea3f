#include "physics/solve/field_tree.h"

#include "physics/lanes/kernels.h"

#define OPENING 0.8f /* a node stands in for its bodies once its diagonal is under this share of its distance */
#define REMOTE 0.8f  /* and is summed for a whole group of leaves at once from this share of the group's size away */

enum { LEAF = 4 * RP_LANES, LIST = 512, LEAVES_PER_GROUP = 8, ORDER = 5 };
/* Each has weights of one sign, so that its moments are those of three particles. */
enum { MASS, POSITIVE, NEGATIVE, KINDS };

/* Sums of the weights, and of their products with x and y. */
typedef struct Moments {
    double one, x, y, xx, xy, yy;
} Moments;

typedef struct Node {
    RpVec low, high;
    float radius;       /* the largest of its bodies' */
    int32_t first, end; /* in the tree's order */
    int32_t next;       /* the node after all of its descendants */
    float weights[KINDS];
    RpVec particles[KINDS][3];
} Node;

typedef struct Tree {
    const RpBatch *batch;
    const RpField *field;
    int32_t *order, *groups; /* the second are the largest nodes with few leaves */
    Node *nodes;             /* each before its children */
    int node_count, group_count;
} Tree;

/* Building. */

/* Hoare's selection: leaves no key before `middle` above one after it. */
static void partition(int32_t *order, const float *keys, int low, int high, int middle) {
    while (low < high) {
        float pivot = keys[order[middle]];
        int i = low, j = high;
        while (i <= j) {
            while (keys[order[i]] < pivot) i++;
            while (pivot < keys[order[j]]) j--;
            if (i > j) break;
            int32_t swapped = order[i];
            order[i++] = order[j];
            order[j--] = swapped;
        }
        if (j < middle) low = i;
        if (middle < i) high = j;
    }
}

static void add_moments(Moments *sum, Moments more) {
    *sum = (Moments){sum->one + more.one, sum->x + more.x,   sum->y + more.y,
                     sum->xx + more.xx,   sum->xy + more.xy, sum->yy + more.yy};
}

static Moments moments_of(double weight, double x, double y) {
    return (Moments){weight, weight * x, weight * y, weight * x * x, weight * x * y, weight * y * y};
}

/* An equilateral triangle of unit variance, stretched by the Cholesky factor of the covariance. */
static void place_particles(RpVec particles[3], Moments sum) {
    static const double triangle[3][2] = {{1.41421356, 0}, {-0.70710678, 1.22474487}, {-0.70710678, -1.22474487}};
    double x = sum.x / sum.one, y = sum.y / sum.one, yy = fmax(sum.yy / sum.one - y * y, 0);
    double a = sqrt(fmax(sum.xx / sum.one - x * x, 0));
    double b = a > 0 ? rp_clamp_double((sum.xy / sum.one - x * y) / a, -sqrt(yy), sqrt(yy)) : 0;
    double c = sqrt(fmax(yy - b * b, 0));
    for (int i = 0; i < 3; i++)
        particles[i] = (RpVec){(float)(x + a * triangle[i][0]), (float)(y + b * triangle[i][0] + c * triangle[i][1])};
}

/* Splits across the longer side, into halves of whole leaves. Adds the node's moments to `parent`. */
static void build(Tree *tree, int first, int end, bool is_in_group, Moments parent[KINDS]) {
    const RpField *field = tree->field;
    int index = tree->node_count++, leaves = (end - first + LEAF - 1) / LEAF;
    Node node = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, .first = first, .end = end};
    Moments sums[KINDS] = {0};
    for (const int32_t *i = tree->order + first; i < tree->order + end; i++) {
        float x = field->x[*i], y = field->y[*i], charge = field->charge[*i];
        node.low = (RpVec){rp_min(node.low.x, x), rp_min(node.low.y, y)};
        node.high = (RpVec){rp_max(node.high.x, x), rp_max(node.high.y, y)};
        node.radius = rp_max(node.radius, field->radius[*i]);
        if (leaves > 1) continue;
        add_moments(&sums[MASS], moments_of(field->pull[*i], x, y));
        add_moments(&sums[charge > 0 ? POSITIVE : NEGATIVE], moments_of(charge, x, y));
    }
    if (!is_in_group && leaves <= LEAVES_PER_GROUP) tree->groups[tree->group_count++] = index, is_in_group = true;
    if (leaves > 1) {
        bool is_wide = node.high.x - node.low.x >= node.high.y - node.low.y;
        int middle = first + leaves / 2 * LEAF;
        partition(tree->order, is_wide ? field->x : field->y, first, end - 1, middle);
        build(tree, first, middle, is_in_group, sums);
        build(tree, middle, end, is_in_group, sums);
    }
    for (int kind = 0; kind < KINDS; kind++) {
        node.weights[kind] = (float)(sums[kind].one / 3);
        if (node.weights[kind] != 0) place_particles(node.particles[kind], sums[kind]);
        add_moments(&parent[kind], sums[kind]);
    }
    node.next = tree->node_count;
    tree->nodes[index] = node;
}

/* Summing. */

/* A field for the kernel: one leaf's bodies, which here only feel, and then what acts on them. */
typedef struct List {
    float x[LIST], y[LIST], radius[LIST], charge[LIST], pull[LIST];
    float response[LEAF], push_x[LEAF], push_y[LEAF], gradient[LEAF];
    RpVec sums[LEAF];
    int count;
} List;

static void flush(const Tree *tree, List *list) {
    RpField field = {.source_count = list->count,
                     .x = list->x,
                     .y = list->y,
                     .radius = list->radius,
                     .charge = list->charge,
                     .pull = list->pull,
                     .response = list->response,
                     .push_x = list->push_x,
                     .push_y = list->push_y,
                     .gradient = list->gradient};
    tree->batch->physics->kernels->field(&field, 0, LEAF);
    for (int i = 0; i < LEAF; i++) list->sums[i] = rp_add(list->sums[i], (RpVec){list->push_x[i], list->push_y[i]});
    list->count = LEAF;
}

static void add_source(List *list, RpVec place, float radius, float charge, float pull) {
    int at = list->count++;
    list->x[at] = place.x, list->y[at] = place.y, list->radius[at] = radius;
    list->charge[at] = charge, list->pull[at] = pull;
}

static float distance_between(const Node *a, const Node *b) {
    return rp_length((RpVec){rp_max(rp_max(b->low.x - a->high.x, a->low.x - b->high.x), 0),
                             rp_max(rp_max(b->low.y - a->high.y, a->low.y - b->high.y), 0)});
}

static bool is_far(const Node *target, const Node *node) {
    float distance = distance_between(target, node);
    return distance > target->radius + node->radius && rp_length(rp_sub(node->high, node->low)) < OPENING * distance;
}

/* Its field is smooth all over the group. */
static bool is_remote(const Node *group, const Node *node) {
    RpVec size = rp_sub(group->high, group->low);
    return distance_between(group, node) > REMOTE * rp_max(size.x, size.y) && is_far(group, node);
}

static void add_particles(const Tree *tree, const Node *node, int first_kind, int end_kind, List *list) {
    if (list->count > LIST - LEAF) flush(tree, list);
    for (int kind = first_kind; kind < end_kind; kind++)
        for (int i = 0; i < 3 && node->weights[kind] != 0; i++)
            add_source(list, node->particles[kind][i], 0, kind == MASS ? 0 : node->weights[kind],
                       kind == MASS ? node->weights[kind] : 0);
}

/* Of all that is not remote from the leaf's group. */
static void list_what_acts_on(const Tree *tree, const Node *leaf, const RpInts *near, List *list) {
    const RpField *field = tree->field;
    for (const int32_t *top = near->items; top < near->items + near->count; top++) {
        for (int index = *top; index < tree->nodes[*top].next;) {
            const Node *node = &tree->nodes[index];
            bool far = is_far(leaf, node);
            add_particles(tree, node, 0, far ? KINDS : 0, list);
            for (int at = node->first; !far && node->next == index + 1 && at < node->end; at++) {
                int i = tree->order[at];
                add_source(list, (RpVec){field->x[i], field->y[i]}, field->radius[i], field->charge[i], field->pull[i]);
            }
            index = far ? node->next : index + 1;
        }
    }
}

/* What remote nodes give, at a grid of Chebyshev points over a group (after Fong and Darve, 2009). */
typedef struct RemoteField {
    RpVec middle, half;
    List of_masses, of_charges; /* the second for a response of 1 */
} RemoteField;

static const float CHEBYSHEV[ORDER] = {-0.95105652f, -0.58778525f, 0, 0.58778525f, 0.95105652f};

/* Lists the nodes that hold all else. */
static void sum_remote_field(const Tree *tree, const Node *group, RemoteField *remote, RpInts *near) {
    remote->middle = rp_lerp(group->low, group->high, 0.5f);
    remote->half = rp_add(rp_sub(group->high, remote->middle), (RpVec){RP_MIN_SIZE, RP_MIN_SIZE});
    for (int at = 0; at < LEAF; at++) {
        RpVec point = {remote->middle.x + remote->half.x * CHEBYSHEV[at % ORDER],
                       remote->middle.y + remote->half.y * CHEBYSHEV[at / ORDER % ORDER]};
        add_source(&remote->of_masses, point, 0, 0, 0), add_source(&remote->of_charges, point, 0, 0, 0);
        remote->of_charges.response[at] = 1;
    }
    near->count = 0;
    for (int index = 0; index < tree->node_count;) {
        const Node *node = &tree->nodes[index];
        if (is_remote(group, node)) {
            add_particles(tree, node, MASS, POSITIVE, &remote->of_masses);
            add_particles(tree, node, POSITIVE, KINDS, &remote->of_charges);
        } else if (node->end - node->first > LEAVES_PER_GROUP * LEAF) {
            index++;
            continue;
        } else {
            rp_array_push(near, index);
        }
        index = node->next;
    }
    flush(tree, &remote->of_masses), flush(tree, &remote->of_charges);
}

static void lagrange_weights(float x, float weights[ORDER]) {
    for (int i = 0; i < ORDER; i++) {
        float above = 1, below = 1;
        for (int j = 0; j < ORDER; j++)
            if (j != i) above *= x - CHEBYSHEV[j], below *= CHEBYSHEV[i] - CHEBYSHEV[j];
        weights[i] = above * (1 / below);
    }
}

static RpVec remote_push(const RemoteField *remote, RpVec place, float response) {
    float across[ORDER], up[ORDER];
    lagrange_weights((place.x - remote->middle.x) / remote->half.x, across);
    lagrange_weights((place.y - remote->middle.y) / remote->half.y, up);
    RpVec of_masses = {0, 0}, of_charges = {0, 0};
    for (int y = 0; y < ORDER; y++) {
        for (int x = 0; x < ORDER; x++) {
            of_masses = rp_add_scaled(of_masses, remote->of_masses.sums[ORDER * y + x], across[x] * up[y]);
            of_charges = rp_add_scaled(of_charges, remote->of_charges.sums[ORDER * y + x], across[x] * up[y]);
        }
    }
    return rp_add_scaled(of_masses, of_charges, response);
}

static void sum_leaf(const Tree *tree, const Node *leaf, const RemoteField *remote, const RpInts *near) {
    const RpField *field = tree->field;
    List list = {.count = 0};
    bool any_moves = false;
    for (int at = 0; at < LEAF; at++) {
        int i = tree->order[rp_min_int(leaf->first + at, leaf->end - 1)];
        add_source(&list, (RpVec){field->x[i], field->y[i]}, field->radius[i], 0, 0);
        list.response[at] = field->response[i];
        any_moves |= i < field->count;
    }
    if (!any_moves) return;
    list_what_acts_on(tree, leaf, near, &list);
    flush(tree, &list);
    for (int at = leaf->first; at < leaf->end; at++) {
        int i = tree->order[at];
        RpVec push = rp_add(list.sums[at - leaf->first],
                            remote_push(remote, (RpVec){field->x[i], field->y[i]}, field->response[i]));
        field->push_x[i] = rp_sane(push.x), field->push_y[i] = rp_sane(push.y);
    }
}

static void sum_groups(void *context, int first, int end, int worker) {
    const Tree *tree = context;
    RpInts *near = &tree->batch->physics->scratch[worker].near;
    for (int n = first; n < end; n++) {
        const Node *group = &tree->nodes[tree->groups[n]];
        RemoteField remote = {.middle = {0, 0}};
        sum_remote_field(tree, group, &remote, near);
        for (int index = tree->groups[n]; index < group->next; index++)
            if (tree->nodes[index].next == index + 1) sum_leaf(tree, &tree->nodes[index], &remote, near);
    }
}

/* The approximation is not the same both ways between two bodies. Where all move, what that leaves of a net force and
 * torque is taken away, as the acceleration of one rigid whole. */
static void keep_momentum(const RpPhysics *physics, RpField *field) {
    Moments mass = {0};
    double force_x = 0, force_y = 0, torque = 0;
    for (int i = 0; i < field->count; i++) {
        double own = physics->bodies.items[field->bodies[i]].mass, x = field->x[i], y = field->y[i];
        add_moments(&mass, moments_of(own, x, y));
        force_x += own * field->push_x[i], force_y += own * field->push_y[i];
        torque += own * (x * field->push_y[i] - y * field->push_x[i]);
    }
    double x = mass.x / mass.one, y = mass.y / mass.one, inertia = mass.xx + mass.yy - mass.one * (x * x + y * y);
    double turning = inertia > 1e-9 * (mass.xx + mass.yy) ? (torque - x * force_y + y * force_x) / inertia : 0;
    for (int i = 0; i < field->count; i++) {
        field->push_x[i] -= (float)(force_x / mass.one - turning * (field->y[i] - y));
        field->push_y[i] -= (float)(force_y / mass.one + turning * (field->x[i] - x));
    }
}

void rp_sum_field_by_tree(RpBatch *batch) {
    RpField *field = &batch->field;
    int leaves = (field->source_count + LEAF - 1) / LEAF;
    Tree tree = {batch, field, RP_TAKE(batch->arena, int32_t, field->source_count),
                 RP_TAKE(batch->arena, int32_t, leaves), .nodes = RP_TAKE(batch->arena, Node, 2 * leaves)};
    for (int i = 0; i < field->source_count; i++) tree.order[i] = i;
    build(&tree, 0, field->source_count, false, (Moments[KINDS]){0});
    rp_workers_run(batch->workers, sum_groups, &tree, tree.group_count, 1);
    if (field->count == field->source_count) keep_momentum(batch->physics, field);
}
