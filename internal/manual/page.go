package manual

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/style"
)

// maxWidth keeps the lines short enough to read in a wide window.
const maxWidth = 88

// aliases sends the words that have no entry to the entry that explains them.
var aliases = [...]struct{ words, name string }{
	{"else", "if"},
	{"and or not in + - * / // % ** == != < <= > >= | ^ & << >> ~", "operators"},
	{"= += -= *=", "let"},
	{"true false none bool string map function slice", "types"},
	{"u d l r ul ur dl dr", "moves"},
	{"at wall", "place"},
	{"cell", "board"},
	{"worlds cells move estimate admissible canonical next look block drawn_as read_levels", "world"},
	{"from", "grid"},
	{"maze mazes", "keys"},
	{"level levels collection xsb sok rle", "library"},
	{"on to by within bfs dijkstra astar greedy dfs", "solve"},
	{"worth hidden", "test"},
	{"task hint forbid limit budget provide starter model debrief", "exercise"},
	{"svg png", "save"},
	{"gif html", "record"},
}

// Page returns the help on a topic for a window of the given width, or of any
// width if that is 0. The empty topic is the index. A word with several
// meanings gets them all, unless it is written as `.nuts` or `len()`.
func (m Manual) Page(topic string, width int, language msg.Language) (string, error) {
	if width <= 0 || width > maxWidth {
		width = maxWidth
	}
	words := strings.Fields(strings.ToLower(topic))
	if len(words) == 0 {
		return m.index(width, language), nil
	}
	// Of "apply moves" or "place robot", the first word is the one to look up.
	word := words[0]
	if class := slices.Index(classWords, word); class >= 0 {
		return m.of(Class(class)).summaries(width, language), nil
	}
	var pages []string
	for _, e := range m.find(word) {
		pages = append(pages, e.page(width, language))
	}
	if pages == nil {
		return "", m.unknown(word)
	}
	return strings.Join(pages, "\n"), nil
}

func (m Manual) find(word string) []Entry {
	if dot := strings.LastIndexByte(word, '.'); dot >= 0 {
		word = word[dot:]
	} else if name, _, isCall := strings.Cut(word, "("); isCall {
		word = name + "()"
	}
	for _, alias := range aliases {
		// A script's own world may have an alias as its name.
		if slices.Contains(strings.Fields(alias.words), word) && !slices.ContainsFunc(m, func(e Entry) bool { return strings.EqualFold(e.Name, word) }) {
			word = alias.name
		}
	}
	matching := func(word string) []Entry { // a declared world's name may have capitals
		return slices.DeleteFunc(m.Entries(), func(e Entry) bool { return !strings.EqualFold(e.Name, word) && e.Title() != word })
	}
	if found := matching(word); len(found) > 0 {
		return found
	}
	if _, isPlural := m.Lookup(Topic, word+"s"); isPlural {
		return matching(word + "s")
	}
	return nil
}

func (m Manual) unknown(word string) error {
	words := slices.Concat(m.Names(Topic), m.Names(Statement), m.Names(Function), m.Names(Field), classWords)
	// A known name in the wrong dress, such as `.len`, is its own best guess.
	guess, found := strings.Trim(word[strings.LastIndexByte(word, '.')+1:], "()"), true
	if !slices.Contains(words, guess) {
		guess, found = spell.Nearest(guess, words)
	}
	if found {
		return msg.Error("there is no help on `%s`; did you mean `%s`?", word, guess)
	}
	return msg.Error("there is no help on `%s`; ask without a topic to see them all", word)
}

func (m Manual) index(width int, language msg.Language) string {
	var b strings.Builder
	for class, heading := range headings {
		b.WriteString(msg.New(heading).In(language) + "\n" + wrap(strings.Join(m.Names(Class(class)), " "), "  ", "  ", width) + "\n")
	}
	return b.String() + wrap(msg.New("Ask for any of these words, or for `statements`, `functions` or `fields`.").In(language), "", "", width)
}

// summaries lists the entries, one a line.
func (m Manual) summaries(width int, language msg.Language) string {
	const column = 14
	var b strings.Builder
	for _, e := range m {
		b.WriteString(wrap(e.Brief().In(language), fmt.Sprintf("%-*s", column, e.Title()), strings.Repeat(" ", column), width))
	}
	return b.String()
}

func (e Entry) page(width int, language msg.Language) string {
	heading := cmp.Or(strings.Join(e.Forms(), "\n"), e.Name)
	page := heading + "\n\n" + wrap(e.Brief().In(language), "  ", "  ", width)
	for _, p := range e.Paragraphs(language) {
		if p.LaidOut {
			page += "\n" + indent(p.Text, "    ")
		} else {
			page += "\n" + wrap(p.Text, "  ", "  ", width)
		}
	}
	page += "\n  " + msg.New("Example:").In(language) + "\n" + indent(e.Example, "    ")
	if e.Output != "" {
		page += "\n  " + msg.New("It prints:").In(language) + "\n" + indent(e.Output, "    ")
	}
	return page
}

func indent(text, margin string) string {
	var b strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		b.WriteString(strings.TrimRight(margin+line, " ") + "\n")
	}
	return b.String()
}

// wrap fills lines of at most width characters; first starts the first, and rest the others.
func wrap(text, first, rest string, width int) string {
	line := first + strings.Join(strings.Fields(text), " ")
	return strings.Join(style.Wrap(line, width, len(rest)), "\n") + "\n"
}
