package contest

import (
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/robots"
)

func ignore(*diag.Diagnostic) {}

// ReadRobots is Robots.Cases without warnings.
func ReadRobots(file *diag.Source) ([]Case[robots.Board], error) { return Robots.Cases(file, ignore) }

// ReadNuts is Nuts.Cases without warnings.
func ReadNuts(file *diag.Source) ([]Case[nuts.Board], error) { return Nuts.Cases(file, ignore) }

// ReadPuzzle is Puzzle.Cases without warnings.
func ReadPuzzle(file *diag.Source) ([]Case[puzzle.Board], error) { return Puzzle.Cases(file, ignore) }

// LoadRobots is Robots.Load without warnings.
func LoadRobots(file *diag.Source) (robots.Board, error) { return Robots.Load(file, ignore) }

// LoadNuts is Nuts.Load without warnings.
func LoadNuts(file *diag.Source) (nuts.Board, error) { return Nuts.Load(file, ignore) }

// LoadPuzzle is Puzzle.Load without warnings.
func LoadPuzzle(file *diag.Source) (puzzle.Board, error) { return Puzzle.Load(file, ignore) }
