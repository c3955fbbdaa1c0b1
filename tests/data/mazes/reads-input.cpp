#include <iostream>
int a[105][105], dir[4][2] = {{1,0},{0,1},{-1,0},{0,-1}};
int main() { int n, m; std::cin >> n >> m; }
