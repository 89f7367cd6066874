package builtin

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

func typeOf(_ *run.Run, args []value.Value) (value.Value, error) {
	return value.String(args[0].Type()), nil
}

func toString(r *run.Run, args []value.Value) (value.Value, error) {
	return value.Text(&r.Account, args[0])
}

func toInt(r *run.Run, args []value.Value) (value.Value, error) {
	switch v := args[0]; v.Kind() {
	case value.KindInt:
		return v, nil
	case value.KindFloat:
		return wholeFloat(math.Trunc(v.Float()))
	case value.KindBool:
		if v.Bool() {
			return value.Int(1), nil
		}
		return value.Int(0), nil
	case value.KindString:
		if n, decimals, ok := plainNumber(v.Str()); ok && decimals == 0 {
			return value.Int(n), r.ScanSlowly(len(v.Str()), 8)
		}
		n, err := strconv.ParseInt(numeral(v.Str()), 10, 64)
		if errors.Is(err, strconv.ErrRange) {
			return v, value.Overflow()
		} else if err != nil {
			return v, fault.New("%s is not an int", value.Brief(v)).
				WithHint("an int is digits with an optional sign; float(s) also reads a point")
		}
		return value.Int(n), r.ScanSlowly(len(v.Str()), 8)
	}
	return value.None(), vm.WrongType("int", "a number, a bool or a string", args[0])
}

// plainNumber is the fast path of reading a number: spaces, perhaps a minus, and so few digits that a
// float holds them exactly, perhaps with a point among them. The number is n / 10 ** decimals.
func plainNumber(s string) (n int64, decimals int, ok bool) {
	const longest, mostDigits = 24, 15
	if len(s) > longest {
		return 0, 0, false
	}
	for s != "" && s[0] == ' ' {
		s = s[1:]
	}
	s, negative := strings.CutPrefix(s, "-")
	for i := range len(s) {
		if digit := s[i] - '0'; digit <= 9 {
			n = 10*n + int64(digit)
		} else if s[i] == '.' && decimals == 0 && i < len(s)-1 {
			decimals = len(s) - 1 - i
		} else {
			return 0, 0, false
		}
	}
	if negative {
		n = -n
	}
	return n, decimals, s != "" && len(s) <= mostDigits && (n != 0 || !negative)
}

func wholeFloat(f float64) (value.Value, error) {
	n, fits := value.Float(f).Whole()
	if !fits {
		return value.None(), value.Overflow()
	}
	return value.Int(n), nil
}

func toFloat(r *run.Run, args []value.Value) (value.Value, error) {
	v := args[0]
	if v.Is(value.KindBool) {
		v, _ = toInt(r, args) // every bool has an int
	}
	if f, ok := v.Number(); ok {
		return value.Float(f), nil
	}
	if !v.Is(value.KindString) {
		return value.None(), vm.WrongType("float", "a number, a bool or a string", v)
	}
	if n, decimals, ok := plainNumber(v.Str()); ok {
		return value.Float(float64(n) / math.Pow10(decimals)), r.Work(int64(len(v.Str())))
	}
	f, err := strconv.ParseFloat(numeral(v.Str()), 64)
	if errors.Is(err, strconv.ErrRange) {
		return v, fault.New("overflow: %s is too large for a float", value.Brief(v))
	} else if err != nil {
		hint := msg.Text("a float is written as 2.5 or 1e-3")
		switch strings.ToLower(strings.Trim(v.Str(), " +")) {
		case "inf", "infinity":
			hint = "there is no infinity; take a large int, such as 10 ** 18"
		case "-inf", "-infinity":
			hint = "there is no infinity; take a low int, such as -10 ** 18"
		case "nan":
			hint = "a float is always a number; the missing value is written none"
		}
		return v, fault.New("%s is not a number", value.Brief(v)).WithHint(hint)
	}
	return value.Float(f), r.Work(int64(len(v.Str())) + slowReadingSteps(v.Str(), f))
}

// slowReadingSteps returns the extra work of reading text as f. It takes exact
// arithmetic if it has more digits than a float, or is so tiny that floats lose digits.
func slowReadingSteps(text string, f float64) int64 {
	const smallestNormal, longestShortest = 0x1p-1022, len("-1.2345678901234567e-100")
	switch {
	case math.Abs(f) < smallestNormal && strings.ContainsAny(text[:strings.IndexAny(text+"e", "eE")], "123456789"):
		return exactDigitsSteps(smallestNormal)
	case len(text) > longestShortest:
		return exactDigitsSteps(f)
	}
	return 0
}

// numeral returns a decimal number's text without the space round it and the
// underscores between its digits, or "" if it holds anything else.
func numeral(s string) string {
	s = strings.TrimSpace(s)
	isDigit := func(i int) bool { return i >= 0 && i < len(s) && s[i] >= '0' && s[i] <= '9' }
	for i := range len(s) {
		if !isDigit(i) && strings.IndexByte("+-.eE", s[i]) < 0 && (s[i] != '_' || !isDigit(i-1) || !isDigit(i+1)) {
			return ""
		}
	}
	return strings.ReplaceAll(s, "_", "")
}

// itemsOf returns a copy of the items of an optional argument.
func itemsOf(r *run.Run, args []value.Value) ([]value.Value, error) {
	if len(args) == 0 {
		return value.MakeItems(&r.Account, 0)
	}
	return value.Collect(&r.Account, args[0])
}

func toList(r *run.Run, args []value.Value) (value.Value, error) {
	if len(args) == 0 {
		return value.ListFrom(&r.Account, nil)
	}
	list, err := value.CollectList(&r.Account, args[0])
	return list.Value(), err
}

func toTuple(r *run.Run, args []value.Value) (value.Value, error) {
	items, err := itemsOf(r, args)
	return value.Tuple(items...), err
}
