#include <cstdio>
#include <vector>

std::vector<std::vector<int>> board;
int pieces = 0;

// Top-left square (tr, tc), hole (dr, dc).
void chessBoard(int tr, int tc, int dr, int dc, int size) { //: enter
  if (size == 1) return; //: base
  int s = size / 2, hr[4], hc[4]; //: split
  int open = 2 * (dr >= tr + s) + (dc >= tc + s); //: split
  pieces++; //: place
  for (int q = 0; q < 4; q++) { //: place
    hr[q] = q == open ? dr : tr + s - 1 + q / 2; //: place
    hc[q] = q == open ? dc : tc + s - 1 + q % 2; //: place
    if (q != open) board[hr[q]][hc[q]] = pieces; //: place
  } //: place
  for (int q = 0; q < 4; q++) //: recurse
    chessBoard(tr + q / 2 * s, tc + q % 2 * s, //: recurse
               hr[q], hc[q], s); //: recurse
} //: return

int main() {
  int size, dr, dc;
  if (scanf("%d %d %d", &size, &dr, &dc) != 3) return 1;
  board.assign(size, std::vector<int>(size));
  chessBoard(0, 0, dr, dc, size);
  for (auto& row : board) {
    for (int piece : row) printf("%d ", piece);
    printf("\n");
  }
}
