#: about
def tile(tr, tc, dr, dc, size):  #: enter
    global pieces  #: global
    if size == 1: return  #: base
    t = pieces = pieces + 1  #: number
    s = size // 2  #: side
    r, c = tr + s, tc + s  #: split
    if dr < r and dc < c:  #: case tl
        board[r-1][c] = board[r][c-1] = board[r][c] = t  #: place
        tile(tr, tc, dr,  dc,  s)  #: call-tl
        tile(tr, c,  r-1, c,   s)  #: call-tr
        tile(r,  tc, r,   c-1, s)  #: call-bl
        tile(r,  c,  r,   c,   s)  #: call-br
    elif dr < r:  #: case tr
        board[r-1][c-1] = board[r][c-1] = board[r][c] = t  #: place
        tile(tr, tc, r-1, c-1, s)  #: call-tl
        tile(tr, c,  dr,  dc,  s)  #: call-tr
        tile(r,  tc, r,   c-1, s)  #: call-bl
        tile(r,  c,  r,   c,   s)  #: call-br
    elif dc < c:  #: case bl
        board[r-1][c-1] = board[r-1][c] = board[r][c] = t  #: place
        tile(tr, tc, r-1, c-1, s)  #: call-tl
        tile(tr, c,  r-1, c,   s)  #: call-tr
        tile(r,  tc, dr,  dc,  s)  #: call-bl
        tile(r,  c,  r,   c,   s)  #: call-br
    else:  #: case br
        board[r-1][c-1] = board[r-1][c] = board[r][c-1] = t  #: place
        tile(tr, tc, r-1, c-1, s)  #: call-tl
        tile(tr, c,  r-1, c,   s)  #: call-tr
        tile(r,  tc, r,   c-1, s)  #: call-bl
        tile(r,  c,  dr,  dc,  s)  #: call-br
    return  #: return


#: input
size, dr, dc = map(int, input().split())
board = [[0] * size for _ in range(size)]
pieces = 0
tile(0, 0, dr, dc, size)
for row in board:
    print(*row, "")
