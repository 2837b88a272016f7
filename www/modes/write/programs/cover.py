Board = [[0] * 64 for _ in range(64)]
tile = 1

def ChessBoard(tr, tc, dr, dc, size):
    global tile
    if size == 1:
        return
    t = tile
    tile += 1
    s = size // 2
    if dr < tr + s and dc < tc + s:
        ChessBoard(tr, tc, dr, dc, s)
    else:
        Board[tr + s - 1][tc + s - 1] = t
        ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s)
    if dr < tr + s and dc >= tc + s:
        ChessBoard(tr, tc + s, dr, dc, s)
    else:
        Board[tr + s - 1][tc + s] = t
        ChessBoard(tr, tc + s, tr + s - 1, tc + s, s)
    if dr >= tr + s and dc < tc + s:
        ChessBoard(tr + s, tc, dr, dc, s)
    else:
        Board[tr + s][tc + s - 1] = t
        ChessBoard(tr + s, tc, tr + s, tc + s - 1, s)
    if dr >= tr + s and dc >= tc + s:
        ChessBoard(tr + s, tc + s, dr, dc, s)
    else:
        Board[tr + s][tc + s] = t
        ChessBoard(tr + s, tc + s, tr + s, tc + s, s)
