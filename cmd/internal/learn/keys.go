package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
)

// press does what a key asks for.
func (s *watcher) press(ctx context.Context, key terminal.Code) error {
	if key == terminal.Resized || key == terminal.Resumed || key == terminal.Ctrl|'l' {
		s.clear()
		return nil
	}
	if key.IsCharacter() {
		key = terminal.Code(unicode.ToLower(rune(key)))
	}
	confirming := s.confirming
	s.notice, s.confirming = "", false
	switch {
	case confirming && key == 'y':
		report, err := s.reset(s.index)
		s.notice = report
		s.open(ctx, s.index)
		return err
	case confirming, s.move(key):
		return nil
	case s.view == listView && key == terminal.Enter:
		s.show(taskView)
		return s.moveTo(s.selected)
	case s.view == welcomeView && key == terminal.Enter:
		s.show(taskView)
		return nil
	}
	return s.command(ctx, key)
}

func (s *watcher) command(ctx context.Context, key terminal.Code) error {
	switch key {
	case 't', terminal.Escape:
		s.show(taskView)
	case 'c':
		s.seen = s.snapshot(s.index)
		s.startCheck(ctx, true)
	case 'h':
		return s.hint()
	case 'l':
		s.show(listView)
		s.selected = s.index
	case 'n', terminal.Enter:
		if s.record(s.index).Done {
			return s.skip()
		} else if key == 'n' {
			return msg.Error("this exercise has not passed yet; s skips it for now")
		}
	case 's':
		return s.skip()
	case 'b':
		return s.back()
	case 'r':
		s.confirming = true
		s.notice = s.term.Say("Start this exercise again? A copy of your file is kept.")
	case 'm':
		if s.hasModel() {
			s.show(modelView)
		}
	case 'p':
		s.play(ctx)
	case 'e':
		return s.edit()
	case '?':
		s.show(welcomeView)
	}
	return nil
}

func (s *watcher) hasModel() bool { return s.record(s.index).Done && s.Lessons[s.index].Model() != "" }

// hint shows the hints so far. Only asking again, while they are shown, gives another away.
func (s *watcher) hint() (err error) {
	if s.view == hintView || s.record(s.index).Hints == 0 {
		err = s.revealHint()
	}
	s.show(hintView)
	s.scroll = pastTheEnd
	return err
}

// pastTheEnd is more rows than any page has. Drawing brings a position back into range.
const pastTheEnd = 1 << 20

// move scrolls, or moves in the list, and reports whether the key was for that.
func (s *watcher) move(key terminal.Code) bool {
	_, height := s.term.Size()
	page, rows := max(1, height-frameRows-2), 0
	switch key {
	case terminal.Down, 'j':
		rows = 1
	case terminal.Up, 'k':
		rows = -1
	case terminal.PageDown, ' ':
		rows = page
	case terminal.PageUp:
		rows = -page
	case terminal.End:
		rows = pastTheEnd
	case terminal.Home:
		rows = -pastTheEnd
	default:
		return false
	}
	if s.view == listView {
		s.selected = max(0, min(s.selected+rows, len(s.Lessons)-1))
	} else {
		s.scroll += rows
	}
	return true
}

// play lends the terminal to the learner's script, and leaves what that drew in view until a key is pressed.
func (s *watcher) play(ctx context.Context) {
	s.clear()
	leave := s.term.Enter(terminal.Keys) // so that Ctrl-C can end a loop that never does
	err := s.run(ctx, s.index)
	leave()
	fmt.Fprint(s.term, diag.RenderIn(s.options.Language, err, s.term.Color())+"\n"+s.term.Paint(style.Dim, s.term.Say("Press a key to go back.")))
	_, _ = s.term.ReadKey(ctx) // the loop's own next read meets any error again
	s.clear()
}

// editor returns the learner's editor with its arguments, or nothing.
func editor() []string {
	setting := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))
	if _, err := exec.LookPath(setting); err == nil {
		return []string{setting} // its path may hold spaces
	}
	return strings.Fields(setting)
}

// edit lends the terminal to the learner's editor.
func (s *watcher) edit() error {
	words := editor()
	if len(words) == 0 {
		return msg.Error("set EDITOR to the name of your editor, and e opens the file in it")
	}
	cmd := exec.Command(words[0], append(words[1:], safefile.Absolute(s.path(s.index)))...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	s.clear()
	s.leave()
	defer s.takeTerminal()
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		return msg.Error("cannot start the editor %s", words[0])
	}
	return nil
}
