def main():
    lines = []
    for i in range(120000):
        name, amount, price = f"item{i % 977}", i * 7 % 50, i % 1999 / 20
        lines.append(f"{name:<10};{amount:>4};{price:8.2f};{name.upper()}")
    total, width = 0.0, 0
    for line in lines:
        name, amount, price, loud = line.split(";")
        if loud.lower() == name.strip(): total += int(amount) * float(price)
        width += len(line.replace(" ", ""))
    print(f"{total:.2f} {width}")
main()
