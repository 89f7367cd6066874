package builtin

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// spec is a format, as in Python: [[fill]align][sign][0][width][grouping][.precision][style].
type spec struct {
	fill                         string
	align, sign, grouping, style byte
	zeros                        bool
	width, precision             int // -1 if not given
}

// maxFormatNumber bounds a width and a precision.
const maxFormatNumber = 1_000_000

func format(r *run.Run, args []value.Value) (value.Value, error) {
	if len(args) == 1 {
		return toString(r, args)
	}
	s, ok := parseSpec(args[1].Str())
	if !ok {
		return args[1], fault.New("%s is not a format", value.Brief(args[1])).WithHint(`formats look like ">8", "05d", ".2f", "b" or ","`)
	}
	if max(s.width, s.precision) > maxFormatNumber {
		return args[1], fault.New("a format's width and precision are limited to %d", maxFormatNumber)
	}
	return s.apply(r, args[0], args[1])
}

// Formatter returns format for one argument and a format that is known beforehand, or nil if that is in error.
func Formatter(written string) run.Action {
	s, ok := parseSpec(written)
	if !ok || max(s.width, s.precision) > maxFormatNumber {
		return nil
	}
	text := value.String(written)
	return func(r *run.Run, args []value.Value) (value.Value, error) { return s.apply(r, args[0], text) }
}

// apply formats v. Written is the format as the script gave it.
func (s *spec) apply(r *run.Run, v, written value.Value) (value.Value, error) {
	if err := r.Work(8 + int64(max(s.width, s.precision, 0))); err != nil {
		return v, err
	}
	var text []byte
	var suits bool
	if f, isNumber := v.Number(); isNumber {
		if err := r.Work(s.extraSteps(f)); err != nil {
			return v, err
		}
		text, suits = s.number(v)
	} else {
		plain, err := value.Text(&r.Account, v)
		if err != nil {
			return plain, err
		}
		text, suits = s.text(plain.Str())
	}
	if !suits {
		return v, fault.New("the format %s does not suit %s", value.Brief(written), v.Noun()).
			WithHint("d, b, o and x are for ints; f, e, g and % for any number; s for text")
	}
	return value.StringOf(text), r.Alloc(int64(len(text)))
}

func parseSpec(text string) (s spec, ok bool) {
	const longest = 40 // no part of a format can be long
	if len(text) > longest {
		return s, false
	}
	take := func(among string) byte {
		for i := 0; i < len(among) && text != ""; i++ {
			if among[i] == text[0] {
				text = text[1:]
				return among[i]
			}
		}
		return 0
	}
	number := func() int {
		n := -1
		for ; text != "" && text[0]-'0' <= 9; text = text[1:] {
			n = min(10*max(n, 0)+int(text[0]-'0'), maxFormatNumber+1)
		}
		return n
	}
	const aligns = "<>^="
	if _, size := utf8.DecodeRuneInString(text); len(text) > size && strings.IndexByte(aligns, text[size]) >= 0 {
		s.fill, text = text[:size], text[size:]
	}
	s.align, s.sign, s.zeros = take(aligns), take("+- "), take("0") != 0
	s.width, s.grouping, s.precision = number(), take(",_"), -1
	if take(".") != 0 {
		if s.precision = number(); s.precision < 0 {
			return s, false
		}
	}
	s.style = take("sdboxXfFeEgG%")
	if s.fill == "" {
		if s.fill = " "; s.zeros {
			s.fill = "0"
		}
	}
	return s, text == ""
}

// extraSteps returns the work that a huge or tiny number adds to the format's own.
func (s *spec) extraSteps(f float64) int64 {
	switch {
	case s.style == 'f' || s.style == 'F' || s.style == '%':
		return decimalsSteps(f, int64(s.precision))
	case s.precision > floatDigits:
		return exactDigitsSteps(f)
	}
	return 0
}

func (s *spec) text(text string) ([]byte, bool) {
	if s.sign != 0 || s.grouping != 0 || s.align == '=' || s.style != 0 && s.style != 's' {
		return nil, false
	}
	count := 0
	for i := range text {
		if count == s.precision {
			text = text[:i]
			break
		}
		count++
	}
	return pad(s, '<', "", text, count), true
}

