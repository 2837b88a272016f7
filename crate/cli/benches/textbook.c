/* The baseline: recursion into an array, then a printf for each square.
 * Usage: textbook letters|shapes|numbers K ROW COL, with ROW and COL from 1. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int *board, side, pieces, numbered;

static void cover(int top, int left, int row, int col, int size) {
    if (size == 1) return;
    int half = size / 2;
    int gap = 2 * (row >= top + half) + (col >= left + half);
    int label = numbered ? ++pieces : 4 - gap;
    for (int q = 0; q < 4; q++) {
        int r = row, c = col;
        if (q != gap) {
            r = top + half - 1 + q / 2;
            c = left + half - 1 + q % 2;
            board[r * side + c] = label;
        }
        cover(top + q / 2 * half, left + q % 2 * half, r, c, half);
    }
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    int letters = !strcmp(argv[1], "letters");
    numbered = !strcmp(argv[1], "numbers");
    side = 1 << atoi(argv[2]);
    board = calloc((size_t)side * side, sizeof *board);
    if (!board) return 2;
    cover(0, 0, atoi(argv[3]) - 1, atoi(argv[4]) - 1, side);
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            int label = board[r * side + c];
            if (letters) printf("%c", "*abcd"[label]);
            else printf("%d ", label || numbered ? label : 7);
        }
        printf("\n");
    }
    return 0;
}
