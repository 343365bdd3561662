/* An aim for any mechanism, on which windows and tables build. */
#ifndef PHYSIM_LIB_LAUNCHER_AIM_H
#define PHYSIM_LIB_LAUNCHER_AIM_H

#include "launcher/aim/trial.h"

/* Checks the caller's input and target into a new search. Its `target.vary` may then be changed. */
physim_status phy_launcher_aim_read(aim_search *aim, const controls *machine,
                                    const physim_launcher_rig *rig, const void *input,
                                    const physim_launcher_target *target, physim_error *error);

/* Checks what varies. The request needs no budget or allocator. A failure needs no ending. */
physim_status phy_launcher_aim_begin(aim_search *aim, search_request request);

/* Returns the search's status. */
physim_status phy_launcher_aim_end(aim_search *aim, double residual);

/* `wanted` is the caller's range for the field, with its names, or all zeros. */
physim_status phy_launcher_axis_open(aim_axis *axis, const aim_search *aim, uint32_t bit,
                                     interval wanted, const char *const names[2],
                                     physim_error *error);

/* The caller's setting, made ready for trials and turned toward the target. */
setting phy_launcher_aim_guess(aim_search *aim);

/* Says whether the goal is met. If not, `answer` is the nearest miss. */
bool phy_launcher_meet_goal(aim_search *aim, aim_trial *answer);

/* Explains that nearest miss, and returns PHYSIM_UNREACHABLE. */
physim_status phy_launcher_fail_unreachable(const aim_search *aim, const aim_trial *nearest,
                                            physim_error *error);

/* Writes over the caller's input, for a ball that meets the target at `time`. */
void phy_launcher_aim_write(const aim_search *aim, const setting *answer, double time, void *input);

#endif
