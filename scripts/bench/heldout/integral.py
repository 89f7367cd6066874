from math import sqrt
def area(curve, low, high, n):
    width = (high - low) / n
    inner = sum((4 if i % 2 == 1 else 2) * curve(low + i * width) for i in range(1, n))
    return (curve(low) + inner + curve(high)) * width / 3
def circle(radius):
    return lambda x: sqrt(abs(radius ** 2 - x ** 2))
curves = [circle(1), circle(2.5), lambda x: 4 / (1 + x * x), lambda x: x ** 3 - x]
print([round(area(curve, 0, 1, 300000), 6) for curve in curves])
