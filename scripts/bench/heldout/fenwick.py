def inversions(xs, size):
    tree = [0] * (size + 1)
    total = 0
    for x in reversed(xs):
        i = x
        while i > 0:
            total += tree[i]
            i -= i & -i
        i = x + 1
        while i <= size:
            tree[i] += 1
            i += i & -i
    return total
print(inversions([i * i % 65521 for i in range(150000)], 65521))
