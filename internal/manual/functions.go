package manual

// functions lists the built-in functions, related ones together.
var functions = [...]Entry{
	{
		Name: "after", Class: Function,
		Calls:   []Call{{"board", "k"}, {"board", "moves"}},
		Summary: "The board after k steps, or after the moves.",
		Details: "The moves are whatever `apply moves` takes. The board that is given does not change. " +
			"A declared world also takes one move alone; a number is a move there unless the world has the rule `next`.",
		Example: `grid robots { R... }
show after(board, 2)
show`,
		Output: `..R.
R...`,
	},
	{
		Name: "collisions", Class: Function,
		Calls:   []Call{{"board", "k"}},
		Summary: "A list of (when, cell) for each collision in the next k steps.",
		Details: "They come in order of time, then in reading order. k may be as large as an int can be.",
		Example: "print(collisions(grid robots { R...L }, 100))",
		Output:  "[(2, (0, 2))]",
	},
	{
		Name: "distance", Class: Function,
		Calls:   []Call{{"board", "from", "to"}},
		Summary: "Larry's fewest moves between two cells, or none if there is no way.",
		Example: `grid nuts { LX# / .X. / ... }
print(distance(board, (0, 0), (0, 2)))`,
		Output: "4",
	},
	{
		Name: "explore", Class: Function,
		Calls:   []Call{{"board", "most?"}},
		Summary: "A map from every board in reach to its least cost to a solved one, or to none.",
		Details: "The board itself comes first. Solved boards are passed through too. If more than `most` boards are in reach, " +
			"it gives none. With the rule `canonical`, one board stands for all that are like it.",
		Example: `let costs = explore(grid puzzle 2)
print(len(costs), max(values(costs)), explore(grid puzzle 3, 100))`,
		Output: "12 6 none",
	},
	{
		Name: "ways", Class: Function,
		Calls:   []Call{{"board"}},
		Summary: "How many sequences of moves solve the board at the least cost.",
		Details: "It is 1 for a solved board, and 0 for one that cannot be solved. Where moves that cost 0 make the ways endless, that is an error.",
		Example: `print(ways(grid nuts { L.# / ... }), ways(grid puzzle { 0 3 / 2 1 }))`,
		Output:  "4 2",
	},
	{
		Name: "cases", Class: Function,
		Calls:   []Call{{"kind", "file"}},
		Summary: "Every case of a contest's input file, or every level of a collection.",
		Details: "Each case has `.board` and `.title`; one of robots also has `.steps`, and one of a puzzle `.moves`. " +
			"In a file of plain or declared boards, empty lines part them, unless the world has `read_levels`.",
		Example: `write("nuts.in", "1 3 L.# 2 2 L. .#")
for case in cases("nuts", "nuts.in") {
  print((solve nuts on case.board).length)
}`,
		Output: `4
2`,
	},
	{
		Name: "print", Class: Function,
		Calls:   []Call{{"value", "..."}},
		Summary: "Prints the values on one line, a space between them.",
		Example: `print("cell", (1, 2), ["a", true])`,
		Output:  `cell (1, 2) ["a", true]`,
	},
	{
		Name: "input", Class: Function,
		Calls:   []Call{{}},
		Summary: "The next line of standard input, or none at its end.",
		Details: "To ask a question, print it first.",
		Example: `let line = input()
if line == none { print("nothing to read") }`,
		Output: "nothing to read",
	},
	{
		Name: "read", Class: Function,
		Calls:   []Call{{"file?"}},
		Summary: "The text of a file, or the rest of standard input.",
		Example: `write("numbers.txt", "3 4")
print(split(read("numbers.txt")))`,
		Output: `["3", "4"]`,
	},
	{
		Name: "write", Class: Function,
		Calls:   []Call{{"file", "text"}},
		Summary: "Writes text to a file, in place of what it held.",
		Example: `write("answer.txt", str(6 * 7))
print(read("answer.txt"))`,
		Output: "42",
	},
	{
		Name: "fail", Class: Function,
		Calls:   []Call{{"message"}},
		Summary: "Stops the script with an error.",
		Example: `fn half(n) {
  if n % 2 == 1 { fail("the number is odd") }
  return n // 2
}
print(half(8))`,
		Output: "4",
	},
	{
		Name: "clock", Class: Function,
		Calls:   []Call{{}},
		Summary: "A time in seconds, for measuring how long something takes.",
		Example: `let start = clock()
let total = sum(range(1000))
print(clock() - start < 60)`,
		Output: "true",
	},
	{
		Name: "type", Class: Function,
		Calls:   []Call{{"value"}},
		Summary: "The name of the value's type.",
		Example: `print(type(1), type(0.5), type("a"), type(grid 2))`,
		Output:  "int float string board",
	},
	{
		Name: "str", Class: Function,
		Calls:   []Call{{"value"}},
		Summary: "The value as print writes it.",
		Example: `print("at " + str((1, 2)))`,
		Output:  "at (1, 2)",
	},
	{
		Name: "int", Class: Function,
		Calls:   []Call{{"value"}},
		Summary: "A string's whole number, or a float cut towards zero.",
		Example: `print(int("42") + 1, int(-2.7))`,
		Output:  "43 -2",
	},
	{
		Name: "float", Class: Function,
		Calls:   []Call{{"value"}},
		Summary: "A string or an int as a float.",
		Example: `print(float("2.5"), float(3))`,
		Output:  "2.5 3.0",
	},
	{
		Name: "list", Class: Function,
		Calls:   []Call{{"items?"}},
		Summary: "A new list of the items.",
		Example: `print(list(range(3)), list("ab"))`,
		Output:  `[0, 1, 2] ["a", "b"]`,
	},
	{
		Name: "tuple", Class: Function,
		Calls:   []Call{{"items?"}},
		Summary: "A tuple of the items.",
		Details: "Unlike a list, a tuple can be a map's key.",
		Example: "print(tuple([1, 2, 3]))",
		Output:  "(1, 2, 3)",
	},
	{
		Name: "format", Class: Function,
		Calls:   []Call{{"value", "spec?"}},
		Summary: "The value as text of a given width and precision.",
		Details: "The spec is as in Python: `<`, `>` or `^` to align, a width, and `.2f` for two decimals.",
		Example: `print(format("pi", "<4") + format(3.14159, ">6.2f"))`,
		Output:  "pi    3.14",
	},
	{
		Name: "abs", Class: Function,
		Calls:   []Call{{"number"}},
		Summary: "The number without its sign.",
		Example: "print(abs(-3), abs(0.5))",
		Output:  "3 0.5",
	},
	{
		Name: "round", Class: Function,
		Calls:   []Call{{"number", "digits?"}},
		Summary: "The nearest int, or the nearest float with so many decimals.",
		Details: "A half goes to the even side, as in Python.",
		Example: "print(round(2.6), round(2 / 3, 2))",
		Output:  "3 0.67",
	},
	{
		Name: "floor", Class: Function,
		Calls:   []Call{{"number"}},
		Summary: "The greatest int that is not above the number.",
		Example: "print(floor(2.7), floor(-2.5))",
		Output:  "2 -3",
	},
	{
		Name: "ceil", Class: Function,
		Calls:   []Call{{"number"}},
		Summary: "The least int that is not below the number.",
		Example: "print(ceil(2.1), ceil(-2.5))",
		Output:  "3 -2",
	},
	{
		Name: "sqrt", Class: Function,
		Calls:   []Call{{"number"}},
		Summary: "The square root, as a float.",
		Example: "print(sqrt(16), sqrt(2))",
		Output:  "4.0 1.4142135623730951",
	},
	{
		Name: "isqrt", Class: Function,
		Calls:   []Call{{"n"}},
		Summary: "The square root of an int, rounded down to an int.",
		Details: "It is exact however large n is.",
		Example: "print(isqrt(24), isqrt(25))",
		Output:  "4 5",
	},
	{
		Name: "gcd", Class: Function,
		Calls:   []Call{{"a", "b", "..."}},
		Summary: "The greatest int that divides all of these ints.",
		Example: "print(gcd(84, 36), gcd(0, -5))",
		Output:  "12 5",
	},
	{
		Name: "pow", Class: Function,
		Calls:   []Call{{"base", "exponent", "modulus?"}},
		Summary: "The power, or its remainder on division by the modulus.",
		Details: "With a modulus all three are ints, and nothing overflows. An exponent of -1 then gives the inverse.",
		Example: "print(pow(2, 5), pow(2, 100, 1_000_000_007), pow(3, -1, 7))",
		Output:  "32 976371285 5",
	},
	{
		Name: "exp", Class: Function,
		Calls:   []Call{{"number"}},
		Summary: "The number e to that power.",
		Example: "print(exp(0), exp(1))",
		Output:  "1.0 2.718281828459045",
	},
	{
		Name: "log", Class: Function,
		Calls:   []Call{{"number", "base?"}},
		Summary: "The logarithm; without a base, the natural one.",
		Details: "The result is a float and may be off in its last digit, so round it where you expect an int.",
		Example: "print(log(1), log(8, 2), round(log(1000, 10)))",
		Output:  "0.0 3.0 3",
	},
	{
		Name: "min", Class: Function,
		Calls:   []Call{{"a", "b", "..."}, {"items", "key?"}},
		Summary: "The least value.",
		Details: "With a key function, it is the first item whose key is least.",
		Example: "print(min(4, 2), min([3, -5, 4], abs))",
		Output:  "2 3",
	},
	{
		Name: "max", Class: Function,
		Calls:   []Call{{"a", "b", "..."}, {"items", "key?"}},
		Summary: "The greatest value.",
		Details: "With a key function, it is the first item whose key is greatest.",
		Example: "print(max(4, 2), max([3, -5, 4], abs))",
		Output:  "4 -5",
	},
	{
		Name: "sum", Class: Function,
		Calls:   []Call{{"items", "start?"}},
		Summary: "The total of the numbers.",
		Example: "print(sum([1, 2, 3]), sum(range(101)))",
		Output:  "6 5050",
	},
	{
		Name: "any", Class: Function,
		Calls:   []Call{{"items"}},
		Summary: "Whether some item counts as true.",
		Example: "print(any([0, 2]), any([]))",
		Output:  "true false",
	},
	{
		Name: "all", Class: Function,
		Calls:   []Call{{"items"}},
		Summary: "Whether every item counts as true.",
		Example: "print(all([1, 0]), all([]))",
		Output:  "false true",
	},
	{
		Name: "random", Class: Function,
		Calls:   []Call{{"lo", "hi"}, {}},
		Summary: "A random int from lo to hi, both included, or a random float from 0 up to 1.",
		Example: `let die = random(1, 6)
print(die >= 1 and die <= 6)`,
		Output: "true",
	},
	{
		Name: "shuffled", Class: Function,
		Calls:   []Call{{"items"}},
		Summary: "A new list of the items in random order.",
		Example: `let order = shuffled([1, 2, 3])
print(sorted(order))`,
		Output: "[1, 2, 3]",
	},
	{
		Name: "len", Class: Function,
		Calls:   []Call{{"value"}},
		Summary: "How many items or characters there are.",
		Example: `print(len([5, 6]), len("țară"), len({}))`,
		Output:  "2 4 0",
	},
	{
		Name: "range", Class: Function,
		Calls:   []Call{{"stop"}, {"start", "stop", "stride?"}},
		Summary: "The ints from start, or 0, up to but not including stop.",
		Details: "A range makes its numbers only as they are needed, so a huge one takes no memory.",
		Example: "print(list(range(3)), list(range(10, 0, -4)))",
		Output:  "[0, 1, 2] [10, 6, 2]",
	},
	{
		Name: "sorted", Class: Function,
		Calls:   []Call{{"items", "key?"}},
		Summary: "A new list of the items in rising order.",
		Details: "With a key function, the keys decide. Equal items keep their order.",
		Example: `print(sorted([3, 1, 2]), sorted(["ccc", "a", "bb"], len))`,
		Output:  `[1, 2, 3] ["a", "bb", "ccc"]`,
	},
	{
		Name: "reversed", Class: Function,
		Calls:   []Call{{"items"}},
		Summary: "A new list of the items, last first.",
		Example: "print(reversed([1, 2, 3]))",
		Output:  "[3, 2, 1]",
	},
	{
		Name: "enumerate", Class: Function,
		Calls:   []Call{{"items", "start?"}},
		Summary: "A list of (index, item) pairs.",
		Example: "print(enumerate([U, D]))",
		Output:  `[(0, "U"), (1, "D")]`,
	},
	{
		Name: "zip", Class: Function,
		Calls:   []Call{{"items", "items", "..."}},
		Summary: "A list of tuples: the first items, the second items, and so on.",
		Details: "It stops at the end of the shortest.",
		Example: "print(zip([1, 2, 3], [U, D]))",
		Output:  `[(1, "U"), (2, "D")]`,
	},
	{
		Name: "index", Class: Function,
		Calls:   []Call{{"items", "item"}, {"text", "part"}},
		Summary: "Where the item first stands in a list or a tuple, or the part in a string.",
		Details: "It is an error if it is not there; `in` tells beforehand.",
		Example: `print(index([5, 6, 7], 7), index("banana", "na"))`,
		Output:  "2 2",
	},
	{
		Name: "count", Class: Function,
		Calls:   []Call{{"items", "item"}, {"text", "part"}},
		Summary: "How often the item stands in a list or a tuple, or the part in a string.",
		Details: "Parts of a string are counted from the left, and do not overlap.",
		Example: `print(count([1, 2, 1], 1), count("banana", "an"))`,
		Output:  "2 2",
	},
	{
		Name: "join", Class: Function,
		Calls:   []Call{{"items", "separator"}},
		Summary: "One string of the items, with the separator between them.",
		Example: `print(join([D, D, R], "-"))`,
		Output:  "D-D-R",
	},
	{
		Name: "split", Class: Function,
		Calls:   []Call{{"text", "separator?"}},
		Summary: "A list of the text's parts.",
		Details: "Without a separator, it splits at every run of white space.",
		Example: `print(split(" 3  4 "), split("a,,b", ","))`,
		Output:  `["3", "4"] ["a", "", "b"]`,
	},
	{
		Name: "strip", Class: Function,
		Calls:   []Call{{"text", "characters?"}},
		Summary: "The text without the white space, or these characters, at its two ends.",
		Example: `print([strip("  a b "), strip("..a.b.", ".")])`,
		Output:  `["a b", "a.b"]`,
	},
	{
		Name: "replace", Class: Function,
		Calls:   []Call{{"text", "old", "new"}},
		Summary: "The text with every old in it changed to new.",
		Example: `print(replace("a.b.c", ".", "--"))`,
		Output:  "a--b--c",
	},
	{
		Name: "upper", Class: Function,
		Calls:   []Call{{"text"}},
		Summary: "The text in capital letters.",
		Example: `print(upper("țară 1"))`,
		Output:  "ȚARĂ 1",
	},
	{
		Name: "lower", Class: Function,
		Calls:   []Call{{"text"}},
		Summary: "The text in small letters.",
		Example: `print(lower("UUL"))`,
		Output:  "uul",
	},
	{
		Name: "ord", Class: Function,
		Calls:   []Call{{"character"}},
		Summary: "The character's number in Unicode.",
		Example: `print(ord("A"), ord("c") - ord("a"))`,
		Output:  "65 2",
	},
	{
		Name: "chr", Class: Function,
		Calls:   []Call{{"n"}},
		Summary: "The character with that number in Unicode.",
		Example: `print(chr(65), chr(ord("a") + 2))`,
		Output:  "A c",
	},
	{
		Name: "keys", Class: Function,
		Calls:   []Call{{"map"}},
		Summary: "A list of the map's keys, oldest first.",
		Example: `print(keys({"b": 1, "a": 2}))`,
		Output:  `["b", "a"]`,
	},
	{
		Name: "values", Class: Function,
		Calls:   []Call{{"map"}},
		Summary: "A list of the map's values.",
		Example: `print(values({"b": 1, "a": 2}))`,
		Output:  "[1, 2]",
	},
	{
		Name: "items", Class: Function,
		Calls:   []Call{{"map"}},
		Summary: "A list of the map's (key, value) pairs.",
		Example: `print(items({"b": 1, "a": 2}))`,
		Output:  `[("b", 1), ("a", 2)]`,
	},
	{
		Name: "get", Class: Function,
		Calls:   []Call{{"map", "key", "default?"}},
		Summary: "The key's value, or else the default, which is none unless given.",
		Example: `let seen = {"a": 2}
print(get(seen, "a", 0), get(seen, "z", 0))`,
		Output: "2 0",
	},
	{
		Name: "delete", Class: Function,
		Calls:   []Call{{"map", "key"}, {"set", "item"}},
		Summary: "Takes a key out of a map, or an item out of a set.",
		Example: `let seen = {"a": 1, "b": 2}
delete(seen, "a")
print(seen)`,
		Output: `{"b": 2}`,
	},
	{
		Name: "copy", Class: Function,
		Calls:   []Call{{"value"}},
		Summary: "A new list, map, set, queue or heap with the same items.",
		Details: "The items themselves are not copied.",
		Example: `let a = [1]
let b = copy(a)
push(b, 2)
print(a, b)`,
		Output: "[1] [1, 2]",
	},
	{
		Name: "set", Class: Function,
		Calls:   []Call{{"items?"}},
		Summary: "A new set of the items: each once, in the order they first came.",
		Details: "`{1, 2}` is a set too, but `{}` is a map. `|` gives the items of either set, `&` those of both, `-` those of the first alone, and `^` those of just one.",
		Example: `let seen = set("aba")
push(seen, "c")
print(seen, "b" in seen, seen - set("a"))`,
		Output: `{"a", "b", "c"} true {"b", "c"}`,
	},
	{
		Name: "queue", Class: Function,
		Calls:   []Call{{"items?"}},
		Summary: "A new queue: first in, first out.",
		Example: `let todo = queue()
push(todo, "first")
push(todo, "second")
print(pop(todo), len(todo))`,
		Output: "first 1",
	},
	{
		Name: "heap", Class: Function,
		Calls:   []Call{{}},
		Summary: "An empty heap: the least priority comes out first.",
		Details: "Items of equal priority come out in the order they went in. `for x in h` gives the items in that order, and leaves the heap as it is.",
		Example: `let todo = heap()
push(todo, 5, "later")
push(todo, 1, "sooner")
print(pop(todo))`,
		Output: "sooner",
	},
	{
		Name: "push", Class: Function,
		Calls:   []Call{{"list", "item"}, {"set", "item"}, {"queue", "item"}, {"heap", "priority", "item"}},
		Summary: "Adds an item to a list, a set, a queue or a heap.",
		Example: `let path = [U]
push(path, R)
print(path)`,
		Output: `["U", "R"]`,
	},
	{
		Name: "pop", Class: Function,
		Calls:   []Call{{"list", "index?"}, {"queue"}, {"heap"}},
		Summary: "Takes out a list's last item, a queue's oldest or a heap's least.",
		Details: "With an index it takes that item out of a list, and the later ones move up. From a heap it gives the item without its priority.",
		Example: `let path = [U, R]
let last = pop(path)
print(last, path)`,
		Output: `R ["U"]`,
	},
	{
		Name: "peek", Class: Function,
		Calls:   []Call{{"list"}, {"queue"}, {"heap"}},
		Summary: "The item that pop would give, which stays where it is.",
		Example: `let todo = queue([4, 5])
print(peek(todo), len(todo), peek([4, 5]))`,
		Output: "4 2 5",
	},
	{
		Name: "insert", Class: Function,
		Calls:   []Call{{"list", "index", "item"}},
		Summary: "Puts an item into a list, before the one at that index.",
		Example: `let xs = [5, 7]
insert(xs, 1, 6)
print(xs)`,
		Output: "[5, 6, 7]",
	},
}
