def shift(text, key, sign):
    out = []
    for i, c in enumerate(text):
        if "a" <= c <= "z":
            out.append(chr((ord(c) - 97 + sign * key[i % len(key)]) % 26 + 97))
        else:
            out.append(c)
    return "".join(out)
def commonest(text):
    counts = {}
    for c in text:
        if c != " ":
            counts[c] = counts.get(c, 0) + 1
    return max(counts, key=lambda c: counts[c])
plain = "these three trees seem green, even here " * 15000
secret = shift(plain, [3, 14, 15, 9, 2, 6, 5], 1)
key = [ord(commonest(secret[i::7])) - ord("e") for i in range(7)]
print(key, len(shift(secret, key, -1).split("green")))
