/* What the engine's files ask of each other: forecasting an event, and what each kind does. */
#ifndef PHYSIM_LIB_BILLIARDS_EVENTS_H
#define PHYSIM_LIB_BILLIARDS_EVENTS_H

#include "billiards/engine/engine.h"

/* forecast.c: finds the next event of each ball that awaits a forecast. */
void phy_forecast_changed(engine *e);

/* stroke.c */

/* Strikes the cue ball, together with any balls that it meets while the tip is on it. */
void phy_strike(engine *e, const physim_billiards_strike *strike);

/* When the cue catches up with the cue ball on a path, or NEVER if not within `window`. */
double phy_time_to_cue(const engine *e, const path *p, double window);

void phy_meet_cue(engine *e);

/* impact.c */

void phy_meet_ball(engine *e, uint32_t index, uint32_t other);
/* It may leave the engine awaiting the solver, and then phy_leave_cushion() must follow. */
void phy_meet_wall(engine *e, uint32_t index, uint32_t wall_index);
void phy_leave_cushion(engine *e);
void phy_meet_rim(engine *e, uint32_t index);

/* cluster.c */

/* Resolves an impact together with the balls that it reaches. False if it reaches no others. */
bool phy_cluster_resolve(engine *e, const meeting *impact, const body *a, const body *b);

/*
 * The same for the cue's strike on `b`, which with no other balls would leave as `alone`. It
 * reports the strike, and leaves the cue ball for the caller to launch.
 */
bool phy_cluster_strike(engine *e, uint32_t index, tip_contact *tip, body *b, const body *alone);

/* press.c */

/* Moves a ball's island on by a step. `joining` is a contact that has become lasting, or null. */
void phy_press_step(engine *e, uint32_t index, const meeting *joining);

/* The same, for every island that has lost a ball. */
void phy_press_refresh(engine *e);

/* launch.c */

/* Sets a ball moving freely from now. */
void phy_engine_launch(engine *e, uint32_t index, const body *b);

/* Launches a ball that an impulse may have driven into the slate. */
void phy_rebound(engine *e, uint32_t index, body *b);

/* Launches a ball that does not bounce off the rim under it, if there is one. */
void phy_tip_over(engine *e, uint32_t index, body *b);

/* Brings forward `alone` to when a ball that nothing holds up comes down to the next level. */
void phy_forecast_descent(engine *e, uint32_t index);

/* Lands a ball that has come down to a level, if there is ground for it there. */
void phy_descend(engine *e, uint32_t index, uint32_t level);

/* out_of_play.c */

/* Takes a ball out of play: into the pocket that it is over, or else off the table. */
void phy_remove_ball(engine *e, uint32_t index, const body *last);

/* Takes a ball out of play if it is stuck in a pocket or buried in a rail, and says so. */
bool phy_remove_if_stuck(engine *e, uint32_t index, const body *b, bool is_pressing);

/* Gives a ball that is out of play its next motion. */
void phy_move_out_of_play(engine *e, uint32_t index);

#endif
