from collections import deque
def search(rows):
    n = len(rows)
    seen = {(0, 0, 0)}
    todo = deque([(0, 0, 0, 0)])
    longest = 0
    while todo:
        r, c, held, steps = todo.popleft()
        longest = max(longest, steps)
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < n and rows[y][x] != "#":
                now = held | 1 << y % 2 if rows[y][x] == "k" else held
                if (y, x, now) not in seen:
                    seen.add((y, x, now))
                    todo.append((y, x, now, steps + 1))
    print(len(seen), longest)
def cell(r, c): return "#" if (r * r + 3 * c * c + r * c) % 11 == 4 else "k" if (r * 31 + c * 17) % 997 == 500 else "."
search(["".join([cell(r, c) for c in range(260)]) for r in range(260)])
