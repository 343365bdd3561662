/*
 * Many impacts at once. They take from one step to a dozen, so a lane that finishes takes the next
 * row straight away. Several vectors advance together to fill the waits for roots and divisions.
 */
#include "billiards/cushion/solver.h"

enum {
    MAX_VECTORS = 4,
    MAX_SLOTS = MAX_VECTORS * LANE_COUNT
};

typedef struct crew {
    impact impacts[MAX_VECTORS];
    impact_step steps[MAX_VECTORS];
    lane_mask over[MAX_VECTORS];
    cushion_row *rows[MAX_SLOTS]; /* null for a lane that is only repeating a finished row */
} crew;

ALWAYS_INLINE void crew_assign(crew *team, unsigned slot, const cushion_row *row)
{
    impact *now = &team->impacts[slot / LANE_COUNT];
    impact_load(&now->law, &now->start, (int)(slot % LANE_COUNT), &row->law, &row->motion);
}

void LANE_NAME(phy_cushion_impacts)(cushion_row *rows, size_t count)
{
    int vectors = count >= MAX_SLOTS ? MAX_VECTORS : (int)(count + LANE_COUNT - 1) / LANE_COUNT;
    crew team;
    size_t started = 0;
    memset(team.impacts, 0, sizeof team.impacts);
    for (unsigned slot = 0; slot < (unsigned)vectors * LANE_COUNT; slot++) {
        team.rows[slot] = started < count ? &rows[started++] : NULL;
        crew_assign(&team, slot, &rows[started - 1]);
        team.over[slot / LANE_COUNT] = mask_of(true);
    }

    for (size_t finished = 0; finished < count;) {
        for (int i = 0; i < vectors; i++)
            impact_begin(&team.impacts[i], team.over[i]);
        impacts_advance(team.impacts, team.steps, team.over, vectors);

        impact_motion after[MAX_VECTORS];
        lane impulse[MAX_VECTORS];
        unsigned done[MAX_SLOTS];
        unsigned done_count = 0;
        for (int i = 0; i < vectors; i++) {
            after[i] = impact_end(&team.impacts[i], &team.steps[i], &impulse[i]);
            unsigned bits = mask_bits(team.over[i]);
            for (unsigned j = 0; j < LANE_COUNT; j++) {
                done[done_count] = (unsigned)i * LANE_COUNT + j;
                done_count += bits >> j & 1;
            }
        }
        for (unsigned i = 0; i < done_count; i++) {
            unsigned slot = done[i];
            cushion_row *row = team.rows[slot];
            if (!row)
                continue;
            row->motion = impact_unload(&after[slot / LANE_COUNT], (int)(slot % LANE_COUNT));
            row->impulse = lane_get(impulse[slot / LANE_COUNT], (int)(slot % LANE_COUNT));
            finished++;
            team.rows[slot] = started < count ? &rows[started++] : NULL;
            if (team.rows[slot])
                crew_assign(&team, slot, team.rows[slot]);
        }
    }
}
