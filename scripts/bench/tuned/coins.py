coins = [1, 7, 13, 29, 50, 101, 333]
best = [0]
for amount in range(1, 250000):
    best.append(1 + min([best[amount - c] for c in coins if c <= amount]))
print(best[-1], max(best))
