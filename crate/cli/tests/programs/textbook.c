/* Reads "side row col", from 0. The tests plant bugs in it by replacing text. */
#include <stdio.h>

int board[64][64], pieces;

void tile(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = ++pieces, s = size / 2, r = tr + s, c = tc + s;
  if (dr < r && dc < c) tile(tr, tc, dr, dc, s);
  else { board[r - 1][c - 1] = t; tile(tr, tc, r - 1, c - 1, s); }
  if (dr < r && dc >= c) tile(tr, c, dr, dc, s);
  else { board[r - 1][c] = t; tile(tr, c, r - 1, c, s); }
  if (dr >= r && dc < c) tile(r, tc, dr, dc, s);
  else { board[r][c - 1] = t; tile(r, tc, r, c - 1, s); }
  if (dr >= r && dc >= c) tile(r, c, dr, dc, s);
  else { board[r][c] = t; tile(r, c, r, c, s); }
}

void solve(int side, int row, int col) {
  pieces = board[row][col] = 0;
  tile(0, 0, row, col, side);
  for (int r = 0; r < side; r++) {
    for (int c = 0; c < side; c++) printf("%3d ", board[r][c]);
    printf("\n");
  }
}

int main(int argc, char **argv) {
  int a, b, c;
  if (scanf("%d %d %d", &a, &b, &c) == 3) solve(a, b, c);
  return 0;
}
