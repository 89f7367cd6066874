def main():
    people = [(f"p{i * 7919 % 100003}", i * i % 101, i * 37 % 1009 / 7) for i in range(100000)]
    by_age = sorted(people, key=lambda p: p[1])
    by_score = sorted(people, key=lambda p: -p[2])
    by_name = sorted(people, key=lambda p: p[0])
    by_both = sorted(people, key=lambda p: (p[1], p[2]))
    print(by_age[500][0], by_score[500][0], by_name[500][0], by_both[500][0], sorted(people)[-1][0])
main()
