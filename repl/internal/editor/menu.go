package editor

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/ide"
)

const (
	menuRows = 6 // at most, so that the menu does not push a board out of the window
	menuGap  = 2
)

// menu is the choices that Tab found, shown under the entry.
type menu struct {
	choices  []ide.Choice
	start    int    // of the word that they replace
	typed    string // that word, before one was selected
	selected int    // -1 for none
}

// complete does Tab: it types as much as all the choices share, and shows them if there are several.
func (e *entry) complete() {
	start, choices := e.Language.Complete(e.text[:e.pos])
	// A file's name can hold anything.
	choices = slices.DeleteFunc(choices, func(c ide.Choice) bool { return printable(c.Text) != c.Text })
	switch len(choices) {
	case 0:
	case 1:
		e.replace(start, e.pos, choices[0].Text)
		e.addSuffix(choices[0])
	default:
		if shared := sharedStart(choices); len(shared) >= e.pos-start {
			e.replace(start, e.pos, shared)
		}
		e.menu = &menu{choices: choices, start: start, typed: e.text[start:e.pos], selected: -1}
	}
}

func (e *entry) addSuffix(choice ide.Choice) {
	if strings.HasPrefix(e.text[e.pos:], choice.Suffix) {
		e.pos += len(choice.Suffix)
	} else {
		e.insert(choice.Suffix)
	}
}

func sharedStart(choices []ide.Choice) string {
	shared := choices[0].Text
	for _, choice := range choices {
		for !strings.HasPrefix(choice.Text, shared) {
			_, size := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-size]
		}
	}
	return shared
}

// menuKey does a key while the menu is open, and reports whether that used it up.
// A key that means nothing to the menu closes it.
func (e *entry) menuKey(code terminal.Code) bool {
	m := e.menu
	if m == nil {
		return false
	}
	width, _ := e.t.Size()
	_, across := m.grid(width)
	chosen, count := m.selected >= 0, len(m.choices)
	switch {
	case code == terminal.Tab, chosen && code == terminal.Right, !chosen && code == terminal.Down:
		m.selected = (m.selected + 1) % count
	case code == terminal.BackTab, chosen && code == terminal.Left:
		m.selected = (max(m.selected, 0) + count - 1) % count
	case chosen && code == terminal.Down:
		m.selected = min(m.selected+across, count-1)
	case chosen && code == terminal.Up:
		m.selected = max(m.selected-across, 0)
	case chosen && code == terminal.Enter:
		e.addSuffix(m.choices[m.selected])
		e.menu = nil
		return true
	case code == terminal.Escape, code == ctrl|'g':
		e.replace(m.start, e.pos, m.typed)
		e.menu = nil
		return true
	default:
		e.menu = nil
		return false
	}
	e.replace(m.start, e.pos, m.choices[m.selected].Text)
	return true
}

// grid returns the width of the menu's columns, and how many there are.
func (m *menu) grid(width int) (column, across int) {
	for _, choice := range m.choices {
		column = max(column, columns(choice.Text)+menuGap)
	}
	column = min(column, width)
	return column, width / column
}

// rows draws the page of the menu that holds the selected choice, and a line of help.
func (m *menu) rows(t *terminal.Terminal, width, height int) []string {
	column, across := m.grid(width)
	perPage := across * max(1, min(menuRows, height-2))
	first := max(m.selected, 0) / perPage * perPage
	page := m.choices[first:min(first+perPage, len(m.choices))]

	rows := make([]string, (len(page)+across-1)/across)
	for i, choice := range page {
		text := style.Fit(choice.Text, column-menuGap)
		gap := strings.Repeat(" ", column-columns(text))
		if first+i == m.selected {
			text = t.Paint(style.Inverse, text)
		}
		rows[i/across] += text + gap
	}
	var help string
	if m.selected >= 0 {
		help = strings.TrimSpace(m.choices[m.selected].Usage + "   " + m.choices[m.selected].Help)
	}
	if more := len(m.choices) - first - len(page); help == "" && more > 0 {
		help = t.Say("and %d more: Tab goes through them", more)
	}
	if help != "" {
		rows = append(rows, t.Paint(style.Dim, style.Fit(help, width)))
	}
	return rows
}
