def around(r, c): return [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr != 0 or dc != 0]
def advance(alive):
    counts = {}
    for r, c in alive:
        for cell in around(r, c): counts[cell] = counts.get(cell, 0) + 1
    return {cell for cell, n in counts.items() if n == 3 or n == 2 and cell in alive}
alive = {(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)}
for turn in range(900): alive = advance(alive)
print(len(alive), min(alive))
