package engine

import (
	"context"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// Motion is a way to go on from a pause.
type Motion string

func (Motion) values() []string {
	return []string{"step", "next", "finish", "continue", "back", "quit"}
}

var motions = map[Motion]interp.Motion{
	"step": interp.Step, "next": interp.Next, "finish": interp.Finish, "continue": interp.Continue, "back": interp.Back,
}

// StepRequest moves the debugger.
type StepRequest struct {
	Motion      Motion       `json:"motion"`
	Breakpoints []Breakpoint `json:"breakpoints"`
}

// Breakpoint is a line of the script at which the run stops.
type Breakpoint struct {
	Line      int    `json:"line"`
	Condition string `json:"condition,omitempty"` // without one, it stops every time
}

// Pause is where the debugger stands.
type Pause struct {
	Place     *Place           `json:"place,omitempty"` // the next statement, or the one that failed; none at the end
	Failed    bool             `json:"failed"`
	CanGoBack bool             `json:"canGoBack"`
	Calls     []string         `json:"calls"` // the functions under way, the innermost first
	Displays  []event.Display  `json:"displays"`
	Variables []event.Variable `json:"variables"`
}

// debugging is a script in the debugger. The interpreter gives each piece of output and each
// frame only once, so they are kept: going back hides them, and going forward shows them again.
type debugging struct {
	*console.Debugging
	film       timeline // the stage's, up to the pause
	transcript []Entry
	isRewound  bool // the page shows less than the transcript, or more
	isMoving   bool
}

// record notes output that the run gives for the first time, which follows all that it gave before.
func (d *debugging) record(entry Entry, out *output) {
	if d.isRewound {
		out.clear()
		out.Entries, d.isRewound = append(out.Entries, d.transcript...), false
	}
	d.transcript = append(d.transcript, entry)
}

// rewind makes the output what the run had given by the pause.
func (d *debugging) rewind(out *output) {
	var standing []Entry
	printed, shown, isWhole := int(d.Pause.Printed), d.Pause.Shown, true
	for _, entry := range d.transcript {
		if entry.Kind == "board" {
			shown--
		} else if printed -= len(entry.Text); printed < 0 {
			entry.Text = entry.Text[:len(entry.Text)+printed]
		}
		if shown >= 0 && entry.Text != "" {
			standing = append(standing, entry)
		}
		if shown < 0 || printed < 0 {
			isWhole = false
			break
		}
	}
	if d.isRewound || !isWhole {
		out.clear()
		out.Entries, d.isRewound = standing, !isWhole
	}
}

func (e *Engine) startDebugging(ctx context.Context, r RunRequest) (Outcome, error) {
	started, err := e.console.OpenInDebugger(ctx, e.source)
	if err != nil {
		return e.outcomeOf(err), nil
	}
	e.debug = &debugging{Debugging: started}
	e.cutFilm()
	e.setBreakpoints(r.Breakpoints)
	e.output.report(started.ShowAtPauses(r.Displays))
	if r.Motion == "step" || started.AtBreakpoint(ctx) {
		return e.paused(), nil
	}
	return e.step(ctx, StepRequest{r.Motion, r.Breakpoints})
}

// cutFilm makes the timeline in view end on the pause.
func (s *stage) cutFilm() {
	at := s.debug.Pause
	s.debug.film = s.timeline.upTo(at.Shown + at.Filmed)
	s.debug.film.add(at.Frame, 0)
}

// setBreakpoints replaces the script's breakpoints. The page has had each condition read, so only an empty one gives none.
func (s *stage) setBreakpoints(all []Breakpoint) {
	for _, statement := range s.debug.Breakpoints() {
		if statement.Source == s.source {
			s.debug.SetBreakpoint(statement, false)
		}
	}
	for _, b := range all {
		if statement, ok := s.debug.StatementAt(s.source, b.Line); ok {
			condition, _ := console.Condition(b.Condition)
			s.debug.SetBreakpointIf(statement, condition)
		}
	}
}

// condition refuses a text that is no condition of a breakpoint.
func (e *Engine) condition(_ context.Context, typed string) (none, error) {
	if _, err := console.Condition(typed); err != nil {
		refusal := diag.From(err)
		refusal.Span = diag.Span{} // its line is none of the script's
		return none{}, refusal
	}
	return none{}, nil
}

// ask takes what is typed at a pause: break, display or print as the debugger has them, or else an expression to show.
func (s *stage) ask(ctx context.Context, input InputRequest) (entered Entered) {
	command, _, _ := strings.Cut(strings.TrimSpace(input.Text), " ")
	_, err := lang.Parse(&diag.Source{Text: input.Text})
	line := input.Text
	if isCode := err == nil; isCode || !slices.Contains([]string{"break", "display", "print"}, command) {
		line, command = "print "+line, "print"
	}
	s.setBreakpoints(input.Breakpoints)
	s.outcomeOf(s.debug.Do(ctx, line))
	if entered.Pause = s.paused().Pause; command == "break" {
		entered.Breakpoints = new(s.breakpoints())
	}
	return entered
}

func (s *stage) breakpoints() (all []Breakpoint) {
	for _, statement := range s.debug.Breakpoints() {
		if b := (Breakpoint{Line: s.lineOf(statement)}); b.Line > 0 {
			if condition := s.debug.Condition(statement); condition != nil {
				b.Condition = condition.Span().Text()
			}
			all = append(all, b)
		}
	}
	return all
}

func (e *Engine) step(ctx context.Context, r StepRequest) (Outcome, error) {
	d := e.debug
	if d == nil {
		return Outcome{}, msg.Error("no script is being stepped through")
	}
	if r.Motion != "quit" {
		if err := e.leaveGame(ctx); err != nil {
			return Outcome{}, err
		}
	}
	isOver := d.Pause.Reason == event.Ended || d.Pause.Reason == event.Failed
	if r.Motion == "quit" || isOver && r.Motion != "back" {
		return e.leaveDebugger(), nil
	}
	e.job, d.isMoving = ctx, true
	e.output.startJob(0) // the transcript keeps all of it
	e.setBreakpoints(r.Breakpoints)
	err := d.Go(ctx, motions[r.Motion])
	d.isMoving = false
	if err != nil {
		return Outcome{}, err
	}
	e.cutFilm()
	d.rewind(&e.output)
	if d.Pause.Reason == event.Failed {
		e.output.report(d.Pause.Err)
		d.isRewound = true // so that going back takes the error away
	}
	if d.Pause.Reason == event.Ended && r.Motion == "continue" {
		return e.leaveDebugger(), nil
	}
	return e.paused(), nil
}

// leaveDebugger ends the stepping. The variables and the timeline stay as the pause has them.
func (s *stage) leaveDebugger() Outcome {
	d := s.debug
	d.Leave()
	s.debug, s.timeline = nil, d.film
	switch d.Pause.Reason {
	case event.Failed:
		return Outcome{End: "failed", FailedAt: placeOf(d.Pause.Place)}
	case event.Ended:
		return Outcome{End: "finished"}
	default:
		return Outcome{End: "left"}
	}
}

func (s *stage) paused() Outcome {
	const mostCalls = 8
	at := s.debug.Pause
	pause := &Pause{Place: placeOf(at.Place), Failed: at.Reason == event.Failed, CanGoBack: at.Done > 0, Displays: at.Displays, Variables: at.Variables}
	for _, call := range at.Calls[:min(len(at.Calls), mostCalls)] {
		pause.Calls = append(pause.Calls, functionOf(call).In(s.output.language))
	}
	if more := at.Depth - len(pause.Calls); more > 0 {
		pause.Calls = append(pause.Calls, msg.New("%d more", more).In(s.output.language))
	}
	return Outcome{End: "paused", Pause: pause}
}
