def add(node, key):
    if node is None: return {"key": key, "left": None, "right": None}
    if key < node["key"]:
        node["left"] = add(node["left"], key)
    else:
        node["right"] = add(node["right"], key)
    return node
def height(node): return 0 if node is None else 1 + max(height(node["left"]), height(node["right"]))
root, key = None, 1
for i in range(100000):
    key = key * 48271 % 2147483647
    root = add(root, key)
print(height(root))
