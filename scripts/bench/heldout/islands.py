def flood(land, start):
    land.remove(start)
    todo = [start]
    size = 0
    while todo:
        r, c = todo.pop()
        size += 1
        for cell in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if cell in land:
                land.remove(cell)
                todo.append(cell)
    return size
cells = [(r, c) for r in range(600) for c in range(600) if (r * r * 7 + c * c * 3 + r * c) % 17 < 10]
land = set(cells)
sizes = sorted([flood(land, cell) for cell in cells if cell in land])
print(len(sizes), sizes[-3:])
