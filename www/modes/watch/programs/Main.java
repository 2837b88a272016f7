import java.util.Scanner;

public class Main {
  static int[][] board;
  static int pieces = 0;

  //: about
  static void tile(int tr, int tc, int dr, int dc, int size) { //: enter
    if (size == 1) return; //: base
    int s = size / 2, t = ++pieces; //: half
    int r = tr + s, c = tc + s; //: split
    if (dr < r && dc < c) { //: case tl
      board[r-1][c] = board[r][c-1] = board[r][c] = t; //: place
      tile(tr, tc, dr,  dc,  s); //: call-tl
      tile(tr, c,  r-1, c,   s); //: call-tr
      tile(r,  tc, r,   c-1, s); //: call-bl
      tile(r,  c,  r,   c,   s); //: call-br
    } //: end
    else if (dr < r) { //: case tr
      board[r-1][c-1] = board[r][c-1] = board[r][c] = t; //: place
      tile(tr, tc, r-1, c-1, s); //: call-tl
      tile(tr, c,  dr,  dc,  s); //: call-tr
      tile(r,  tc, r,   c-1, s); //: call-bl
      tile(r,  c,  r,   c,   s); //: call-br
    } //: end
    else if (dc < c) { //: case bl
      board[r-1][c-1] = board[r-1][c] = board[r][c] = t; //: place
      tile(tr, tc, r-1, c-1, s); //: call-tl
      tile(tr, c,  r-1, c,   s); //: call-tr
      tile(r,  tc, dr,  dc,  s); //: call-bl
      tile(r,  c,  r,   c,   s); //: call-br
    } //: end
    else { //: case br
      board[r-1][c-1] = board[r-1][c] = board[r][c-1] = t; //: place
      tile(tr, tc, r-1, c-1, s); //: call-tl
      tile(tr, c,  r-1, c,   s); //: call-tr
      tile(r,  tc, r,   c-1, s); //: call-bl
      tile(r,  c,  dr,  dc,  s); //: call-br
    } //: end
  } //: return

  //: input
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int size = in.nextInt(), dr = in.nextInt(), dc = in.nextInt();
    board = new int[size][size];
    tile(0, 0, dr, dc, size);
    for (int[] row : board) {
      StringBuilder line = new StringBuilder();
      for (int piece : row) line.append(piece).append(" ");
      System.out.println(line);
    }
  }
}
