def grow(text, opened, closed, found):
    if closed == 11:
        found.append(text)
    if opened < 11:
        grow(text + "(", opened + 1, closed, found)
    if closed < opened:
        grow(text + ")", opened, closed + 1, found)
def depth(text):
    now, most = 0, 0
    for c in text:
        now += 1 if c == "(" else -1
        most = max(most, now)
    return most
found = []
grow("", 0, 0, found)
print(len(found), sum(depth(text) for text in found))
