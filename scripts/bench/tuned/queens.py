def ways(n, row, cols, ups, downs):
    if row == n: return 1
    total = 0
    for c in range(n):
        if c in cols or row + c in ups or row - c in downs: continue
        cols.add(c); ups.add(row + c); downs.add(row - c)
        total += ways(n, row + 1, cols, ups, downs)
        cols.remove(c); ups.remove(row + c); downs.remove(row - c)
    return total
print(ways(10, 0, set(), set(), set()), ways(11, 0, set(), set(), set()))
