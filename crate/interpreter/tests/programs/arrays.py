import numpy as np

board = np.zeros((4, 4), dtype=int)
board[1][2] = board[3, 0] = -12
board[0:2, 0] = 3.9
row = board[2]
row[-1] += 5
print(board, row, board.shape, len(board), board.tolist()[3], sep="\n")
print(np.full((2, 20), 100.0), np.zeros(3)[0], np.array([[1, 2], [3, 40]]), sep="\n")
print(np.full([64, 64], 1365))
