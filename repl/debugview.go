package repl

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/render"
)

// twoColumns is the narrowest window in which the source and the state stand side by side.
const twoColumns = 72

// rows draws the debugger: the source and the output, beside or above the board, the variables and the calls.
func (s *debugScreen) rows() []string {
	width, height := s.t.Size()
	width-- // a full row would make some terminals scroll
	footer := s.footer(width, height*3/5)
	room := max(4, height-1-len(footer))
	var body []string
	if width+1 >= twoColumns {
		left := width * 3 / 5
		body = style.Beside(s.codePanes(left, room), s.statePanes(width-left-2, room), left+2)
	} else {
		state := s.statePanes(width, room*2/3)
		body = append(s.codePanes(width, room-len(state)), state...)
	}
	return append(body, footer...)
}

// footer is what there is to say, and under it the keys.
func (s *debugScreen) footer(width, most int) []string {
	said := s.reply
	if said == nil && s.Pause.Reason == event.Failed && !s.running {
		said = s.errorRows(s.Pause.Err)
	}
	var rows []string
	for _, line := range said {
		rows = append(rows, style.Wrap(style.Truncate(line, width*most), width, 0)...)
	}
	keys := s.t.Say(keyHelp)
	if s.running {
		keys = s.t.Say("running; Ctrl-C pauses")
	} else if style.Width(keys) > width {
		keys = s.t.Say(shortKeyHelp)
	}
	if rows = rows[:min(len(rows), most)]; len(rows) == 0 {
		rows = []string{""} // so that a short reply moves nothing
	}
	return append(rows, style.Wrap(s.t.Paint(style.Dim, keys), width, 0)...)
}

// pane puts a title over rows, and cuts them to a width.
func (s *debugScreen) pane(title string, width int, rows []string) []string {
	title = style.Fit(title, width-2) + " "
	all := []string{s.t.Paint(style.Bold, title) + s.t.Paint(style.Dim, strings.Repeat("-", max(0, width-style.Width(title))))}
	for _, row := range rows {
		all = append(all, style.Truncate(row, width))
	}
	return all
}

func (s *debugScreen) codePanes(width, height int) []string {
	printed := s.Pause.Printed
	if s.running {
		printed = math.MaxInt64
	}
	var output []string
	if all := strings.TrimSuffix(s.output.upTo(printed, s.t.Language), "\n"); printed > 0 && all != "" && height >= 8 {
		lines := strings.Split(all[max(0, len(all)-4096):], "\n")
		for _, line := range lines[max(0, len(lines)-height/4):] {
			output = append(output, style.Fit(line, width))
		}
		output = s.pane(s.t.Say("output"), width, output)
	}
	title := s.Source().Name + ": " + s.status().In(s.t.Language)
	return append(s.pane(title, width, s.sourceRows(height-len(output)-1)), output...)
}

func (s *debugScreen) status() msg.Message {
	switch done := s.Pause.Done; s.Pause.Reason {
	case event.Ended:
		return msg.Plural(done, "ended after %d statement", "ended after %d statements", done)
	case event.Failed:
		return msg.New("failed; u goes back")
	case event.Breakpoint:
		return msg.New("breakpoint before statement %d", done+1)
	case event.Interrupted:
		return msg.New("interrupted before statement %d", done+1)
	default:
		return msg.New("before statement %d", done+1)
	}
}

// sourceRows returns the lines round the cursor. An arrow marks what runs next, a star each
// breakpoint, and a question mark one that has a condition.
func (s *debugScreen) sourceRows(height int) []string {
	source, place := s.Source(), s.Pause.Place
	code := Painted(source.Text, place, s.Pause.Reason == event.Failed, style.Painter(s.t.Color()))
	stops := map[int]string{}
	for _, statement := range s.Breakpoints() {
		if line, _ := statement.Position(); statement.Source == source {
			if stops[line] = "*"; s.Condition(statement) != nil {
				stops[line] = "?"
			}
		}
	}
	current := 0
	if place.Source != nil {
		current, _ = place.Position()
	}
	first := max(1, min(s.cursor-height/2, len(code)-height+1))
	var rows []string
	for line := first; line < first+height && line <= len(code); line++ {
		stop, arrow := " ", "  "
		number := s.t.Paint(style.Dim, fmt.Sprintf("%*d", len(fmt.Sprint(len(code))), line))
		if stops[line] != "" {
			stop = s.t.Paint(style.Bold.With(style.Red), stops[line])
		}
		if line == current {
			arrow = s.t.Paint(style.Bold.With(style.Green), "=>")
		} else if line == s.cursor && current != 0 {
			arrow = " :"
		}
		rows = append(rows, stop+number+arrow+" "+code[line-1])
	}
	return rows
}

// statePanes shares the height out: the calls take few rows, and the variables at least a quarter.
func (s *debugScreen) statePanes(width, height int) []string {
	var calls, board []string
	if stack := s.Stack(max(1, height/5-1)); len(stack) > 1 && height >= 16 {
		calls = s.pane(s.t.Say("calls"), width, stack)
	}
	var displays []string
	if s.Pause.Displays != nil {
		rows := s.valueRows(displayed(s.Pause.Displays))
		displays = s.pane(s.t.Say("display"), width, rows[:min(len(rows), max(1, height/3))])
		height -= len(displays)
	}
	frame, variables := s.Pause.Frame, s.Pause.Variables
	if s.shown.Board != nil {
		frame = s.shown
	}
	if room := height - len(calls) - 2 - min(len(variables), height/4); frame.Board != nil && room >= 4 {
		picture := render.Text(frame, render.TextStyle{Color: s.t.Color(), Width: width, Height: room})
		board = s.pane(s.t.Say("board"), width, strings.Split(strings.TrimSuffix(picture, "\n"), "\n"))
	}
	return slices.Concat(board, displays, s.pane(s.t.Say("variables"), width, s.variableRows(height-len(calls)-len(board)-1)), calls)
}

// displayed returns displays as if they were variables.
func displayed(displays []event.Display) (variables []event.Variable) {
	for _, d := range displays {
		if d.Failed {
			d.Text = "(" + d.Text + ")"
		}
		variables = append(variables, event.Variable{Name: d.Expression, Text: d.Text, Changed: d.Changed})
	}
	return variables
}

// variableRows lists the variables. If not all fit, those that changed come first.
func (s *debugScreen) variableRows(height int) []string {
	variables := slices.Clone(s.Pause.Variables)
	var more []string
	if height = max(height, 1); len(variables) > height {
		slices.SortStableFunc(variables, func(a, b event.Variable) int {
			return map[bool]int{true: 1}[b.Changed] - map[bool]int{true: 1}[a.Changed]
		})
		more = []string{s.t.Paint(style.Dim, "  "+s.t.Say("and %d more: v lists all", len(variables)-height+1))}
		variables = variables[:height-1]
	}
	return append(s.valueRows(variables), more...)
}

// valueRows marks the variables that changed with a star.
func (s *debugScreen) valueRows(variables []event.Variable) (rows []string) {
	nameWidth := 0
	for _, v := range variables {
		nameWidth = min(16, max(nameWidth, style.Width(v.Name)))
	}
	for _, v := range variables {
		row := style.Pad(v.Name, nameWidth) + "  " + style.Fit(v.Text, len(v.Text))
		if v.Changed {
			rows = append(rows, s.t.Paint(style.Bold.With(style.Yellow), "* "+row))
		} else {
			rows = append(rows, "  "+row)
		}
	}
	return rows
}
