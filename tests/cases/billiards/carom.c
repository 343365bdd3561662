/* ./dev cases carom: fits each tracked shot on the carom preset, and says where it has each ball.
 */
#include "billiards/setup.h"
#include "billiards/tracks.h"

#include <stdio.h>

static void answer_shot(const tracks *all, size_t index, physim_billiards_shot *shot,
                        physim_vec3 *answers)
{
    physim_billiards_state *states = allocate(all->ball_count, sizeof *states);
    for (size_t row = 0; row < all->count; row++) {
        const physim_track_point *point = &all->points[row];
        if (point->trial != index)
            continue;
        physim_error error;
        require(physim_billiards_sample(shot, point->time - all->strike_times[index], states,
                                        sizeof *states, all->ball_count, &error),
                &error);
        answers[row] = states[point->ball].pose.position;
    }
    free(states);
}

int main(void)
{
    physim_billiards_table *table = new_table(PHYSIM_BILLIARDS_TABLE_CAROM);
    physim_billiards_shot *shot = new_shot();
    csv *file = csv_read("-", "shot");
    tracks all = tracks_read(file, table);
    physim_vec3 *answers = allocate(all.count, sizeof *answers);
    for (size_t i = 0; i < all.shot_count; i++) {
        tracks_fit(&all, i, table, NULL);
        tracks_replay(&all, i, table, shot);
        answer_shot(&all, i, shot, answers);
    }
    puts("x,y");
    for (size_t row = 0; row < all.count; row++)
        printf("%.17g,%.17g\n", answers[row].x, answers[row].y);

    free(answers);
    tracks_free(&all);
    csv_free(file);
    physim_billiards_shot_destroy(shot);
    physim_billiards_table_destroy(table);
    return 0;
}
