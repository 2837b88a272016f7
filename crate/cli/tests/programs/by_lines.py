"""Asks for k, then for x and y from 1 at the bottom left, each on a line of its own."""


def tile(top, left, hole, size):
    global pieces
    if size == 1:
        return
    pieces += 1
    number, half = pieces, size // 2
    for down, right in (0, 0), (0, 1), (1, 0), (1, 1):
        row, col = top + down * half, left + right * half
        own = hole
        if not (row <= hole[0] < row + half and col <= hole[1] < col + half):
            own = top + half - 1 + down, left + half - 1 + right
            board[own[0]][own[1]] = number
        tile(row, col, own, half)


side = 2 ** int(input("k? "))
x, y = int(input("x? ")), int(input("y? "))
board, pieces = [[0] * side for _ in range(side)], 0
board[side - y][x - 1] = -1
tile(0, 0, (side - y, x - 1), side)
print()
for line in board:
    print(line)
