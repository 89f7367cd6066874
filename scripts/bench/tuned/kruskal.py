from math import sqrt
def main():
    points = [(i * i * 13 % 1009, i * i * i % 997) for i in range(700)]
    edges = []
    for i, (x, y) in enumerate(points):
        for j in range(i):
            u, v = points[j]
            edges.append((sqrt((x - u) ** 2 + (y - v) ** 2), i, j))
    parent = list(range(len(points)))
    def root(i):
        while parent[i] != i:
            parent[i] = parent[parent[i]]
            i = parent[i]
        return i
    total = 0.0
    for length, i, j in sorted(edges):
        a, b = root(i), root(j)
        if a != b:
            parent[a] = b
            total += length
    print(round(total, 3))
main()
