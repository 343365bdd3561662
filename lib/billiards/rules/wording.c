/* Rulings in words that are fit to show a player. */
#include "billiards/rules/referee.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct paragraph {
    char *letters;
    size_t size;
    uint32_t game; /* whose names the balls have */
} paragraph;

/* A foul's name and its sentence, in which %s stands for the ball concerned. */
typedef struct foul_words {
    char name[28], sentence[84];
} foul_words;

/* In the order of their bits. */
static const foul_words foul_wordings[] = {
    {"wrong cue ball", "The cue struck %s, which is not the player's cue ball."},
    {"bad placement", "The cue ball was played from outside the area allowed."},
    {"double hit", "The cue hit the cue ball twice."},
    {"push", "The cue ball was pushed into what it touched."},
    {"jump shot", "The cue ball jumped over a ball."},
    {"no ball hit", "The cue ball hit no ball."},
    {"wrong ball first", "The cue ball hit %s first."},
    {"played behind the string", "The cue ball hit %s without crossing the head string."},
    {"no rail after contact", "After the hit, no ball dropped or was driven to a rail."},
    {"illegal break", "The break pocketed no ball, and drove fewer than four to a rail."},
    {"scratch", "The cue ball went into a pocket."},
    {"wrong ball potted", "The stroke potted %s, which was not on."},
    {"ball off the table", "The stroke drove %s off the table."},
    {"snooker behind a free ball", "The cue ball was left snookered behind the free ball."},
    {"miss", "It is a miss, so the balls may be put back."},
};

static const char choice_names[][28] = {"Play from here",         "Hand the table back",
                                        "Rack again and break",   "Rack again for the opponent",
                                        "Take ball in hand",      "Have the balls put back",
                                        "Have the balls spotted", "Concede",
                                        "Agree a stalemate"};

static const char win_sentences[][64] = {
    "Won.",
    "Won by pocketing the last ball.",
    "Won on points.",
    "Won: the opponent pocketed the 8 too soon.",
    "Won: the opponent's 8 did not drop as called.",
    "Won: the opponent lost the 8 on a foul.",
    "Won: the opponent fouled three times in a row.",
    "Won: the opponent missed a ball in full view three times.",
    "Won: the opponent conceded."};

static const char loss_sentences[][64] = {
    [PHYSIM_BILLIARDS_ENDING_EIGHT_EARLY] = "The 8 dropped too soon, which loses the game.",
    [PHYSIM_BILLIARDS_ENDING_EIGHT_UNCALLED] =
        "The 8 did not drop as called, which loses the game.",
    [PHYSIM_BILLIARDS_ENDING_EIGHT_ON_FOUL] = "The 8 is gone on a foul, which loses the game.",
    [PHYSIM_BILLIARDS_ENDING_THREE_FOULS] = "A third foul in a row loses the game.",
    [PHYSIM_BILLIARDS_ENDING_THREE_MISSES] = "A third miss loses the frame."};

const char *physim_billiards_foul_name(uint32_t foul)
{
    bool is_known = set_size(foul) == 1 && lowest_of(foul) < COUNT_OF(foul_wordings);
    return is_known ? foul_wordings[lowest_of(foul)].name : "unknown";
}

const char *physim_billiards_choice_name(uint32_t choice)
{
    bool is_known = set_size(choice) == 1 && lowest_of(choice) < COUNT_OF(choice_names);
    return is_known ? choice_names[lowest_of(choice)] : "unknown";
}

PRINTF_LIKE(2, 3) static void say(paragraph *t, const char *format, ...)
{
    size_t length = strlen(t->letters);
    va_list values;
    va_start(values, format);
    vsnprintf(t->letters + length, t->size - length, format, values);
    va_end(values);
}

static void say_ball(paragraph *t, uint32_t index)
{
    static const char colours[][8] = {"yellow", "green", "brown", "blue", "pink", "black"};
    static const char caroms[][8] = {"white", "yellow", "red"};
    if (t->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION)
        say(t, "the %s", caroms[index % COUNT_OF(caroms)]);
    else if (index == 0)
        say(t, "the cue ball");
    else if (t->game != PHYSIM_BILLIARDS_GAME_SNOOKER)
        say(t, "the %u", (unsigned)index);
    else if (set_of(index) & COLOURS)
        say(t, "the %s", colours[index - YELLOW]);
    else
        say(t, "a red");
}

