/*
 * The parts of a suggestion. It proposes throws by aiming them, tries each with the player's
 * errors, and improves the best few by evolution. A throw's cost is the strokes that it leaves.
 */
#ifndef PHYSIM_DISCGOLF_PLAYER_PLAYER_H
#define PHYSIM_DISCGOLF_PLAYER_PLAYER_H

#include "core/maths/random.h"
#include "core/search/search.h"
#include "discgolf/rules/hole.h"

#include <physim/discgolf/player.h>

enum {
    WAYPOINTS = 6
};

/* What a suggestion starts from, all checked. */
typedef struct situation {
    site place;
    const physim_discgolf_disc *const *discs;
    size_t disc_count;
    physim_discgolf_skill skill;
    physim_discgolf_throw air; /* the caller's throw, for what is kept of it */
    vec3 lie;
    double distance; /* m, straight to the basket */
    vec3 waypoints[WAYPOINTS];
} situation;

typedef struct candidate {
    physim_discgolf_throw toss;
    physim_discgolf_suggestion figures;
    double cost;   /* strokes; infinite if it cannot be thrown */
    bool is_holed; /* if it is thrown exactly */
} candidate;

extern const schema phy_disc_skill_schema;

/* Adds a player's errors, drawn from the stream and times `sign`. */
void phy_disc_add_errors(const physim_discgolf_skill *skill, random_stream stream, double sign,
                         physim_discgolf_throw *toss);

/* m. Players' rule of thumb for the longest drive: 91 m at 22.4 m/s, and 155 m at 31.3. */
static inline double drive_length(const physim_discgolf_skill *skill)
{
    return 0.165 * square(skill->max_speed);
}

static inline double top_speed(const physim_discgolf_skill *skill, uint32_t shot)
{
    return (shot == PHYSIM_DISCGOLF_SHOT_BACKHAND ? 1.0 : 0.9) * skill->max_speed;
}

/* Sets the waypoints. The first is the basket, if that is in range. */
void phy_disc_choose_waypoints(situation *now);

/* Makes and aims the proposal of this number. The first few are the likeliest. */
physim_status phy_disc_propose(const situation *now, search *job, size_t number,
                               candidate *proposal);

/* Sets a candidate's cost and figures from so many throws, the first of them exact. */
physim_status phy_disc_try_candidate(const situation *now, search *job, size_t trials,
                                     candidate *shot);

/* Moves a candidate to the best release nearby that the job's budget finds. */
physim_status phy_disc_improve_candidate(const situation *now, search *job, candidate *shot);

#endif
