def orders(xs):
    if len(xs) <= 1: return [xs]
    return [[x] + rest for i, x in enumerate(xs) for rest in orders(xs[:i] + xs[i + 1:])]
def length(order): return sum(abs(a * a % 11 - b) for a, b in zip(order, order[1:]))
every = orders(list(range(9)))
print(len(every), min(every[::3], key=length))
