LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def worth(cells, player, other):
    for a, b, c in LINES:
        if cells[a] == other and cells[b] == other and cells[c] == other:
            return -1
    if " " not in cells:
        return 0
    best = -1
    for i in range(9):
        if cells[i] == " ":
            cells[i] = player
            best = max(best, -worth(cells, other, player))
            cells[i] = " "
    return best
print(worth([" "] * 9, "x", "o"))
