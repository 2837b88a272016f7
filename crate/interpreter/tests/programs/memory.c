#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <assert.h>
#include <math.h>
#define SIDE(k) (1 << (k))
#define SHOW(x) printf("%s = " "%d\n", #x, (int)(x))
#if defined(SIDE) && !defined(DEBUG)
#define MARK 'x'
#else
#define MARK '?'
#endif

typedef struct { char name[6]; short row, col; double weight; } Square;
typedef struct Node { int value; struct Node *next; } Node;
enum Corner { TOP_LEFT, TOP_RIGHT = 4, BOTTOM };
int huge[8000][8000];
int steps[3][2] = {{0, 1}, {1}, 2, 3};

int next(void) { static int calls = 10; return ++calls; }
Square moved(Square square) { square.row++; return square; }
void fill(int n, int board[n][n]) { for (int i = 0; i < n * n; i++) board[i / n][i % n] = i; }
int flat(int **board, int n, int row, int col) { return *((int *)board + row * n + col); }
void exchange(int *a, int *b) { int kept = *a; *a = *b; *b = kept; }

int main(int argc, char *argv[]) {
    int k, row, col;
    SHOW(scanf("%d %d%d", &k, &row, &col));
    SHOW(scanf("%d", &k));
    int n = SIDE(k), board[n][n];
    fill(n, board);
    SHOW(sizeof board + sizeof(Square) + sizeof steps + argc);
    SHOW(flat((int **)board, n, row, col));
    exchange(&board[0][1], &row);
    printf("%d %d %d %d\n", row, board[0][1], next(), next());

    int **rows = malloc(n * sizeof(int *));
    for (int i = 0; i < n; i++) {
        rows[i] = (int *)calloc(n, sizeof **rows);
        memset(rows[i], -1, i * sizeof(int));
    }
    SHOW(rows[3][2] * 10 + rows[3][3]);
    while (n--) free(rows[n]);
    free(rows);

    memset(huge, 0x3f, sizeof huge);
    huge[7999][7999]++;
    SHOW(huge[7999][7999] - huge[5][5] + huge[0][0]);

    Square first = {"one", 1, 2}, second = moved(first), all[2] = {0};
    all[1] = second;
    all[1].name[0] = MARK;
    printf("%s %s %hd %hd %5.2f %zu\n", first.name, all[1].name, first.row, all[1].row, all[0].weight, strlen(second.name));

    Node *list = NULL;
    for (int i = 0; i < 4; i++) {
        Node *node = malloc(sizeof *node);
        *node = (Node){steps[i % 3][i / 2], list};
        list = node;
    }
    for (; list; list = list->next)
        switch (list->value) {
        case TOP_LEFT: putchar('a');
        default: putchar('b'); break;
        case BOTTOM - 2: putchar('c'); continue;
        }
    do puts(k > 1 ? "" : "never"); while (0);
    unsigned char byte = 250;
    byte += 10;
    assert(byte == 4 && -1 > 0u);
    printf("[%-4d|%04d|%+d|%x|%*c|%.3s|%5.1e|%g|%%]\n", 7, -7, 7, -1, 3, 'q', "tromino", 1234.5, pow(2, 20));
    SHOW(atoi(" -12x") + log(8) / log(2));
    exit(3);
}
