/* `./dev cases motor`: launches with a DC motor. */
#include "rows.h"

int main(int argc, char **argv)
{
    return answer_launches(argc, argv);
}
