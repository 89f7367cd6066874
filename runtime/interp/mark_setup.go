package interp

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// SetUpExercise gives the session an exercise's worlds, provided functions and given board, so that
// a learner's script can simply be run. Files are those that the exercise may read.
func (s *Session) SetUpExercise(ctx context.Context, exercise *ast.File, files safefile.Files) error {
	header := cmp.Or(exercise.Header(), new(ast.Exercise))
	teacher := New(Config{Files: files, Seed: s.config.Seed, Language: s.config.Language, EnglishFiles: s.config.EnglishFiles})
	teacher.limits = s.sandbox(header).limits
	p, err := teacher.prepare(ctx, exercise, resolve.Options{Submitted: interfaceOf(exercise, nil)})
	if err != nil {
		return err
	}
	if s.declared.withheld = withheldBy(p.stmts); !hasSetup(header, p) {
		return nil
	}
	s.provide(header)
	return teacher.runSetup(ctx, header, p, s.module)
}

// DeclareExercise is SetUpExercise for a session that only analyses: it runs nothing,
// and lets a script name the exercise's worlds and count on its given board.
func (s *Session) DeclareExercise(ctx context.Context, exercise *ast.File, files safefile.Files) {
	header := cmp.Or(exercise.Header(), new(ast.Exercise))
	stmts := New(Config{Files: files}).splice(ctx, exercise).stmts
	s.declared = declaredSetup{
		worlds:   resolve.Worlds(stmts),
		withheld: withheldBy(stmts),
		hasBoard: header.Given != nil,
	}
	s.provide(header)
}

// declaredSetup is what an exercise would give a script before it runs.
type declaredSetup struct {
	worlds   []string
	withheld []string // the worlds of the library that it may not name
	hasBoard bool
	provided map[string]*ast.FuncDecl
}

// hasSetup reports whether an exercise has anything that a submission starts with.
func hasSetup(header *ast.Exercise, p *program) bool {
	return header.Given != nil || header.Provide != nil || len(resolve.Worlds(p.stmts)) > 0
}

// runSetup runs an exercise's top level and its given, and hands the worlds and the board to a learner's module.
func (s *Session) runSetup(ctx context.Context, header *ast.Exercise, p *program, learner *value.Module) error {
	if _, err := s.start(ctx, p); err != nil {
		return err
	}
	if learner.Worlds = slices.Clone(s.module.Worlds); header.Provide != nil {
		learner.Provider = s.module
	}
	if header.Given == nil {
		return nil
	}
	// The board must be the same in a handout, whose top level may draw fewer random numbers.
	s.module.Random.Seed(s.config.Seed, 0)
	block := &ast.Test{Name: &ast.String{At: header.Given.At}, Body: header.Given}
	if _, err := execute(run.New(ctx, s.host, s.limits), compile.Test(block, p.resolved), s.module); err != nil {
		return err
	}
	if s.Board() == nil {
		return fault.At(header.Given.Span(), fault.New("given leaves no board").WithHint("make one in it, as in given { grid nuts { L.# } }"))
	}
	copyBoard(learner, s.module)
	return nil
}
