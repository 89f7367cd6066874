// Package problem runs a script that is a contest problem of its author's own. It has
// fn generate(size), and fn answer(input) or fn check(input, output), or both.
package problem

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Part is one of the functions that make a script a problem.
type Part struct {
	name    string
	params  []string
	purpose string
}

// The parts.
var (
	Generate = Part{"generate", []string{"size"}, "gives an input as a string"}
	Answer   = Part{"answer", []string{"input"}, "gives the right output as a string"}
	Check    = Part{"check", []string{"input", "output"}, "fails, as by expect, if the output is wrong"}
)

func (p Part) String() string { return fmt.Sprintf("fn %s(%s)", p.name, strings.Join(p.params, ", ")) }

// Script is a problem whose top level has run.
type Script struct {
	Name    string
	session *interp.Session
}

// Load runs a script's top level.
func Load(ctx context.Context, source *diag.Source, config interp.Config) (*Script, error) {
	s := &Script{source.Name, interp.New(config)}
	return s, s.session.Run(ctx, source)
}

// Has reports whether the script has a function with the part's name.
func (s *Script) Has(part Part) bool { return s.session.Function(part.name) != nil }

// Needs returns an error unless the script has each part, in a form that can be called.
func (s *Script) Needs(parts ...Part) error {
	for _, part := range parts {
		var d *diag.Diagnostic
		if f := s.session.Function(part.name); f == nil {
			d = diag.New(diag.Span{}, "%s has no %v", s.Name, part)
		} else if count := len(part.params); !f.Takes(count) {
			d = diag.Saying(diag.Span{}, msg.Plural(count, "in %s, %s must take %d argument", "in %s, %s must take %d arguments", s.Name, part.name, count))
		} else {
			continue
		}
		return d.Hinting(msg.Verbatim(fmt.Sprintf("this command needs %v, which %s", part, part.purpose)))
	}
	return nil
}

func (s *Script) call(ctx context.Context, part Part, args ...interp.Argument) (interp.Result, error) {
	if err := s.Needs(part); err != nil {
		return interp.Result{}, err
	}
	return s.session.Function(part.name).Call(ctx, args...)
}

// isText reports whether a result can stand in a file as it prints.
func isText(result interp.Result) bool {
	return result.Type == "string" || result.Type == "int" || result.Board != nil
}

// Generate returns an input of a size, just as the script gives it.
func (s *Script) Generate(ctx context.Context, size int64) (string, error) {
	result, err := s.call(ctx, Generate, interp.Int(size))
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		d.WithDetail(msg.New("The size was %d.", size))
	} else if err == nil && !isText(result) {
		err = diag.New(diag.Span{}, "in %s, generate(%d) must give a string, but it gave %s", s.Name, size, result.Text).
			WithHint(`return the program's whole input, as in: return f"{n}\n{m}"`)
	}
	return result.Printed, err
}

// Answer returns the right output. The script gets the input as a file holds it, with its last line ended.
func (s *Script) Answer(ctx context.Context, input string) (string, error) {
	result, err := s.call(ctx, Answer, interp.String(Ended(input)))
	if err == nil && !isText(result) {
		err = diag.New(diag.Span{}, "in %s, answer must give a string, but it gave %s", s.Name, result.Text).
			WithHint(`return the whole output rather than print it, as in: return join(lines, "\n")`)
	}
	return Ended(result.Printed), err
}

// Check reports whether the script's check did not give false. Any error of that function is returned.
func (s *Script) Check(ctx context.Context, input, output string) (bool, error) {
	result, err := s.call(ctx, Check, interp.String(input), interp.String(output))
	return err == nil && (result.Type != "bool" || result.Printed != "false"), err
}

// Ended ends a text's last line, as programs that read by lines expect.
func Ended(text string) string { return strings.TrimSuffix(text, "\n") + "\n" }

// Size returns the size of one of a number of inputs, counted from 1, that grow evenly from 1 to the largest.
func Size(number, of int, largest int64) int64 {
	if of == 1 {
		return largest
	}
	return 1 + (largest-1)*int64(number-1)/int64(of-1)
}
