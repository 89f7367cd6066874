package value

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns v as print shows it.
func Text(a *Account, v Value) (Value, error) {
	switch v.Kind() {
	case KindString:
		return v, nil
	case KindInt:
		digits := strconv.FormatInt(v.Int(), 10)
		return newString(digits, true), a.Alloc(int64(len(digits)))
	case KindObject:
		a.Fuel -= 4 + v.Object().Extent()/8 // writing it out is slower than copying
		if err := a.Alloc(v.Object().Extent()); err != nil {
			return v, err
		}
		return String(v.Object().String()), nil
	}
	p := printer{account: a}
	err := p.print(v, 0)
	return String(unsafeString(p.out)), err
}

// Brief returns v as it stands inside a list, cut short to suit a message.
func Brief(v Value) string { return Excerpt(v, 60) }

// Excerpt returns v as it stands inside a list, cut after about limit bytes.
func Excerpt(v Value, limit int) string {
	p := printer{limit: limit}
	if p.print(v, 0) == nil {
		return string(p.out)
	}
	return strings.ToValidUTF8(string(p.out), "") + "..."
}

var errCut = errors.New("the excerpt is full")

// printer writes values as source text would have them. It either pays an
// account for all that it writes or, without one, stops at a limit.
type printer struct {
	account *Account
	limit   int
	out     []byte
	open    map[Value]bool // the containers being printed, to notice one inside itself
}

// room returns how many more bytes may be written.
func (p *printer) room() int {
	if p.account != nil {
		return math.MaxInt
	}
	return p.limit - len(p.out)
}

func (p *printer) write(s string) (err error) {
	if room := p.room(); len(s) > room {
		p.out = append(p.out, s[:room]...)
		return errCut
	}
	if p.account != nil {
		if p.out, err = grow(p.account, p.out, len(s), 1); err == nil {
			err = p.account.Work(1 + int64(len(s))/8)
		}
	}
	if err == nil {
		p.out = append(p.out, s...)
	}
	return err
}

func (p *printer) print(v Value, depth int) error {
	switch v.Kind() {
	case KindInt:
		return p.write(strconv.FormatInt(v.Int(), 10))
	case KindFloat:
		return p.write(formatFloat(v.Float()))
	case KindBool:
		return p.write(strconv.FormatBool(v.Bool()))
	case KindString:
		return p.quote(v.Str())
	case KindTuple:
		if len(v.Tuple()) == 1 {
			return p.items("(", v.Tuple(), ",)", depth)
		}
		return p.items("(", v.Tuple(), ")", depth)
	case KindList:
		return p.once(v, "[...]", func() error { return p.items("[", v.List().Items, "]", depth) })
	case KindQueue:
		return p.once(v, "queue([...])", func() error { return p.items("queue([", v.Queue().items, "])", depth) })
	case KindMap:
		return p.once(v, "{...}", func() error { return p.pairs(v.Map(), "{}", depth) })
	case KindSet:
		return p.pairs(v.Map(), "set()", depth)
	case KindHeap:
		return p.write("<heap of " + itemCount(int64(len(v.Heap().entries))).String() + ">")
	case KindRange:
		return p.write(v.Range().String())
	case KindFunction:
		return p.write(strings.TrimSpace("<function "+v.Function().Code.Title()) + ">")
	case KindObject:
		return p.write(v.Object().Inline(p.room()))
	}
	return p.write("none")
}

// once prints a container, or a stand-in if it is already being printed.
func (p *printer) once(container Value, standIn string, print func() error) error {
	if p.open[container] {
		return p.write(standIn)
	}
	if p.open == nil {
		p.open = map[Value]bool{}
	}
	p.open[container] = true
	defer delete(p.open, container)
	return print()
}

func (p *printer) items(opening string, items []Value, closing string, depth int) error {
	if err := descend(depth, tooDeepToPrint); err != nil {
		return err
	}
	if err := p.write(opening); err != nil {
		return err
	}
	separator := ""
	for _, item := range items {
		if err := p.after(separator, item, depth); err != nil {
			return err
		}
		separator = ", "
	}
	return p.write(closing)
}

// pairs prints a map or a set.
func (p *printer) pairs(m *Map, empty string, depth int) error {
	if err := descend(depth, tooDeepToPrint); err != nil {
		return err
	}
	if m.Len() == 0 {
		return p.write(empty)
	}
	separator := "{"
	for key, item := range m.All() {
		err := p.after(separator, key, depth)
		if err == nil && !m.isSet {
			err = p.after(": ", item, depth)
		}
		if err != nil {
			return err
		}
		separator = ", "
	}
	return p.write("}")
}

// after prints a separator and then an item of a container at the given depth.
func (p *printer) after(separator string, item Value, depth int) error {
	if err := p.write(separator); err != nil {
		return err
	}
	return p.print(item, depth+1)
}

func (p *printer) quote(s string) error {
	s = s[:min(len(s), p.room())] // what is cut off here would not fit anyway
	err := p.write(`"`)
	for err == nil && s != "" {
		plain := strings.IndexFunc(s, func(r rune) bool { return r == '"' || r == '\\' || !unicode.IsPrint(r) })
		if plain < 0 {
			plain = len(s)
		}
		piece := s[:plain]
		if plain == 0 {
			var r rune
			r, plain = utf8.DecodeRuneInString(s)
			piece = escape(r)
		}
		err, s = p.write(piece), s[plain:]
	}
	if err != nil {
		return err
	}
	return p.write(`"`)
}

func escape(r rune) string {
	if i := strings.IndexRune("\"\\\n\t\r", r); i >= 0 {
		return `\` + `"\ntr`[i:i+1]
	}
	switch {
	case r <= 0xFF:
		return fmt.Sprintf(`\x%02x`, r)
	case r <= 0xFFFF:
		return fmt.Sprintf(`\u%04x`, r)
	}
	return fmt.Sprintf(`\U%08x`, r)
}

// formatFloat returns the shortest digits that read back as f, laid out as Python does.
func formatFloat(f float64) string {
	if size := math.Abs(f); size != 0 && (size < 1e-4 || size >= 1e16) {
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	digits := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	return digits
}
