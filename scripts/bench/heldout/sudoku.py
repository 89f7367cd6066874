def fits(g, r, c, d):
    for i in range(9):
        if g[r][i] == d or g[i][c] == d or g[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] == d:
            return False
    return True
def fill(g, at):
    if at == 81:
        return True
    r, c = at // 9, at % 9
    if g[r][c] != 0:
        return fill(g, at + 1)
    for d in range(1, 10):
        if fits(g, r, c, d):
            g[r][c] = d
            if fill(g, at + 1):
                return True
    g[r][c] = 0
    return False
total = 0
for k in range(45):
    g = [[0] * 9 for r in range(9)]
    g[k % 3][k % 5] = 1 + k % 9
    fill(g, 0)
    total += g[8][8]
print(total)