/* "the 2, the 5 and the 9", or "3 reds and the pink". */
static void say_balls(paragraph *t, ball_set set)
{
    if (t->game == PHYSIM_BILLIARDS_GAME_SNOOKER && set_size(set & REDS) > 1) {
        say(t, "%u reds", (unsigned)set_size(set & REDS));
        set &= ~(ball_set)REDS;
        say(t, "%s", set_size(set) > 1 ? ", " : set ? " and " : "");
    }
    for (; set; set &= set - 1) {
        say_ball(t, lowest_of(set));
        say(t, "%s", set_size(set) > 2 ? ", " : set_size(set) == 2 ? " and " : "");
    }
}

static void say_balls_on(paragraph *t, ball_set on)
{
    if (set_size(on) == 1 && !(t->game == PHYSIM_BILLIARDS_GAME_SNOOKER && on & REDS))
        say_balls(t, on);
    else if (t->game == PHYSIM_BILLIARDS_GAME_SNOOKER)
        say(t, "%s", on & REDS ? "a red" : "a colour");
    else
        say(t, "%s", !(on & STRIPES) ? "solids" : !(on & SOLIDS) ? "stripes" : "either group");
}

/* Adds a sentence, with the balls of a set in place of any %s. */
static void say_sentence(paragraph *t, const char *sentence, ball_set set)
{
    int gap = 0;
    while (sentence[gap] && sentence[gap] != '%')
        gap++;
    say(t, "%s%.*s", *t->letters ? " " : "", gap, sentence);
    if (sentence[gap]) {
        say_balls(t, set);
        say(t, "%s", sentence + gap + 2);
    }
}

static void say_fouls(paragraph *t, const attempt *s, const ruling *r)
{
    say(t, "Foul.");
    for (uint32_t left = r->fouls; left; left &= left - 1) {
        uint32_t foul = set_of(lowest_of(left));
        ball_set concerned = foul == FOUL(WRONG_CUE_BALL) ? set_of(s->shot->engine.record.cue_ball)
                             : foul == FOUL(WRONG_POT)    ? r->pocketed & ~r->on & ~set_of(0)
                             : foul == FOUL(OFF_TABLE)    ? r->off_table
                                                          : r->hit;
        if (t->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION && foul == FOUL(ILLEGAL_BREAK))
            say_sentence(t, "The opening stroke did not go straight to the red.", 0);
        else if (t->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION && foul == FOUL(WRONG_POT))
            say_sentence(t, "The stroke potted %s.", r->pocketed);
        else
            say_sentence(t, foul_wordings[lowest_of(left)].sentence, concerned);
        if (foul == FOUL(WRONG_BALL)) {
            say(t, " The player was on ");
            say_balls_on(t, r->on);
            say(t, ".");
        }
    }
    if (r->penalty)
        say(t, " The opponent gets %u points.", (unsigned)r->penalty);
}

static void say_carom(paragraph *t, const physim_billiards_summary *summary, const ruling *r)
{
    unsigned cushions = summary->cushions_before_second;
    if (r->points)
        say(t, "A point, off %u cushions.", cushions);
    else if (summary->second_hit >= 0)
        say(t, "No point: the cue ball hit both balls, but with %u of the three cushions.",
            cushions);
    else
        say(t, "No point: the cue ball hit %s.", r->hit ? "only one ball" : "neither ball");
}

static void say_fair_stroke(paragraph *t, const attempt *s, const ruling *r)
{
    bool is_snooker = t->game == PHYSIM_BILLIARDS_GAME_SNOOKER;
    if (s->call->intent == PHYSIM_BILLIARDS_INTENT_PUSH_OUT)
        say_sentence(t, "A push out.", 0);
    else if (!r->pocketed)
        say_sentence(t, "A fair stroke, but no ball dropped.", 0);
    if (r->pocketed)
        say_sentence(t, is_snooker ? "Potted %s." : "Pocketed %s.", r->pocketed);
    if (is_snooker && r->points)
        say(t, " That scores %u.", (unsigned)r->points);
}

