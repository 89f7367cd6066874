package manual

// expressionTopics are the forms of expression that take more than a line to explain.
var expressionTopics = []Entry{
	{
		Name: "comprehensions", Class: Topic,
		Usage: `[EXPR for NAME in EXPR if CONDITION]
{EXPR for NAME in EXPR}
{KEY: VALUE for NAME, NAME in EXPR}
FUNCTION(EXPR for NAME in EXPR)`,
		Summary: "A list, a set or a map made by a loop.",
		Details: "Any number of further `for` and `if` may follow the first `for`, each inside those before it. " +
			"Each turn has its own variable, which is known only within the brackets.\n" +
			"As a call's only argument it needs no brackets of its own. It is then a whole list, so `any` does not stop it early.",
		Example: `print([(r, c) for r in range(2) for c in range(2) if r != c])
print({n % 3 for n in range(9)}, {k: v for k, v in zip("ab", [1, 2])})
print(sum(n * n for n in range(4)))`,
		Output: `[(0, 1), (1, 0)]
{0, 1, 2} {"a": 1, "b": 2}
14`,
	},
	{
		Name: "f-strings", Class: Topic,
		Usage:   `f"TEXT {EXPR} {EXPR:FORMAT}"`,
		Summary: "A string with values in it.",
		Details: "Each value is written as `print` shows it, or in one of the formats of `format()`. A format may hold " +
			"values of its own, as in `{n:>{width}}`. `{{` and `}}` stand for braces.",
		Example: `let (cell, cost) = ((1, 2), 2 / 3)
print(f"{cell} costs {cost:.2f} {{each}}")`,
		Output: "(1, 2) costs 0.67 {each}",
	},
}
