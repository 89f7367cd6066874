package builtin

import (
	"io"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

func printValues(r *run.Run, args []value.Value) (value.Value, error) {
	for i, arg := range args {
		text, err := value.Text(&r.Account, arg)
		if err == nil {
			err = r.Work(1 + int64(len(text.Str()))*4/value.BytesPerStep)
		}
		if err == nil && i > 0 {
			err = r.Host.Print(" ")
		}
		if err == nil {
			err = r.Host.Print(text.Str())
		}
		if err != nil {
			return arg, err
		}
	}
	return value.None(), r.Host.Print("\n")
}

var standardInput = msg.New("standard input")

func input(r *run.Run, _ []value.Value) (value.Value, error) {
	if err := r.RefuseInRule(msg.New("input")); err != nil || r.Module.Sandboxed {
		return value.None(), err
	}
	line, ok, err := r.Host.ReadLine(r.Context(), r.Expect)
	if !ok {
		return value.None(), err
	}
	return decoded(r, standardInput, line)
}

func read(r *run.Run, args []value.Value) (value.Value, error) {
	if len(args) == 1 {
		source, err := r.ReadFile(args[0])
		if err != nil {
			return args[0], err
		}
		return decoded(r, msg.Verbatim(source.Name), source.Text)
	}
	if err := r.RefuseInRule(msg.New("input")); err != nil || r.Module.Sandboxed {
		return value.String(""), err
	}
	rest, err := r.Host.ReadRest(r.Context(), r.Expect)
	if err != nil {
		return value.None(), err
	}
	return decoded(r, standardInput, rest)
}

// decoded returns text that was read from origin as a string.
func decoded(r *run.Run, origin msg.Message, text string) (value.Value, error) {
	if !utf8.ValidString(text) {
		return value.None(), fault.New("%s is not UTF-8 text", origin).WithHint("save it again with the encoding UTF-8")
	}
	return value.NewString(&r.Account, text)
}

func write(r *run.Run, args []value.Value) (value.Value, error) {
	path, err := r.PathToWrite(args[0])
	if err != nil {
		return args[0], err
	}
	if !args[1].Is(value.KindString) {
		return args[1], fault.New("write needs a string to write, not %s", args[1].Noun()).WithHint("str(x) gives a value's text")
	}
	if err := r.Scan(len(args[1].Str())); err != nil {
		return args[1], err
	}
	return value.None(), r.Host.WriteFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, args[1].Str())
		return err
	})
}

func fail(_ *run.Run, args []value.Value) (value.Value, error) {
	return args[0], scenario.Complaint(args[0])
}

// clock gives seconds. Where a run must be repeatable, they are counted work.
func clock(r *run.Run, _ []value.Value) (value.Value, error) {
	if err := r.RefuseInRule(msg.New("the clock")); err != nil {
		return value.None(), err
	}
	if now := r.Host.Config().Clock; now != nil {
		return value.Float(now().Seconds()), nil
	}
	return value.Float(float64(r.Steps()) / meter.UnitsPerSecond), nil
}
