package resolve

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
)

// habits say how things that learners bring from Python and C++ are written here.
//
// A hint speaks in the learner's own code, so that it can be copied. In it, <1 xs>
// stands for the first argument, or for xs if there is none or it is too long to
// quote, and <0 xs> for what comes before the dot. Of several hints for a word, the
// one that quotes as many arguments as are given is chosen, or else the first.
type habits []struct{ words, hint string }

var placeholder = regexp.MustCompile(`<([0-9]) (\w+)>`)

// hint returns the advice on a word, or "". The receiver may be nil.
func (h habits) hint(word string, receiver ast.Expr, args []ast.Expr) string {
	template := ""
	for _, habit := range h {
		if !slices.Contains(strings.Fields(habit.words), word) {
			continue
		}
		if argumentsIn(habit.hint) == len(args) {
			template = habit.hint
			break
		}
		if template == "" {
			template = habit.hint
		}
	}
	return fill(template, append([]ast.Expr{receiver}, args...))
}

func argumentsIn(template string) (count int) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		count = max(count, int(match[1][0]-'0'))
	}
	return count
}

// fill puts code in a template's placeholders, in brackets where an operator beside it could bind tighter.
func fill(template string, code []ast.Expr) string {
	var text strings.Builder
	from := 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(template, -1) {
		before, after := template[:at[0]], template[at[1]:]
		text.WriteString(before[from:])
		from = at[1]
		var e ast.Expr
		if i := int(template[at[2]] - '0'); i < len(code) {
			e = withoutBegin(code[i])
		}
		fallback := template[at[4]:at[5]]
		opens := strings.HasSuffix(before, "(") || strings.HasSuffix(before, ", ") || strings.HasSuffix(before, "[")
		if opens && strings.IndexAny(after, "),]") == 0 {
			text.WriteString(quote(e, fallback))
		} else {
			text.WriteString(quoteOperand(e, fallback))
		}
	}
	return text.String() + template[from:]
}

// withoutBegin returns the v of C++'s v.begin(), and any other expression as it is.
func withoutBegin(e ast.Expr) ast.Expr {
	if call, ok := e.(*ast.Call); ok {
		if field, ok := call.X.(*ast.Field); ok && field.Name.Text == "begin" {
			return field.X
		}
	}
	return e
}

