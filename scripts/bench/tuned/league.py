results = [f"team{i % 211} {i * 7 % 5}:{i * i % 4} team{i * 13 % 199}" for i in range(150000)]
table = {}
for line in results:
    home, goals, away = line.split()
    ours, theirs = [int(n) for n in goals.split(":")]
    for team, lead in [(home, ours - theirs), (away, theirs - ours)]:
        if team not in table:
            table[team] = {"points": 0, "lead": 0}
        table[team]["points"] += 3 if lead > 0 else 1 if lead == 0 else 0
        table[team]["lead"] += lead
print(sorted(table, key=lambda t: (-table[t]["points"], -table[t]["lead"], t))[0])
