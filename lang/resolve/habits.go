package resolve

import (
	"slices"
	"strings"
)

// habits say how things that learners bring from Python and C++ are written here.
type habits []struct{ words, hint string }

func (h habits) hint(word string) string {
	for _, habit := range h {
		if slices.Contains(strings.Fields(habit.words), word) {
			return habit.hint
		}
	}
	return ""
}

var foreignModules = []string{
	"math", "Math", "random", "heapq", "collections", "itertools", "functools", "sys", "os", "time",
	"copy", "np", "std", "console", "System", "fmt",
}

var nameHabits = habits{
	{"null nil NULL nullptr undefined", "the missing value is written none"},
	{"cout printf println puts echo log out endl Println Printf stdout", "print(a, b) prints a line"},
	{"cin scanf getline raw_input readline stdin", "input() reads a line, and int(input()) a number"},
	{"open", "read(file) gives a file's text, and write(file, text) stores some"},
	{"pass", "a block may simply be empty: { }"},
	{"end done endif fi", "a block ends with }"},
	{"exit quit", "a script ends at its last line; fail(message) stops it with an error"},
	{"assert", "expect CONDITION, MESSAGE checks that something holds"},
	{"xrange", "range(n) counts from 0 to n - 1"},
	{"dict map unordered_map defaultdict Counter", "a map is written {} or {key: value}; get(m, key, 0) gives a default"},
	{"set frozenset unordered_set", "a map serves as a set: seen[x] = true, and x in seen"},
	{"vector array", "a list is written [] or [0] * n"},
	{"pair make_pair", "a pair is written (a, b)"},
	{"deque Queue", "queue() makes a queue for push and pop"},
	{"heappush heappop heapify priority_queue PriorityQueue", "heap() makes a heap: push(h, priority, item), then pop(h)"},
	{"append push_back", "push(xs, x) adds an item to a list"},
	{"size strlen", "len(x) gives the number of items"},
	{"sort", "sorted(xs) gives a new list, in order"},
	{"reverse", "reversed(xs) gives a new list, backwards"},
	{"swap", "swap with (a, b) = (b, a)"},
	{"deepcopy", "copy(x) copies one level; a board never needs copying"},
	{"filter any all", "write a for loop with an if in it"},
	{"sqrt", "x ** 0.5 is the square root"},
	{"pow", "x ** y is a power"},
	{"floor ceil trunc", "a // b rounds down, -(-a // b) up, and int(x) towards 0"},
	{"divmod", "a // b is the quotient, and a % b the remainder"},
	{"fabs", "abs(x) serves for floats too"},
	{"inf infinity INF INT_MAX maxsize", "there is no infinity; take a large int, such as 10 ** 18"},
	{"rand randint randrange", "random(lo, hi) gives a number from lo to hi, both included"},
	{"choice", "xs[random(0, len(xs) - 1)] picks an item"},
	{"shuffle", "shuffled(xs) gives a new list in random order"},
	{"time perf_counter", "clock() gives the time in seconds"},
	{"bool", "write a comparison, such as x != 0"},
	{"isinstance typeof", `type(x) gives the type's name, as in type(x) == "int"`},
	{"repr to_string string", "str(x) gives a value's text"},
	{"stoi atoi", "int(s) reads a number from a string"},
	{"self this", "there are no classes; pass the value to the function"},
	{"up down left right Up Down Left Right UP DOWN LEFT RIGHT", "the directions are written U, D, L and R"},
}

// methodHabits are for what follows a dot; $ stands for what comes before it.
var methodHabits = habits{
	{"append push push_back emplace_back add put enqueue", "write push($, item)"},
	{"pop pop_back pop_front popleft dequeue", "write pop($): it takes a list's last item, or a queue's first"},
	{"extend", "write $ += items"},
	{"insert", "join slices: $[:i] + [item] + $[i:]; for a map, $[key] = value"},
	{"remove erase discard", "write delete($, key) for a map; for a list, join the slices round the item"},
	{"size len length", "write len($)"},
	{"empty isEmpty is_empty", "write len($) == 0"},
	{"front top", "write $[0]"},
	{"back", "write $[-1]"},
	{"first second", "write $[0] and $[1], or let (a, b) = $"},
	{"sort", "write $ = sorted($)"},
	{"reverse", "write $ = reversed($)"},
	{"contains has has_key includes find index", "item in $ tells whether it is there; a for loop finds where"},
	{"keys", "write keys($)"},
	{"values", "write values($)"},
	{"items", "write items($)"},
	{"get", "write get($, key, default)"},
	{"copy clone", "write copy($)"},
	{"clear", "assign an empty one: $ = []"},
	{"join", "write join(items, separator)"},
	{"split", "write split($) or split($, separator)"},
	{"strip", `split($) drops the space round words`},
	{"replace", "write join(split($, old), new)"},
	{"substr substring", "write $[from:to]"},
	{"startswith endswith", "compare a slice, as in $[:2] == \"ab\""},
	{"format", `write format(value, ".2f"), and join the pieces with +`},
	{"x y", "a cell has .row and .col"},
	{"width height columns", "a board has .rows and .cols"},
}
