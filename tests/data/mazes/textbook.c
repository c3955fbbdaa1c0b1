#include <stdio.h>
#define M 3
#define N 4
#define MaxSize 100
// 0表示通道，1表示墙
int mg[M+2][N+2] = {
    {1,1,1,1,1,1},
    {1,0,0,1,0,1},
    {1,1,0,0,0,1},
    {1,0,0,1,0,1},
    {1,1,1,1,1,1}
};
int move[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
typedef struct { int i, j, di; } Box;
int mgpath(int xi, int yi, int xe, int ye)
{
    Box st[MaxSize]; int top = -1;
    if (xi == xe && yi == ye) { printf("迷宫路径如下:\n"); return 1; }
    for (int k = 0; k <= top; k++) printf("\t(%d,%d)", st[k].i, st[k].j);
    return 0;
}
int main()
{
    mgpath(1, 1, M, N - 3);
    return 0;
}
