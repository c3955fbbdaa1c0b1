#include <stdio.h>
/* the maze; '#' is a wall */
char map[5][7] = {
    "######",
    "#S # #",
    "##   #",
    "#  #E#",
    "######" };
const char *names[] = {"north", "east", "south", "west"};
void walk(int x, int y) { if (map[x][y] == '#') return; }
int main(void) { walk(1, 1); }
