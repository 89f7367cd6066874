package builtin

import (
	"math"
	"strings"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// quantifier returns any, for true, or all, for false: one item of that truth decides.
func quantifier(deciding bool) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		found, err := hasTruth(&r.Account, args[0], deciding)
		return value.Bool(found == deciding), err
	}
}

// hasTruth reports whether some item counts as the given bool in a condition.
func hasTruth(a *value.Account, items value.Value, truth bool) (bool, error) {
	if stored := items.StoredItems(); len(stored) > 0 {
		for i, item := range stored {
			if item.Truth() == truth {
				return true, a.Work(int64(i))
			}
		}
		return false, a.Work(int64(len(stored)))
	}
	cursor, err := value.Iterate(a, items)
	for ; err == nil; err = a.Work(1) {
		if item, ok, err := cursor.Next(a); !ok || item.Truth() == truth {
			return ok, err
		}
	}
	return false, err
}

func index(r *run.Run, args []value.Value) (value.Value, error) {
	within, wanted := args[0], args[1]
	if err := checkSearch("index", within, wanted); err != nil {
		return within, err
	}
	at, found, err := value.Find(&r.Account, within, wanted)
	if err == nil && !found {
		err = fault.New("%s is not in %s", value.Brief(wanted), within.TheNoun()).WithHint("check first with `x in xs`")
	}
	if err == nil && at > math.MaxInt64 {
		err = value.Overflow()
	}
	return value.Int(int64(at)), err
}

func count(r *run.Run, args []value.Value) (value.Value, error) {
	within, wanted, total := args[0], args[1], 0
	err := checkSearch("count", within, wanted)
	switch {
	case err != nil:
	case within.Is(value.KindString):
		total = strings.Count(within.Str(), wanted.Str())
		err = r.Work(int64(len(within.Str()))*4/value.BytesPerStep + int64(total)/2)
	case within.Is(value.KindRange):
		var found bool
		if found, err = value.Contains(&r.Account, within, wanted); found {
			total = 1
		}
	default:
		total, err = value.CountEqual(&r.Account, within, wanted)
	}
	return value.Int(total), err
}

// checkSearch refuses the arguments of index or count, unless one can be looked for in the other.
func checkSearch(function string, within, wanted value.Value) (err error) {
	switch within.Kind() {
	case value.KindList, value.KindTuple, value.KindQueue, value.KindRange:
	case value.KindString:
		if !wanted.Is(value.KindString) {
			err = fault.New("%s can look only for a string in a string, not for %s", function, wanted.Noun()).
				WithHint("str(x) gives a value's text")
		}
	case value.KindMap:
		err = fault.New("%s needs a list, a tuple or a string, not a map", function).WithHint("keys(m) and values(m) give lists")
	case value.KindSet, value.KindHeap:
		err = fault.New("%s needs a list, a tuple or a string, not %s", function, within.Noun()).
			WithHint("`x in xs` says whether an item is there")
	default:
		err = vm.WrongType(function, "a list, a tuple or a string", within)
	}
	return err
}