// nameHabits are for an unknown name, alone or after a module's.
var nameHabits = habits{
	{"null nil NULL nullptr undefined", "the missing value is written none"},
	{"cout printf println puts echo out endl Println Printf stdout", "print(a, b) prints a line"},
	{"cin scanf getline raw_input readline stdin", "input() reads a line, and int(input()) a number"},
	{"open", "read(<1 file>) gives a file's text, and write(<1 file>, text) stores some"},
	{"pass", "a block may simply be empty: { }"},
	{"end done endif fi", "a block ends with }"},
	{"exit quit", "a script ends at its last line; fail(message) stops it with an error"},
	{"assert", "expect <1 CONDITION> checks that something holds; a message may follow, after a comma"},
	{"setrecursionlimit", "leave it out: calls may go a million deep"},
	{"__name__", "leave the test out: a script's top level simply runs"},
	{"self this", "there are no classes; pass the value to the function"},
	{"up down left right Up Down Left Right UP DOWN LEFT RIGHT", "the directions are written U, D, L and R"},

	{"xrange", "write range(<1 n>), which counts from 0 to just before that"},
	{"xrange", "write range(<1 from>, <2 to>)"},
	{"map", "write [<1 f>(x) for x in <2 xs>]; a map from keys to values is written {key: value}"},
	{"filter", "write [x for x in <2 xs> if <1 f>(x)]"},
	{"reduce", "sum(xs) adds the items; for anything else, change a variable in a for loop"},
	{"accumulate", "sum(xs) gives the total; for running totals, add up in a for loop"},
	{"product", "write [(a, b) for a in <1 xs> for b in <2 ys>]"},
	{"combinations", "for the pairs, write [(a, b) for (i, a) in enumerate(<1 xs>) for b in <1 xs>[i + 1:]]"},
	{"permutations next_permutation", "write a recursive function that tries each item as the first"},
	{"bisect bisect_left lower_bound", "write a binary search; len([y for y in <1 xs> if y < <2 x>]) gives the same, more slowly"},
	{"iter", "a for loop goes through the items, and xs[0] is the first"},
	{"next", "take the first item of a list, as in [x for x in xs if x > 1][0]"},

	{"dict unordered_map OrderedDict", "a map is written {} or {key: value}"},
	{"dict", "write {k: v for (k, v) in <1 pairs>}"},
	{"defaultdict", "write {}; get(m, key, 0) gives a default for a missing key"},
	{"Counter", "write {x: count(<1 xs>, x) for x in set(<1 xs>)}"},
	{"frozenset", "write tuple(sorted(<1 items>)), which can be a map's key"},
	{"unordered_set", "a set is written set() or {1, 2}"},
	{"vector array stack", "a list is written [] or [0] * n"},
	{"vector", "write [<2 0>] * <1 n>"},
	{"pair make_pair make_tuple", "a pair is written (<1 a>, <2 b>)"},
	{"deque Queue", "queue() makes a queue for push and pop"},
	{"deque Queue", "queue(<1 items>) makes a queue for push and pop"},
	{"priority_queue PriorityQueue heapify", "heap() makes a heap: push(h, priority, item), then pop(h)"},
	{"heappush", "make <1 h> a heap(), and write push(<1 h>, <2 priority>, <2 item>): the priority, then the item"},
	{"heappop", "make <1 h> a heap(), and write pop(<1 h>)"},
	{"append push_back add", "write push(<1 xs>, <2 x>)"},
	{"size strlen sizeof", "write len(<1 xs>)"},
	{"sort", "sorted gives a new list, in order: <1 xs> = sorted(<1 xs>)"},
	{"reverse", "reversed gives a new list, backwards: <1 xs> = reversed(<1 xs>)"},
	{"swap", "write (<1 a>, <2 b>) = (<2 b>, <1 a>)"},
	{"memset fill", "make the list anew, as in <1 xs> = [0] * len(<1 xs>)"},
	{"deepcopy", "copy(<1 xs>) copies one level, and [copy(row) for row in <1 xs>] two; a board never needs copying"},
	{"max_element", "write max(<1 xs>)"},
	{"min_element", "write min(<1 xs>)"},

	{"trunc", "write int(<1 x>)"},
	{"divmod", "write (<1 a> // <2 b>, <1 a> % <2 b>)"},
	{"fabs llabs", "write abs(<1 x>)"},
	{"__gcd", "write gcd(<1 a>, <2 b>)"},
	{"lcm", "write <1 a> // gcd(<1 a>, <2 b>) * <2 b>"},
	{"log2", "write log(<1 x>, 2)"},
	{"log10", "write log(<1 x>, 10)"},
	{"ln", "write log(<1 x>)"},
	{"hypot", "write sqrt(pow(<1 x>, 2) + pow(<2 y>, 2))"},
	{"factorial", "multiply in a loop: for i in range(1, <1 n> + 1) { product *= i }"},
	{"mean", "write sum(<1 xs>) / len(<1 xs>)"},
	{"pi PI M_PI", "write it out: let pi = 3.141592653589793"},
	{"inf infinity INF INT_MAX LLONG_MAX maxsize", "there is no infinity; take a large int, such as 10 ** 18"},
	{"INT_MIN LLONG_MIN", "take a low int, such as -10 ** 18"},
	{"bin", `write format(<1 n>, "b")`},
	{"hex", `write format(<1 n>, "x")`},
	{"__builtin_popcount popcount", `write count(format(<1 n>, "b"), "1")`},

	{"randint rand", "random(<1 lo>, <2 hi>) gives a number from the one to the other, both included"},
	{"randrange", "write random(0, <1 n> - 1)"},
	{"randrange", "write random(<1 lo>, <2 hi> - 1)"},
	{"uniform", "write <1 lo> + (<2 hi> - <1 lo>) * random()"},
	{"choice", "<1 xs>[random(0, len(<1 xs>) - 1)] picks an item"},
	{"sample", "write shuffled(<1 xs>)[:<2 k>]"},
	{"shuffle", "shuffled gives a new list in random order: <1 xs> = shuffled(<1 xs>)"},
	{"seed srand", "write seed <1 1>"},
	{"time perf_counter", "clock() gives the time in seconds"},
	{"sleep", "leave it out; to see a board change slowly, put the code in watch { ... }"},

	{"bool", "write not not <1 x>, or a comparison such as x != 0"},
	{"isinstance typeof", `type gives the type's name, as in type(<1 x>) == "int"`},
	{"repr to_string string", "write str(<1 x>)"},
	{"stoi stoll atoi parseInt", "write int(<1 s>)"},
	{"stod atof double", "write float(<1 s>)"},
	{"char", "write chr(<1 code>)"},
	{"toupper", "write upper(<1 s>)"},
	{"tolower", "write lower(<1 s>)"},
	{"isdigit", `write <1 c> in "0123456789"`},
	{"isalpha", "write upper(<1 c>) != lower(<1 c>)"},
	{"ascii_lowercase", `write it out: "abcdefghijklmnopqrstuvwxyz"`},
	{"neighbors", "it is spelt neighbours"},
}

