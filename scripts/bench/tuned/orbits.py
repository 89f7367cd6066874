from math import sqrt
def advance(bodies, dt):
    for i in range(len(bodies)):
        a = bodies[i]
        for j in range(i + 1, len(bodies)):
            b = bodies[j]
            dx, dy = a[0] - b[0], a[1] - b[1]
            gap = sqrt(dx * dx + dy * dy + 0.5)
            pull = dt / (gap * gap * gap)
            a[2] -= dx * b[4] * pull
            a[3] -= dy * b[4] * pull
            b[2] += dx * a[4] * pull
            b[3] += dy * a[4] * pull
    for b in bodies:
        b[0] += dt * b[2]
        b[1] += dt * b[3]
bodies = [[i * 1.5, i % 2 - 0.5, 0.0, i / 10, 1 + i / 4] for i in range(5)]
for turn in range(80000): advance(bodies, 0.001)
print(f"{bodies[0][0]:.6f} {bodies[4][1]:.6f}")
