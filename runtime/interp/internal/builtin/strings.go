package builtin

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	letters "golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

func init() {
	define([]definition{
		{Name: "join", Min: 2, Max: 2, Effect: vm.ReadOnly, Run: join},
		{Name: "split", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: split},
		{Name: "strip", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: strip},
		{Name: "replace", Min: 3, Max: 3, Effect: vm.ReadOnly, Run: replace},
		{Name: "upper", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: changeCase("upper", strings.ToUpper, letters.Upper)},
		{Name: "lower", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: changeCase("lower", strings.ToLower, letters.Lower)},
		{Name: "ord", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: ord},
		{Name: "chr", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: chr},
	})
}

func join(r *run.Run, args []value.Value) (value.Value, error) {
	if !args[1].Is(value.KindString) {
		return wrongType("join", "a string as its separator", args[1])
	}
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
	if err := checkStrings("split", args); err != nil {
		return args[0], err
	}
	text, separator, room := args[0].Str(), "", 4
	if len(args) == 2 {
		if separator = args[1].Str(); separator == "" {
			return args[1], fault.New("split cannot cut at an empty separator").WithHint("list(s) gives a string's characters")
		}
		room = max(room, 1<<bits.Len(uint(strings.Count(text, separator)))) // as pushing the pieces would leave
	} else if text = strings.TrimLeftFunc(text, isSpace); text == "" {
		room = 0
	}
	list, err := value.ListWithRoom(&r.Account, uint64(room))
	defer r.Hold([]value.Value{list})()
	for more := room > 0; more && err == nil; {
		var piece string
		if separator == "" {
			piece, text, more = cutWord(text)
		} else {
			piece, text, more = strings.Cut(text, separator)
		}
		var item value.Value
		if item, err = value.Substring(&r.Account, args[0], piece); err == nil {
			err = list.List().Append(&r.Account, item)
		}
	}
	if err != nil {
		return list, err
	}
	return list, r.Work(int64(len(args[0].Str()))*4/value.BytesPerStep + int64(len(list.List().Items)))
}

// isSpace reports whether r is white space. Ctrl-Z, which ends some files from Windows, counts as such.
func isSpace(r rune) bool {
	return (r <= ' ' || r >= utf8.RuneSelf) && (unicode.IsSpace(r) || r == '\x1a')
}

// cutWord returns the word that a text starts with, and the text from its next word on, if it has one.
func cutWord(text string) (word, rest string, more bool) {
	end := len(text)
	for i, r := range text {
		if isSpace(r) {
			end = min(end, i)
		} else if i > end {
			return text[:end], text[i:], true
		}
	}
	return text[:end], "", false
}

// checkStrings refuses any argument that is no string.
func checkStrings(function string, args []value.Value) error {
	for _, arg := range args {
		if !arg.Is(value.KindString) {
			_, err := wrongType(function, "strings", arg)
			return err
		}
	}
	return nil
}

func strip(r *run.Run, args []value.Value) (value.Value, error) {
	if err := checkStrings("strip", args); err != nil {
		return args[0], err
	}
	text, unwanted := args[0].Str(), isSpace
	var err error
	if len(args) == 2 {
		characters := args[1].Str()
		unwanted = func(c rune) bool {
			err = cmp.Or(err, r.Scan(len(characters)))
			return err == nil && strings.ContainsRune(characters, c)
		}
	}
	rest := strings.TrimFunc(text, unwanted)
	if err != nil || len(rest) == len(text) {
		return args[0], err
	}
	if err := r.ScanSlowly(len(text)-len(rest), 16); err != nil {
		return args[0], err
	}
	return value.Substring(&r.Account, args[0], rest)
}

func replace(r *run.Run, args []value.Value) (value.Value, error) {
	if err := checkStrings("replace", args); err != nil {
		return args[0], err
	}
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
	return value.String(strings.ReplaceAll(text, old, replacement)), nil
}

// changeCase returns upper or lower. Beyond ASCII a letter may become several, as ß becomes SS.
func changeCase(function string, simple func(string) string, caser func(language.Tag, ...letters.Option) letters.Caser) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		if !args[0].Is(value.KindString) {
			return wrongType(function, "a string", args[0])
		}
		text := args[0].Str()
		if args[0].IsASCII() {
			if err := r.ScanSlowly(len(text), 8); err != nil {
				return args[0], err
			}
			return value.NewString(&r.Account, simple(text))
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
	if !args[0].Is(value.KindString) {
		return wrongType("ord", "a string of one character", args[0])
	}
	r, size := utf8.DecodeRuneInString(args[0].Str())
	if size == 0 || size != len(args[0].Str()) {
		return args[0], fault.New("ord needs exactly one character, not %s", value.Brief(args[0])).
			WithHint("s[0] gives a string's first character")
	}
	return value.Int(int64(r)), nil
}

func chr(r *run.Run, args []value.Value) (value.Value, error) {
	switch n := args[0].Int(); {
	case !args[0].IsInt():
		return wrongType("chr", "an int", args[0])
	case n < 0 || n > unicode.MaxRune || !utf8.ValidRune(rune(n)):
		return args[0], fault.New("no character has the number %d", n).WithHint(`ord("a") gives the number of a character`)
	case n < utf8.RuneSelf:
		return value.Character(byte(n)), nil
	default:
		return value.NewString(&r.Account, string(rune(n)))
	}
}
