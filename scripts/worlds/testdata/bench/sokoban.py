"""The breadth-first search of sokoban.grid in plain Python, for BenchmarkWorlds to time beside it.

It reads levels, apart by empty lines, from the file that it is given, and prints how many
boards it expanded. A board is one string of all its rows, which is the quickest form in CPython.
"""
import sys

WITHOUT_LARRY = {"@": " ", "+": "."}
WITH_LARRY = {" ": "@", ".": "+", "$": "@", "*": "+"}
WITH_BOX = {" ": "$", ".": "*"}


def move(board, way):
    here = board.find("@")
    if here < 0:
        here = board.find("+")
    there = here + way
    ahead = board[there]
    if ahead == "#":
        return None
    if ahead in "$*":
        beyond = there + way
        if board[beyond] not in WITH_BOX:
            return None
        board = board[:beyond] + WITH_BOX[board[beyond]] + board[beyond + 1:]
    board = board[:here] + WITHOUT_LARRY[board[here]] + board[here + 1:]
    return board[:there] + WITH_LARRY[ahead] + board[there + 1:]


def boards_expanded(rows):
    cols = max(len(row) for row in rows)
    queue = ["".join(row.ljust(cols) for row in rows)]
    parents = {queue[0]: None}
    for count, board in enumerate(queue, 1):
        for way in (-cols, cols, -1, 1):
            after = move(board, way)
            if after is None or after in parents:
                continue
            if "$" not in after:
                return count
            parents[after] = board
            queue.append(after)
    sys.exit("a level has no solution")


levels = open(sys.argv[1]).read().strip("\n").split("\n\n")
print(sum(boards_expanded([row for row in level.split("\n") if row[0] != ";"]) for level in levels))
