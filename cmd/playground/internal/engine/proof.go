package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/shipped"
	"github.com/gridlang/gridlang/runtime/render"
	builtin "github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// templates lists the small sound exercises to begin from.
func (e *Engine) templates(context.Context, none) (all []Title, _ error) {
	for _, t := range builtin.Templates {
		all = append(all, Title{t.Name, e.say(t.Title), e.say(t.Summary)})
	}
	return all, nil
}

// ExerciseRequest asks for a template under a title.
type ExerciseRequest struct {
	Template string   `json:"template"`
	Title    string   `json:"title"`
	Taken    []string `json:"taken"` // the names that the set's files have or had
}

func (e *Engine) newExercise(_ context.Context, r ExerciseRequest) (Script, error) {
	template, err := builtin.Template(r.Template, func(words string) string { return msg.Shipped(shipped.Key(words)).In(e.language) })
	if err != nil {
		return Script{}, err
	}
	stem := slug(r.Title, r.Template)
	name := stem + course.Extension
	for n := 2; slices.ContainsFunc(r.Taken, func(taken string) bool { return strings.EqualFold(taken, name) }); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, course.Extension)
	}
	title := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(r.Title)
	return Script{Name: name, Text: strings.Replace(template, "TITLE", title, 1)}, nil
}

// ProofRequest picks an exercise of a set by the name of its file.
type ProofRequest struct {
	Set  ExerciseSet `json:"set"`
	Name string      `json:"name"`
}

// Proof is what grid test would find of an exercise, with what its pupils would see.
type Proof struct {
	Title     string          `json:"title"`
	Soundness Soundness       `json:"soundness"`
	Problems  []Problem       `json:"problems"`
	Tests     []TestProof     `json:"tests"`
	Task      []Paragraph     `json:"task"`
	Given     *render.Drawing `json:"given,omitempty"`
}

// Soundness is "sound", or says why an exercise is not.
type Soundness string

func (Soundness) values() []string {
	return []string{"sound", "broken", "noModel", "modelFails", "starterPasses"}
}

// TestProof is how an exercise's own two answers did in one test.
type TestProof struct {
	Name        string `json:"name"`
	Worth       int64  `json:"worth"`
	Hidden      bool   `json:"hidden"`
	Model       bool   `json:"model"`
	Starter     bool   `json:"starter"`
	Explanation string `json:"explanation"` // of the model's failure
}

// proveExercise gives nil if it is stopped.
func (e *Engine) proveExercise(ctx context.Context, r ProofRequest) (*Proof, error) {
	script := Script{Name: r.Name, Text: r.Set.Files[r.Name]}
	proof := &Proof{Title: exercise.ReadOutline(script.Text).Title}
	err := proof.fill(ctx, script, exercise.Options{Files: folderOf(r.Set.Files), Language: e.language})
	if errors.Is(err, context.Canceled) {
		return nil, nil
	} else if err != nil {
		proof.Soundness, proof.Problems = "broken", problemsOf(err, e.language)
	}
	return proof, nil
}

func (p *Proof) fill(ctx context.Context, script Script, options exercise.Options) error {
	own, err := exercise.Parse(script.source())
	if err != nil {
		return err
	}
	p.Task = proseOf(ctx, own, options)(course.Lesson{Exercise: own}.FullTask().In(options.Language))
	if err := own.Check(options); err != nil {
		return err
	}
	given, err := own.Given(ctx, options)
	if err == nil && given.Board != nil {
		p.Given, err = smallSketch(ctx, given)
	}
	if p.Soundness = "noModel"; err != nil || own.Model() == "" {
		return err
	}
	marks, err := own.Prove(ctx, options)
	if err != nil {
		return err
	}
	p.Problems = problemsOf(marks.Model.Fault, options.Language)
	for i, test := range marks.Model.Tests {
		shown := TestProof{Name: test.Name, Worth: test.Worth, Hidden: test.Hidden, Model: test.Passed(), Starter: marks.Starter.Tests[i].Passed()}
		if !test.Passed() && marks.Model.Fault == nil {
			shown.Explanation = own.ExplainTest(test, style.Window{}).In(options.Language)
		}
		p.Tests = append(p.Tests, shown)
	}
	switch {
	case !marks.Model.AllPassed():
		p.Soundness = "modelFails"
	case marks.Starter.AllPassed():
		p.Soundness = "starterPasses"
	default:
		p.Soundness = "sound"
	}
	return nil
}
