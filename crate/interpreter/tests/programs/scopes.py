import math
import sys
from copy import deepcopy

k, *place = map(int, sys.stdin.readline().split())
side = 2**k


def counter(start=0, *steps):
    count = start

    def next_one():
        nonlocal count
        count += sum(steps) or 1
        return count

    return next_one


class Board:
    made = 0

    def __init__(self, side, mark="."):
        self.rows = [[mark] * side for _ in range(side)]
        Board.made += 1

    @staticmethod
    def half(size):
        return size // 2

    def __str__(self):
        return "\n".join(" ".join(f"{cell:>{side}}" for cell in row) for row in self.rows)


def corners(size):
    for row in (0, size - 1):
        yield row, 0


def attempt(value):
    try:
        return 10 // int(value)
    except (ValueError, TypeError) as error:
        print("bad:", error)
    except ZeroDivisionError:
        raise KeyError(value)
    finally:
        print("done", end="; ")


number = counter(10, 2, 3)
board = Board(mark=0, side=side)
for row, col in corners(Board.half(side) * 2):
    board.rows[row][col - 1] += number()
print(board, board.made, place, sep="\n")
print(attempt("-3"), attempt("x"))
try:
    attempt(0)
except LookupError:
    print("caught")

shared = [[0] * 2] * 2
copied = deepcopy(shared)
shared[0][1] = copied[1][0] = 7
print(shared, copied, shared[::-1][0][1:], "tromino"[-2::-2], [f() for f in [lambda: i for i in range(2)]])
names = {size: str(size) * 2 for size in range(3, 0, -1) if size != 2}
names.setdefault((1, 2), []).append(None)
print(names, list(names.items())[0], {3, 1, 3}, sorted({"b", "a"}), 1 < k <= 2 != side, k in names)
for index, (a, b) in enumerate(zip("ab", reversed([1, 2])), 1):
    print("%-3s|%03d|%5.1f" % (a, b, index / 3), "{1}{0:^5}{x}".format(a, b, x=1e16), "ab".center(5, "*"))
else:
    print(-7 // 2, -7 % 3, 7.5 // -2, round(2.5), round(2.675, 2), math.log(8, 2), 1e-5, max(["bb", "a"], key=len), *place)
while True:
    side -= 1
    if side % 2:
        continue
    break
assert side == 3, "it is " + str(side)
