from collections import deque
def finish(n):
    later = {i: [j for j in (2 * i + 1, i + 7, i + 100) if j < n] for i in range(n)}
    waiting = [0] * n
    for i in later:
        for j in later[i]:
            waiting[j] += 1
    ready = deque([i for i in range(n) if waiting[i] == 0])
    start = [0] * n
    while ready:
        i = ready.popleft()
        for j in later[i]:
            start[j] = max(start[j], start[i] + i % 9)
            waiting[j] -= 1
            if waiting[j] == 0:
                ready.append(j)
    return max(start)
print(finish(200000))
