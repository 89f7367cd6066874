package manual

// topics lists the pages that are about no single word.
var topics = [...]Entry{
	{
		Name: "board", Class: Topic,
		Usage: `board
board[row, col]
board[cell]`,
		Summary: "The variable that the statements work on.",
		Details: "A cell is `(row, col)`, counted from 0 at the top left. Indexing gives the picture's character, or " +
			"the tile's number.\n" +
			"A board never changes: a statement makes a new one and puts it in `board`, and one that fails leaves" +
			" `board` as it was. So `let before = board` keeps a snapshot, and boards can be a map's keys. Two " +
			"boards are equal when they have the same size and the same things on the same cells.",
		Example: `grid robots { R.. }
let before = board
step
print(before[0, 0], board[0, 0], board == before)`,
		Output: "R . false",
	},
	{
		Name: "solution", Class: Topic,
		Usage:   "solution",
		Summary: "The variable in which solve keeps its answer.",
		Details: "It has `.solvable`, `.length`, `.moves`, `.optimal` and `.bound`; for nuts `.order`; and `.reason` " +
			"if there is no way. That of a declared world also has `.cost` and `.visited`. `apply moves` and `after` take a whole solution.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
solve puzzle
apply moves solution
print(board.solved)`,
		Output: `1 move, proven optimal
R
true`,
	},
	{
		Name: "pictures", Class: Topic,
		Summary: "How a board is written down.",
		Details: "A row ends at a line end or a `/`. Letters come in either case. Indentation and empty rows mean " +
			"nothing, nor do spaces between the cells of robots and nuts; spaces that seem to stand for floor are refused. Inside a picture `#` is a nut, never a " +
			"comment.",
		Example: `grid nuts {
  L . #
  . X .
}
print(board == grid nuts { l.# / .x. })`,
		Output: "true",
	},
	{
		Name: "moves", Class: Topic,
		Usage:   "U  D  L  R  UL  UR  DL  DR",
		Summary: "The words for directions.",
		Details: "A word made only of the capitals U, D, L and R is a move word: it is that string, and never a name. " +
			"Robots and the puzzle use the first four directions, and Larry all eight.\n" +
			"In a text of moves a direction may also be spelt out, in either case, and a number after it repeats it: " +
			"`\"left, up\"`, `\"down-left\"`, `\"L2 U2\"`.",
		Example: `print(DL == "DL", [U, R])`,
		Output:  `true ["U", "R"]`,
	},
	{
		Name: "types", Class: Topic,
		Summary: "The kinds of value.",
		Details: "  int       42, 1_000          64 bits; overflow is an error\n" +
			"  float     0.5, 1e18          never infinite\n" +
			"  bool      true, false        not a number\n" +
			"  none      none\n" +
			"  string    \"a\\n\", 'a'         \"\"\" for many lines\n" +
			"  tuple     (1, 2), (1,)       cannot change\n" +
			"  list      [1, 2]             shared, not copied\n" +
			"  map       {\"a\": 1}           keeps its order\n" +
			"  set       {1, 2}, set()      keeps its order\n" +
			"  function  fn(a) { return a }\n" +
			"  board     grid 3 x 3         cannot change\n" +
			"  queue     queue()\n" +
			"  heap      heap()\n" +
			"A map's key is a number, a string, a bool, none, a board, or a tuple of those. Indexes count " +
			"from 0, or back from -1, and `a[i:j]` is a slice.",
		Example: `let xs = [10, 20, 30]
let names = {(0, 1): "nut"}
print(xs[-1], xs[0:2], names[(0, 1)])`,
		Output: "30 [10, 20] nut",
	},
	{
		Name: "operators", Class: Topic,
		Summary: "Arithmetic, comparisons and logic.",
		Details: "They are Python's. From the loosest to the tightest:\n" +
			"  a if c else b\n" +
			"  or\n" +
			"  and\n" +
			"  not\n" +
			"  ==  !=  <  <=  >  >=  in  not in\n" +
			"  |\n" +
			"  ^\n" +
			"  &\n" +
			"  <<  >>\n" +
			"  +  -\n" +
			"  *  /  //  %\n" +
			"  -x  ~x\n" +
			"  **\n" +
			"`/` always gives a float; `//` and `%` round down. `+` also joins strings, lists and tuples, and `*`" +
			" repeats them. Comparisons chain, as in `0 <= r < n`.",
		Example: "print(7 / 2, -7 // 2, 2 ** 10, [0] * 3, 2 in [1, 2])",
		Output:  "3.5 -4 1024 [0, 0, 0] true",
	},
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
