package builtin

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	letters "golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

func join(r *run.Run, args []value.Value) (value.Value, error) {
	parts, isSequence := args[0].Sequence()
	if isSequence && !slices.ContainsFunc(parts, func(part value.Value) bool { return !part.Is(value.KindString) }) {
		return value.Join(&r.Account, parts, args[1])
	}
	parts, err := value.Collect(&r.Account, args[0])
	defer r.Hold(parts)()
	for i := 0; i < len(parts) && err == nil; i++ {
		parts[i], err = value.Text(&r.Account, parts[i])
	}
	if err != nil {
		return args[0], err
	}
	return value.Join(&r.Account, parts, args[1])
}

func split(r *run.Run, args []value.Value) (value.Value, error) {
	if len(args) == 1 {
		return value.Split(&r.Account, args[0], "")
	}
	if args[1].Str() == "" {
		return args[1], fault.New("split cannot cut at an empty separator").WithHint("list(s) gives a string's characters")
	}
	return value.Split(&r.Account, args[0], args[1].Str())
}

func strip(r *run.Run, args []value.Value) (value.Value, error) {
	text, rest := args[0].Str(), ""
	var err error
	if len(args) == 1 {
		rest = value.TrimSpace(text)
	} else {
		characters := args[1].Str()
		rest = strings.TrimFunc(text, func(c rune) bool {
			err = cmp.Or(err, r.Scan(len(characters)))
			return err == nil && strings.ContainsRune(characters, c)
		})
	}
	if err != nil || len(rest) == len(text) {
		return args[0], err
	}
	if err := r.ScanSlowly(len(text)-len(rest), 16); err != nil {
		return args[0], err
	}
	return value.Substring(&r.Account, args[0], rest)
}

func replace(r *run.Run, args []value.Value) (value.Value, error) {
	text, old, replacement := args[0].Str(), args[1].Str(), args[2].Str()
	matches := strings.Count(text, old)
	if err := r.Work(int64(len(text))*4/value.BytesPerStep + int64(matches)); err != nil || matches == 0 {
		return args[0], err
	}
	if err := r.AllocN(uint64(matches), int64(len(replacement))); err != nil {
		return args[0], err
	}
	if err := r.Alloc(int64(len(text) - matches*len(old))); err != nil {
		return args[0], err
	}
	if len(old) == 1 && len(text) < 16*matches {
		return value.StringOf(replaceByte(text, old[0], replacement, matches)), nil
	}
	return value.String(strings.ReplaceAll(text, old, replacement)), nil
}

// replaceByte is the fast path of replace, for a byte that is too common to be worth searching for.
func replaceByte(text string, old byte, replacement string, matches int) []byte {
	out := make([]byte, 0, len(text)+matches*(len(replacement)-1))
	for i := range len(text) {
		if text[i] != old {
			out = append(out, text[i])
		} else if replacement != "" {
			out = append(out, replacement...)
		}
	}
	return out
}

// flipCase returns an ASCII string in which the letters from a to z, or from A to Z, have the other case.
func flipCase(v value.Value, a byte) value.Value {
	const alphabet, caseBit = 26, 'a' - 'A'
	text, first := v.Str(), 0
	for first < len(text) && text[first]-a >= alphabet {
		first++
	}
	if first == len(text) {
		return v
	}
	out := []byte(text)
	for i := first; i < len(out); i++ {
		if out[i]-a < alphabet {
			out[i] ^= caseBit
		}
	}
	return value.StringOf(out)
}

// changeCase returns upper or lower, which changes the alphabet that starts with a. Beyond ASCII a letter may become several, as ß becomes SS.
func changeCase(a byte, simple func(string) string, caser func(language.Tag, ...letters.Option) letters.Caser) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		text := args[0].Str()
		if args[0].IsASCII() {
			if err := r.ScanSlowly(len(text), 8); err != nil {
				return args[0], err
			}
			return flipCase(args[0], a), r.Alloc(int64(len(text)))
		}
		if err := r.Work(8 + int64(len(text))); err != nil {
			return args[0], err
		}
		if !strings.ContainsFunc(text, mayHaveSpecialCase) {
			return value.NewString(&r.Account, simple(text))
		}
		return value.NewString(&r.Account, caser(language.Und).String(text))
	}
}

// mayHaveSpecialCase reports false for the Latin and Cyrillic letters whose other case is one letter, wherever they stand.
func mayHaveSpecialCase(r rune) bool {
	const endOfLatin, cyrillic, endOfCyrillic = 0x250, 0x400, 0x530
	return r == 'ß' || r == 'İ' || r == 'ŉ' || r == 'ǰ' || r >= endOfLatin && r < cyrillic || r >= endOfCyrillic
}

func ord(_ *run.Run, args []value.Value) (value.Value, error) {
	r, size := utf8.DecodeRuneInString(args[0].Str())
	if size == 0 || size != len(args[0].Str()) {
		return args[0], fault.New("ord needs exactly one character, not %s", value.Brief(args[0])).
			WithHint("s[0] gives a string's first character")
	}
	return value.Int(int64(r)), nil
}

func chr(r *run.Run, args []value.Value) (value.Value, error) {
	switch n := args[0].Int(); {
	case n < 0 || n > unicode.MaxRune || !utf8.ValidRune(rune(n)):
		return args[0], fault.New("no character has the number %d", n).WithHint(`ord("a") gives the number of a character`)
	case n < utf8.RuneSelf:
		return value.Character(byte(n)), nil
	default:
		return value.NewString(&r.Account, string(rune(n)))
	}
}
