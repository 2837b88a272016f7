public class Book {
    static int[][] board = new int[64][64];
    static int tile = 1;

    static void cover(int tr, int tc, int dr, int dc, int size) {
        if (size < 2) return;
        int t = tile++;
        int s = size / 2;
        int r = tr + s;
        int c = tc + s;
        if (dr >= r || dc >= c) board[r - 1][c - 1] = t;
        if (dr >= r || dc < c) board[r - 1][c] = t;
        if (dr < r || dc >= c) board[r][c - 1] = t;
        if (dr < r || dc < c) board[r][c] = t;
        if (dr < r && dc < c) cover(tr, tc, dr, dc, s); else cover(tr, tc, r - 1, c - 1, s);
        if (dr < r && dc >= c) cover(tr, c, dr, dc, s); else cover(tr, c, r - 1, c, s);
        if (dr >= r && dc < c) cover(r, tc, dr, dc, s); else cover(r, tc, r, c - 1, s);
        if (dr >= r && dc >= c) cover(r, c, dr, dc, s); else cover(r, c, r, c, s);
    }

    public static void main(String[] args) {
        cover(0, 0, Integer.parseInt(args[0]), Integer.parseInt(args[1]), 64);
    }
}
