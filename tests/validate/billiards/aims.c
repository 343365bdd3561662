/* How often an aim with the default budget meets its target, among balls that lie anywhere. */
#include "billiards/aiming.h"
#include "validate/figure.h"

enum {
    POOL = PHYSIM_BILLIARDS_TABLE_POOL_9FT,
    SNOOKER = PHYSIM_BILLIARDS_TABLE_SNOOKER,
    CAROM = PHYSIM_BILLIARDS_TABLE_CAROM,
    AIMS = 300
};

typedef struct aim_kind {
    const char *name;
    double limit; /* % of aims that may fail. On a full table some targets have no answer. */
    uint32_t table, ball_count, goal, cushions, banks;
    bool is_free, calls_pocket; /* any of a player's balls will do; or else only ball 1 */
    double radius;              /* m, of a circle anywhere on the table */
} aim_kind;

static bool meets_target(const aim_kind *kind, uint64_t seed)
{
    random_stream random = random_open(seed, 0);
    scene s = spread_scene(kind->table, kind->ball_count, &random);
    physim_billiards_target target = default_target();
    target.goal = kind->goal;
    target.cushions = kind->cushions;
    target.banks = kind->banks;
    target.ball = kind->is_free ? -1 : 1;
    target.pocket = kind->calls_pocket ? (int32_t)random_below(&random, 6) : -1;
    if (kind->is_free && kind->table != CAROM) {
        target.legal = kind->table == SNOOKER ? 0xfffe : 0xfe;
        target.keep = kind->table == SNOOKER ? 0x3f0000 : 0x100;
    }
    target.position.x = random_between(&random, -0.4, 0.4) * s.def.length;
    target.position.y = random_between(&random, -0.4, 0.4) * s.def.width;
    target.radius = kind->radius;
    return aim_scene(&s, &target, NULL, NULL, NULL) == PHYSIM_OK;
}

int main(void)
{
    static const aim_kind kinds[] = {
        {"a called pot", 22, POOL, 16, .calls_pocket = true},
        {"a bank", 12, POOL, 16, .banks = 1},
        {"a kick", 5, POOL, 16, .cushions = 1},
        {"the best shot", 0, POOL, 16, .is_free = true},
        {"a three-cushion point", 0.5, CAROM, 3, PHYSIM_BILLIARDS_GOAL_CAROM, 3, .is_free = true},
        {"position on one ball", 30, POOL, 16, .radius = 0.15},
        {"position on any", 1, POOL, 16, .is_free = true, .radius = 0.15},
        {"position on any red", 1, SNOOKER, 22, .is_free = true, .radius = 0.15},
        {"a safety", 4, POOL, 16, PHYSIM_BILLIARDS_GOAL_HIT, .radius = 0.15},
    };
    bool holds = true;
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        int failures = 0;
        for (uint64_t seed = 0; seed < AIMS; seed++)
            failures += !meets_target(&kinds[k], k * AIMS + seed);
        char label[80];
        (void)snprintf(label, sizeof label, "%% of %d aims not met, %s", AIMS, kinds[k].name);
        holds &= figure_at_most(label, 100.0 * failures / AIMS, kinds[k].limit);
    }
    return !holds;
}
