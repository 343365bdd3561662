/* `./dev cases launcher`: launches with an ideal drive. */
#include "rows.h"

int main(int argc, char **argv)
{
    return answer_launches(argc, argv);
}
