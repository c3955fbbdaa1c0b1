#include <bits/stdc++.h>
using namespace std;
const int N = 4;
int dx[] = {1, 0, 0, -1}, dy[] = {0, -1, 1, 0};

bool solveUtil(vector<vector<int>>& m, int x, int y, int sol[N][N]) {
    if (x == N - 1 && y == N - 2) return true;   // we're there
    if (x < 0 || y < 0 || x >= N || y >= N || m[x][y] != 1) return false;
    return solveUtil(m, x + 1, y, sol) || solveUtil(m, x, y + 1, sol);
}

int main() {
    vector<vector<int>> m = {{1, 1, 0, 0},
                             {0, 1, 0, 1},
                             {1, 1, 1, 0},
                             {0, 0, 1, 1}};
    int sol[N][N] = {{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}};
    cout << solveUtil(m, 0, 0, sol) << endl;
}
