def add(node, word):
    for c in word:
        if c not in node:
            node[c] = {}
        node = node[c]
def size(node):
    return 1 + sum(size(child) for child in node.values())
root = {}
for i in range(200000):
    add(root, str(i * i % 300007))
print(size(root))
