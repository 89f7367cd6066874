def turn(o, a, b):
    return (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0])
def half(points):
    chain = []
    for p in points:
        while len(chain) >= 2 and turn(chain[-2], chain[-1], p) <= 0:
            chain.pop()
        chain.append(p)
    return chain[:-1]
points = sorted([(i * i % 10007 / 7, i * i * i % 9973 / 3) for i in range(150000)])
print(len(half(points) + half(points[::-1])))
