package resolve

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// idiom says how something that learners bring from Python or C++ is written here.
//
// The hint speaks in the learner's own code, so that it can be copied. Its arguments are the templates
// in code, in which <1 xs> stands for the first argument of the learner's call, or for xs if there
// is none or it is too long to quote, and <0 xs> for what comes before the dot.
type idiom struct {
	words     string
	hint      msg.Text
	code      []string
	isRewrite bool // its code can take the place of the call
}

func explain(words string, hint msg.Text, code ...string) idiom {
	return idiom{words: words, hint: hint, code: code}
}

func write(words, code string) idiom { return idiom{words, "write %s", []string{code}, true} }

// idioms may have several for a word. The one that quotes as many arguments as are given is chosen, or else the first.
type idioms []idiom

var (
	placeholder = regexp.MustCompile(`<([0-9]) (\w+)>`)
	// assigned matches the start of a template that assigns to one or two placeholders.
	assigned = regexp.MustCompile(`^\(?<\d \w+>(?:, <\d \w+>\))? [+|]?= `)
)

// advise gives d the advice on a word, and reports whether there is any. The receiver and the call may be nil.
func (all idioms) advise(d *diag.Diagnostic, word string, receiver ast.Expr, call *ast.Call) bool {
	args := argumentsOf(call)
	var chosen *idiom
	for i := range all {
		if slices.Contains(strings.Fields(all[i].words), word) &&
			(chosen == nil || len(chosen.quoted()) != len(args) && len(all[i].quoted()) == len(args)) {
			chosen = &all[i]
		}
	}
	if chosen == nil {
		return false
	}
	parts := append([]ast.Expr{receiver}, args...)
	isWhole := chosen.isRewrite && call != nil
	var filled []any
	for _, template := range chosen.code {
		for _, target := range placeholder.FindAllStringSubmatch(assigned.FindString(template), -1) {
			if i := int(target[1][0] - '0'); i < len(parts) && !isAssignable(withoutBegin(parts[i])) {
				parts[i], isWhole = nil, false // as in [3, 1].sort(), where an example must do
			}
		}
		filled = append(filled, fill(template, parts))
	}
	d.WithHint(chosen.hint, filled...)
	if quoted := chosen.quoted(); isWhole && len(quoted) == len(args) && !slices.Contains(quoted, false) {
		rewrite(d, call, fill(chosen.code[0], parts), parts...)
	}
	return true
}

func isAssignable(e ast.Expr) bool { return ast.Is[*ast.Name](e) || ast.Is[*ast.Index](e) }

// quoted tells for each argument, up to the last that the idiom quotes, whether it does.
func (i *idiom) quoted() (arguments []bool) {
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(i.code, " "), -1) {
		if n := int(match[1][0] - '0'); n > 0 {
			arguments = append(arguments, make([]bool, max(0, n-len(arguments)))...)
			arguments[n-1] = true
		}
	}
	return arguments
}