void phy_word_verdict(physim_billiards_verdict *verdict, const physim_billiards_game_state *before,
                      const physim_billiards_game_state *after, const attempt *s, const ruling *r)
{
    paragraph t = {verdict->text, sizeof verdict->text, before->game};
    bool is_over = after->stage == PHYSIM_BILLIARDS_STAGE_OVER;
    if (r->fouls)
        say_fouls(&t, s, r);
    else if (t.game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION)
        say_carom(&t, shot_summary(s->shot), r);
    else
        say_fair_stroke(&t, s, r);

    if (!r->fouls && r->pocketed && !r->scored && !is_over &&
        s->call->intent != PHYSIM_BILLIARDS_INTENT_PUSH_OUT)
        say_sentence(&t,
                     s->call->intent == PHYSIM_BILLIARDS_INTENT_SAFETY
                         ? "On a safety, that ends the turn."
                     : s->call->ball < 0 && s->call->pocket < 0
                         ? "That is not the player's group, so the turn ends."
                         : "That is not what was called, so the turn ends.",
                     0);
    if (after->groups[0] != before->groups[0])
        say_sentence(
            &t, r->scored & SOLIDS ? "The player takes solids." : "The player takes stripes.", 0);
    if (r->spotted && !is_over)
        say_sentence(&t, "The referee spots %s.", r->spotted);
    if (is_over && after->ending < COUNT_OF(loss_sentences) && *loss_sentences[after->ending])
        say_sentence(&t, loss_sentences[after->ending], 0);
    else if (is_over)
        say_sentence(
            &t, (uint32_t)after->winner == r->player ? "The player wins." : "The opponent wins.",
            0);
}

static void say_task(paragraph *t, const physim_billiards_game_state *state)
{
    static const char hands[][32] = {"", ", with ball in hand", ", from behind the head string",
                                     ", from the D", ", from either starting spot"};
    if (state->stage == PHYSIM_BILLIARDS_STAGE_BREAK) {
        say(t, "To break");
    } else if (t->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION) {
        say(t, "To play ");
        say_ball(t, state->cue_ball);
    } else {
        say(t, "On ");
        say_balls_on(t, (ball_set)state->balls_on);
    }
    say(t, "%s.", hands[state->in_hand]);
}

static void say_warnings(paragraph *t, const physim_billiards_game_state *state)
{
    if (state->overtime == PHYSIM_BILLIARDS_OVERTIME_EQUALISING)
        say(t, " This is the last inning.");
    if (state->overtime == PHYSIM_BILLIARDS_OVERTIME_TIE_BREAK)
        say(t, " This is a tie-break.");
    if (state->free_ball)
        say(t, " Free ball.");
    if (state->stage == PHYSIM_BILLIARDS_STAGE_AFTER_BREAK)
        say(t, " A push out is allowed.");
    if (is_rotation(t->game) && state->fouls[state->player] >= 2)
        say(t, " Another foul loses the game.");
    if (state->misses >= 2 && !state->choices)
        say(t, " Another miss loses the frame.");
}

physim_status physim_billiards_get_prompt(const physim_billiards_game_state *state,
                                          physim_billiards_prompt *prompt, size_t size,
                                          physim_error *error)
{
    physim_billiards_game_state full;
    TRY(phy_game_state_read(state, &full, error));
    TRY(check_output(prompt, size, "prompt", error));
    physim_billiards_prompt said = {.player =
                                        full.winner < 0 ? full.player : (uint32_t)full.winner};
    paragraph t = {said.text, sizeof said.text, full.game};
    if (full.winner >= 0) {
        say(&t, "%s", win_sentences[full.ending]);
    } else {
        say_task(&t, &full);
        say_warnings(&t, &full);
    }
    output_write(prompt, size, &said, sizeof said);
    return PHYSIM_OK;
}
