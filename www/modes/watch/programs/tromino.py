def chessBoard(tr, tc, dr, dc, size):  #: enter
    """Top-left square (tr, tc), hole (dr, dc)."""
    global pieces
    if size == 1:  #: base
        return  #: base
    s = size // 2  #: split
    corners = [(r, c) for r in (tr, tr + s)  #: split
               for c in (tc, tc + s)]  #: split
    pieces += 1  #: place
    holes = []  #: place
    for r, c in corners:  #: place
        if r <= dr < r + s and c <= dc < c + s:  #: place
            holes.append((dr, dc))  #: place
        else:  #: place
            hr, hc = max(r, tr + s - 1), max(c, tc + s - 1)  #: place
            board[hr][hc] = pieces  #: place
            holes.append((hr, hc))  #: place
    for (r, c), (hr, hc) in zip(corners, holes):  #: recurse
        chessBoard(r, c, hr, hc, s)  #: recurse
    return  #: return


size, dr, dc = map(int, input().split())
board = [[0] * size for _ in range(size)]
pieces = 0
chessBoard(0, 0, dr, dc, size)
for row in board:
    print(*row, "")