// fill puts code in a template's placeholders, in brackets where an operator beside it could bind tighter.
func fill(template string, code []ast.Expr) string {
	var text strings.Builder
	from := 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(template, -1) {
		before, after := template[:at[0]], template[at[1]:]
		var e ast.Expr
		if i := int(template[at[2]] - '0'); i < len(code) {
			e = withoutBegin(code[i])
		}
		show := quoteOperand
		opens := strings.HasSuffix(before, "(") || strings.HasSuffix(before, ", ") || strings.HasSuffix(before, "[")
		if opens && strings.IndexAny(after, "),]") == 0 {
			show = quote
		}
		text.WriteString(before[from:] + show(e, template[at[4]:at[5]]))
		from = at[1]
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

// nameIdioms are for an unknown name, alone or after a module's.
var nameIdioms = idioms{
	explain("cout printf println puts echo out endl Println Printf stdout", "print(a, b) prints a line"),
	explain("cin scanf getline raw_input readline stdin", "input() reads a line, and int(input()) a number"),
	explain("open", "%s gives a file's text, and %s stores some", "read(<1 file>)", "write(<1 file>, text)"),
	explain("pass", "a block may simply be empty: { }"),
	explain("end done endif fi", "a block ends with }"),
	explain("exit quit", "a script ends at its last line; fail(message) stops it with an error"),
	explain("assert", "%s checks that something holds; a message may follow, after a comma", "expect <1 CONDITION>"),
	explain("setrecursionlimit", "leave it out: calls may go a million deep"),
	explain("__name__", "leave the test out: a script's top level simply runs"),
	explain("self this", "there are no classes; pass the value to the function"),
	explain("up down left right Up Down Left Right UP DOWN LEFT RIGHT", "the directions are written U, D, L and R"),

	explain("xrange", "write %s, which counts from 0 to just before that", "range(<1 n>)"),
	write("xrange", "range(<1 from>, <2 to>)"),
	explain("map", "write %s; a map from keys to values is written {key: value}", "[<1 f>(x) for x in <2 xs>]"),
	write("filter", "[x for x in <2 xs> if <1 f>(x)]"),
	explain("reduce", "sum(xs) adds the items; for anything else, change a variable in a for loop"),
	explain("accumulate", "sum(xs) gives the total; for running totals, add up in a for loop"),
	write("product", "[(a, b) for a in <1 xs> for b in <2 ys>]"),
	explain("combinations", "for the pairs, write %s", "[(a, b) for (i, a) in enumerate(<1 xs>) for b in <1 xs>[i + 1:]]"),
	explain("permutations next_permutation", "write a recursive function that tries each item as the first"),
	explain("bisect bisect_left lower_bound", "write a binary search; %s gives the same, more slowly", "len([y for y in <1 xs> if y < <2 x>])"),
	explain("iter", "a for loop goes through the items, and xs[0] is the first"),
	explain("next", "take the first item of a list, as in [x for x in xs if x > 1][0]"),

	explain("dict unordered_map OrderedDict", "a map is written {} or {key: value}"),
	write("dict", "{k: v for (k, v) in <1 pairs>}"),
	explain("defaultdict", "write {}; get(m, key, 0) gives a default for a missing key"),
	write("Counter", "{x: count(<1 xs>, x) for x in set(<1 xs>)}"),
	explain("frozenset", "write %s, which can be a map's key", "tuple(sorted(<1 items>))"),
	explain("unordered_set", "a set is written set() or {1, 2}"),
	explain("vector array stack", "a list is written [] or [0] * n"),
	write("vector", "[<2 0>] * <1 n>"),
	explain("pair make_pair make_tuple", "a pair is written %s", "(<1 a>, <2 b>)"),
	explain("deque Queue", "queue() makes a queue for push and pop"),
	explain("deque Queue", "%s makes a queue for push and pop", "queue(<1 items>)"),
	explain("priority_queue PriorityQueue heapify", "heap() makes a heap: push(h, priority, item), then pop(h)"),
	explain("heappush", "make %s a heap(), and write %s: the priority, then the item", "<1 h>", "push(<1 h>, <2 priority>, <2 item>)"),
	explain("heappop", "make %s a heap(), and write %s", "<1 h>", "pop(<1 h>)"),
	write("append push_back add", "push(<1 xs>, <2 x>)"),
	write("size strlen sizeof", "len(<1 xs>)"),
	explain("sort", "sorted gives a new list, in order: %s", "<1 xs> = sorted(<1 xs>)"),
	explain("reverse", "reversed gives a new list, backwards: %s", "<1 xs> = reversed(<1 xs>)"),
	write("swap", "(<1 a>, <2 b>) = (<2 b>, <1 a>)"),
	explain("memset fill", "make the list anew, as in %s", "<1 xs> = [0] * len(<1 xs>)"),
	explain("deepcopy", "%s copies one level, and %s two; a board never needs copying", "copy(<1 xs>)", "[copy(row) for row in <1 xs>]"),
	write("max_element", "max(<1 xs>)"),
	write("min_element", "min(<1 xs>)"),

	write("trunc", "int(<1 x>)"),
	write("divmod", "(<1 a> // <2 b>, <1 a> % <2 b>)"),
	write("fabs llabs", "abs(<1 x>)"),
	write("__gcd", "gcd(<1 a>, <2 b>)"),
	write("lcm", "<1 a> // gcd(<1 a>, <2 b>) * <2 b>"),
	write("log2", "log(<1 x>, 2)"),
	write("log10", "log(<1 x>, 10)"),
	write("ln", "log(<1 x>)"),
	write("hypot", "sqrt(pow(<1 x>, 2) + pow(<2 y>, 2))"),
	explain("factorial", "multiply in a loop: %s", "for i in range(1, <1 n> + 1) { product *= i }"),
	write("mean", "sum(<1 xs>) / len(<1 xs>)"),
	explain("pi PI M_PI", "write it out: let pi = 3.141592653589793"),
	explain("inf infinity INF INT_MAX LLONG_MAX maxsize", "there is no infinity; take a large int, such as 10 ** 18"),
	explain("INT_MIN LLONG_MIN", "take a low int, such as -10 ** 18"),
	write("bin", `format(<1 n>, "b")`),
	write("hex", `format(<1 n>, "x")`),
	write("__builtin_popcount popcount", `count(format(<1 n>, "b"), "1")`),

	explain("randint rand", "%s gives a number from the one to the other, both included", "random(<1 lo>, <2 hi>)"),
	write("randrange", "random(0, <1 n> - 1)"),
	write("randrange", "random(<1 lo>, <2 hi> - 1)"),
	write("uniform", "<1 lo> + (<2 hi> - <1 lo>) * random()"),
	explain("choice", "%s picks an item", "<1 xs>[random(0, len(<1 xs>) - 1)]"),
	write("sample", "shuffled(<1 xs>)[:<2 k>]"),
	explain("shuffle", "shuffled gives a new list in random order: %s", "<1 xs> = shuffled(<1 xs>)"),
	write("seed srand", "seed <1 1>"),
	explain("time perf_counter", "clock() gives the time in seconds"),
	explain("sleep", "leave it out; to see a board change slowly, put the code in watch { ... }"),

	explain("bool", "write %s, or a comparison such as x != 0", "not not <1 x>"),
	explain("isinstance typeof", "type gives the type's name, as in %s", `type(<1 x>) == "int"`),
	write("repr to_string string", "str(<1 x>)"),
	write("stoi stoll atoi parseInt", "int(<1 s>)"),
	write("stod atof double", "float(<1 s>)"),
	write("char", "chr(<1 code>)"),
	write("toupper", "upper(<1 s>)"),
	write("tolower", "lower(<1 s>)"),
	write("isdigit", `<1 c> in "0123456789"`),
	write("isalpha", "upper(<1 c>) != lower(<1 c>)"),
	explain("ascii_lowercase", `write it out: "abcdefghijklmnopqrstuvwxyz"`),
}

// methodIdioms are for what follows a dot. A method that is a built-in function here needs no entry.
var methodIdioms = idioms{
	write("append push_back emplace_back emplace add put enqueue", "push(<0 xs>, <1 item>)"),
	explain("appendleft push_front", "write %s for a list", "insert(<0 xs>, 0, <1 item>)"),
	explain("pop pop_back dequeue", "write %s: it takes a list's last item, or a queue's first", "pop(<0 xs>)"),
	explain("pop", "write %s for a list, or %s for a map", "pop(<0 xs>, <1 i>)", "delete(<0 m>, <1 key>)"),
	explain("popleft pop_front", "write %s for a queue, or %s for a list", "pop(<0 q>)", "pop(<0 xs>, 0)"),
	write("get", "get(<0 m>, <1 key>, <2 default>)"),
	write("get", "get(<0 m>, <1 key>)"),
	write("at", "<0 xs>[<1 i>]"),
	write("extend", "<0 xs> += <1 items>"),
	write("insert", "insert(<0 xs>, <1 i>, <2 item>)"),
	explain("insert", "write %s for a set", "push(<0 s>, <1 item>)"),
	explain("remove erase discard", "write %s for a list, or %s for a set or a map", "pop(<0 xs>, index(<0 xs>, <1 x>))", "delete(<0 s>, <1 x>)"),
	write("size len length qsize", "len(<0 xs>)"),
	write("empty isEmpty is_empty", "len(<0 xs>) == 0"),
	explain("front", "write %s for a queue, or %s for a list", "peek(<0 q>)", "<0 xs>[0]"),
	write("top", "peek(<0 xs>)"),
	write("back", "<0 xs>[-1]"),
	write("first", "<0 pair>[0]"),
	write("second", "<0 pair>[1]"),
	explain("begin end", "functions take the whole list, as in %s; %s is a part of it", "sorted(<0 xs>)", "<0 xs>[from:to]"),
	write("sort", "<0 xs> = sorted(<0 xs>)"),
	write("sort", "<0 xs> = sorted(<0 xs>, <1 key>)"),
	write("reverse", "<0 xs> = reversed(<0 xs>)"),
	explain("resize assign", "make the list anew: %s", "<0 xs> = [0] * <1 n>"),
	write("contains has has_key includes", "<1 item> in <0 xs>"),
	explain("find indexOf", "%s tells whether it is there, and %s where", "<1 item> in <0 xs>", "index(<0 xs>, <1 item>)"),
	explain("count", "write %s, or %s for a set or a map", "count(<0 xs>, <1 item>)", "<1 item> in <0 s>"),
	write("clone", "copy(<0 xs>)"),
	explain("clear", "assign an empty one: %s, or {} for a map, or set()", "<0 xs> = []"),
	write("setdefault", "<0 m>[<1 key>] = get(<0 m>, <1 key>, <2 default>)"),
	explain("update", "write %s for a set, or %s for a map", "<0 s> |= <1 other>", "for (k, v) in items(<1 other>) { <0 m>[k] = v }"),
	write("union", "<0 a> | <1 b>"),
	write("intersection", "<0 a> & <1 b>"),
	write("difference", "<0 a> - <1 b>"),
	write("issubset", "len(<0 a> - <1 b>) == 0"),
	write("most_common", "sorted(items(<0 m>), fn(item) { return -item[1] })"),

	write("join", "join(<1 items>, <0 separator>)"),
	write("splitlines", `split(strip(<0 s>), "\n")`),
	explain("rstrip lstrip trim", "%s takes the space off both ends", "strip(<0 s>)"),
	write("toUpperCase", "upper(<0 s>)"),
	write("toLowerCase", "lower(<0 s>)"),
	write("capitalize", "upper(<0 s>[:1]) + lower(<0 s>[1:])"),
	write("substr", "<0 s>[<1 from>:<1 from> + <2 count>]"),
	write("substr substring", "<0 s>[<1 from>:]"),
	write("substring slice", "<0 s>[<1 from>:<2 to>]"),
	write("startswith", "<0 s>[:len(<1 start>)] == <1 start>"),
	write("endswith", "<0 s>[-len(<1 end>):] == <1 end>"),
	explain("isdigit isnumeric isdecimal", `write %s, which is true of "" too`, `all(d in "0123456789" for d in <0 s>)`),
	explain("isalpha", `write %s, which is true of "" too`, "all(upper(a) != lower(a) for a in <0 s>)"),
	write("isupper", "upper(<0 s>) == <0 s> != lower(<0 s>)"),
	write("islower", "lower(<0 s>) == <0 s> != upper(<0 s>)"),
	write("isspace", `strip(<0 s>) == ""`),
	explain("format", `put the values in an f-string, as in f"{x} costs {y:.2f}"`),
	write("zfill", `format(<0 s>, f"0>{<1 width>}")`),
	write("rjust", `format(<0 s>, f">{<1 width>}")`),
	write("ljust", `format(<0 s>, f"<{<1 width>}")`),
	write("center", `format(<0 s>, f"^{<1 width>}")`),
	write("toString", "str(<0 x>)"),
	write("bit_length", `len(format(<0 n>, "b"))`),

	explain("x", "a map's value is %s; a cell has .row and .col", `<0 m>["x"]`),
	explain("y", "a map's value is %s; a cell has .row and .col", `<0 m>["y"]`),
	write("neighbors", "neighbours(<0 board>, <1 cell>)"),
	explain("width columns", "a board has %s and %s", "<0 board>.cols", "<0 board>.rows"),
	explain("height", "a board has %s and %s", "<0 board>.rows", "<0 board>.cols"),
}