// methodHabits are for what follows a dot. A method that is a built-in function here needs no entry.
var methodHabits = habits{
	{"append push_back emplace_back emplace add put enqueue", "write push(<0 xs>, <1 item>)"},
	{"appendleft push_front", "write insert(<0 xs>, 0, <1 item>) for a list"},
	{"pop pop_back dequeue", "write pop(<0 xs>): it takes a list's last item, or a queue's first"},
	{"pop", "write pop(<0 xs>, <1 i>) for a list, or delete(<0 m>, <1 key>) for a map"},
	{"popleft pop_front", "write pop(<0 q>) for a queue, or pop(<0 xs>, 0) for a list"},
	{"get", "write get(<0 m>, <1 key>, <2 default>)"},
	{"get", "write get(<0 m>, <1 key>)"},
	{"at", "write <0 xs>[<1 i>]"},
	{"extend", "write <0 xs> += <1 items>"},
	{"insert", "write insert(<0 xs>, <1 i>, <2 item>)"},
	{"insert", "write push(<0 s>, <1 item>) for a set"},
	{"remove erase discard", "write pop(<0 xs>, index(<0 xs>, <1 x>)) for a list, or delete(<0 s>, <1 x>) for a set or a map"},
	{"size len length qsize", "write len(<0 xs>)"},
	{"empty isEmpty is_empty", "write len(<0 xs>) == 0"},
	{"front", "write peek(<0 q>) for a queue, or <0 xs>[0] for a list"},
	{"top", "write peek(<0 xs>)"},
	{"back", "write <0 xs>[-1]"},
	{"first", "write <0 pair>[0]"},
	{"second", "write <0 pair>[1]"},
	{"begin end", "functions take the whole list, as in sorted(<0 xs>); <0 xs>[from:to] is a part of it"},
	{"sort", "write <0 xs> = sorted(<0 xs>)"},
	{"sort", "write <0 xs> = sorted(<0 xs>, <1 key>)"},
	{"reverse", "write <0 xs> = reversed(<0 xs>)"},
	{"resize assign", "make the list anew: <0 xs> = [0] * <1 n>"},
	{"contains has has_key includes", "write <1 item> in <0 xs>"},
	{"find indexOf", "<1 item> in <0 xs> tells whether it is there, and index(<0 xs>, <1 item>) where"},
	{"count", "write count(<0 xs>, <1 item>), or <1 item> in <0 s> for a set or a map"},
	{"clone", "write copy(<0 xs>)"},
	{"clear", "assign an empty one: <0 xs> = [], or {} for a map, or set()"},
	{"setdefault", "write <0 m>[<1 key>] = get(<0 m>, <1 key>, <2 default>)"},
	{"update", "write <0 s> |= <1 other> for a set, or for (k, v) in items(<1 other>) { <0 m>[k] = v } for a map"},
	{"union", "write <0 a> | <1 b>"},
	{"intersection", "write <0 a> & <1 b>"},
	{"difference", "write <0 a> - <1 b>"},
	{"issubset", "write len(<0 a> - <1 b>) == 0"},
	{"most_common", "write sorted(items(<0 m>), fn(item) { return -item[1] })"},

	{"join", "write join(<1 items>, <0 separator>)"},
	{"splitlines", `write split(strip(<0 s>), "\n")`},
	{"rstrip lstrip trim", "strip(<0 s>) takes the space off both ends"},
	{"toUpperCase", "write upper(<0 s>)"},
	{"toLowerCase", "write lower(<0 s>)"},
	{"capitalize", "write upper(<0 s>[:1]) + lower(<0 s>[1:])"},
	{"substr", "write <0 s>[<1 from>:<1 from> + <2 count>]"},
	{"substr substring", "write <0 s>[<1 from>:]"},
	{"substring slice", "write <0 s>[<1 from>:<2 to>]"},
	{"startswith", "write <0 s>[:len(<1 start>)] == <1 start>"},
	{"endswith", "write <0 s>[-len(<1 end>):] == <1 end>"},
	{"isdigit isnumeric isdecimal", `write all(d in "0123456789" for d in <0 s>), which is true of "" too`},
	{"isalpha", `write all(upper(a) != lower(a) for a in <0 s>), which is true of "" too`},
	{"isupper", "write upper(<0 s>) == <0 s> != lower(<0 s>)"},
	{"islower", "write lower(<0 s>) == <0 s> != upper(<0 s>)"},
	{"isspace", `write strip(<0 s>) == ""`},
	{"format", `put the values in an f-string, as in f"{x} costs {y:.2f}"`},
	{"zfill", `write format(<0 s>, f"0>{<1 width>}")`},
	{"rjust", `write format(<0 s>, f">{<1 width>}")`},
	{"ljust", `write format(<0 s>, f"<{<1 width>}")`},
	{"center", `write format(<0 s>, f"^{<1 width>}")`},
	{"toString", "write str(<0 x>)"},
	{"bit_length", `write len(format(<0 n>, "b"))`},

	{"x", `a map's value is <0 m>["x"]; a cell has .row and .col`},
	{"y", `a map's value is <0 m>["y"]; a cell has .row and .col`},
	{"neighbors", "write neighbours(<0 board>, <1 cell>)"},
	{"width columns", "a board has <0 board>.cols and <0 board>.rows"},
	{"height", "a board has <0 board>.rows and <0 board>.cols"},
}
