memo = {1: 1}
def chain(n):
    if n in memo: return memo[n]
    length = 1 + chain(n // 2 if n % 2 == 0 else 3 * n + 1)
    memo[n] = length
    return length
print(max(range(1, 400000), key=chain), len(memo))
