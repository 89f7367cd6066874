package builtin

import (
	"io"
	"unicode/utf8"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

func init() {
	define([]vm.Native{
		{Name: "print", Max: vm.Unlimited, Effect: vm.ReadOnly, Run: printValues},
		{Name: "input", Run: input},
		{Name: "read", Max: 1, Run: read},
		{Name: "write", Min: 2, Max: 2, Run: write},
		{Name: "fail", Min: 1, Max: 1, Run: fail},
		{Name: "clock", Run: clock},
	})
}

func printValues(m *vm.Machine, args []value.Value) (value.Value, error) {
	for i, arg := range args {
		text, err := value.Text(&m.Account, arg)
		if err == nil {
			err = m.Work(1 + int64(len(text.Str()))*4/value.BytesPerStep)
		}
		if err == nil && i > 0 {
			err = m.Host.Print(" ")
		}
		if err == nil {
			err = m.Host.Print(text.Str())
		}
		if err != nil {
			return arg, err
		}
	}
	return value.None(), m.Host.Print("\n")
}

func input(m *vm.Machine, _ []value.Value) (value.Value, error) {
	if err := m.RefuseInRule("input"); err != nil || m.Module.Rules.Sandboxed {
		return value.None(), err
	}
	line, ok, err := m.Host.ReadLine(m.Context(), m.Alloc)
	if !ok {
		return value.None(), err
	}
	return decoded(m, "standard input", line)
}

func read(m *vm.Machine, args []value.Value) (value.Value, error) {
	if len(args) == 1 {
		source, err := m.ReadFile(args[0])
		if err != nil {
			return args[0], err
		}
		return decoded(m, source.Name, source.Text)
	}
	if err := m.RefuseInRule("input"); err != nil || m.Module.Rules.Sandboxed {
		return value.String(""), err
	}
	rest, err := m.Host.ReadRest(m.Context(), m.Alloc)
	if err != nil {
		return value.None(), err
	}
	return decoded(m, "standard input", rest)
}

// decoded returns text that was read from origin as a string.
func decoded(m *vm.Machine, origin, text string) (value.Value, error) {
	if !utf8.ValidString(text) {
		return value.None(), fault.Hinted("save it again with the encoding UTF-8", "%s is not UTF-8 text", origin)
	}
	return value.NewString(&m.Account, text)
}

func write(m *vm.Machine, args []value.Value) (value.Value, error) {
	path, err := m.PathToWrite(args[0])
	if err != nil {
		return args[0], err
	}
	if !args[1].Is(value.KindString) {
		return args[1], fault.Hinted("str(x) gives a value's text", "write needs a string to write, not %s", args[1].Noun())
	}
	if err := m.Scan(len(args[1].Str())); err != nil {
		return args[1], err
	}
	return value.None(), m.Host.WriteFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, args[1].Str())
		return err
	})
}

func fail(_ *vm.Machine, args []value.Value) (value.Value, error) {
	return args[0], scenario.Complaint(args[0])
}

// clock gives seconds. Where a run must be repeatable, they are counted work.
func clock(m *vm.Machine, _ []value.Value) (value.Value, error) {
	if err := m.RefuseInRule("the clock"); err != nil {
		return value.None(), err
	}
	if now := m.Host.Config().Clock; now != nil {
		return value.Float(now().Seconds()), nil
	}
	return value.Float(float64(m.Steps()) / meter.UnitsPerSecond), nil
}
