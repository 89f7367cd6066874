def word(n):
    letters = ""
    while n > 0:
        letters += "etaoinshr"[n % 9]
        n //= 9
    return letters
def main():
    text = " ".join([word(1 + i * i % 7919 * (i % 5)) for i in range(150000)])
    seen = {}
    for round in range(4):
        for w in text.split(): seen[w] = seen.get(w, 0) + 1
    vowels = 0
    for c in text:
        if c in "aeiou": vowels += 1
    top = sorted(seen.items(), key=lambda pair: (-pair[1], pair[0]))[:3]
    print(len(seen), vowels, " ".join([f"{w}={n}" for w, n in top]))
main()