func (s *spec) number(v value.Value) ([]byte, bool) {
	f := v.AsFloat()
	digits, group := make([]byte, 0, 32), 3
	switch base := bases[s.style]; {
	case v.IsInt() && base != 0:
		if s.precision >= 0 || base != 10 && s.grouping == ',' {
			return nil, false
		}
		if digits = strconv.AppendUint(digits, value.Magnitude(v.Int()), base); base != 10 {
			group = 4
		}
	case s.style == 's' || s.style != 0 && base != 0 || s.style == '%' && math.IsInf(f*100, 0):
		return nil, false
	default:
		digits = s.appendFloat(digits, math.Abs(f))
	}
	if s.style >= 'A' && s.style <= 'Z' {
		digits = bytes.ToUpper(digits)
	}
	sign := ""
	if math.Signbit(f) {
		sign = "-"
	} else if s.sign == '+' || s.sign == ' ' {
		sign = string(s.sign)
	}
	align := byte('>')
	if s.zeros {
		align = '='
	}
	if s.grouping != 0 {
		least := 0
		if s.fill == "0" && (s.align == '=' || s.align == 0 && s.zeros) {
			least = s.width - len(sign)
		}
		digits = grouped(string(digits), s.grouping, group, least)
	}
	return pad(s, align, sign, digits, len(digits)), true
}

// bases has the base in which each style writes an int, and 0 for those of floats and text.
var bases = [256]int{0: 10, 'd': 10, 'b': 2, 'o': 8, 'x': 16, 'X': 16}

func (s *spec) appendFloat(to []byte, f float64) []byte {
	precision := s.precision
	if precision < 0 {
		precision = 6
	}
	switch s.style {
	case 'f', 'F', 'e', 'E':
		return strconv.AppendFloat(to, f, byte(unicode.ToLower(rune(s.style))), precision, 64)
	case '%':
		return append(strconv.AppendFloat(to, f*100, 'f', precision, 64), '%')
	case 0:
		if s.precision < 0 {
			return append(to, value.Brief(value.Float(f))...)
		}
	}
	return append(to, significant(f, max(precision, 1), s.style == 0)...)
}

// significant writes f with so many significant digits, without closing zeros,
// and with an exponent only where the digits do not reach the point. With
// keepPoint, a number without an exponent has a digit after the point.
func significant(f float64, digits int, keepPoint bool) string {
	switch text := strconv.FormatFloat(f, 'g', digits, 64); {
	case !keepPoint || strings.ContainsAny(text, ".e"):
		return text
	case len(text) < digits:
		return text + ".0"
	default: // there is no digit left for after the point
		return fmt.Sprintf("%se+%02d", strings.TrimSuffix(text[:1]+"."+strings.TrimRight(text[1:], "0"), "."), digits-1)
	}
}

// grouped parts the digits before the point into groups, with leading zeros up to a least length.
func grouped(number string, separator byte, group, least int) []byte {
	end := len(number)
	if i := strings.IndexAny(number, ".eE%"); i >= 0 && group == 3 {
		end = i
	}
	count := end
	for count+(count-1)/group+len(number)-end < least {
		count++
	}
	out := make([]byte, 0, count+count/group+len(number)-end)
	for i, digit := range []byte(strings.Repeat("0", count-end) + number[:end]) {
		if i > 0 && (count-i)%group == 0 {
			out = append(out, separator)
		}
		out = append(out, digit)
	}
	return append(out, number[end:]...)
}

// pad returns a sign and a text of so many characters, filled to the format's width. Align applies unless the format has its own.
func pad[T string | []byte](s *spec, align byte, sign string, text T, characters int) []byte {
	gap := max(s.width-len(sign)-characters, 0)
	var before, between int
	switch cmp.Or(s.align, align) {
	case '>':
		before = gap
	case '^':
		before = gap / 2
	case '=':
		between = gap
	}
	out := s.appendFill(make([]byte, 0, len(sign)+len(text)+gap*len(s.fill)), before)
	if sign != "" {
		out = append(out, sign[0])
	}
	return s.appendFill(append(s.appendFill(out, between), text...), gap-before-between)
}

func (s *spec) appendFill(to []byte, count int) []byte {
	for range count {
		if to = append(to, s.fill[0]); len(s.fill) > 1 {
			to = append(to, s.fill[1:]...)
		}
	}
	return to
}
