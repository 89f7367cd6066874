package stress

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
)

const (
	// maxLogBytes is how many bytes are kept of what a program writes beside its answer.
	maxLogBytes = 4096

	// pipeGrace is how long children that outlive a program may keep its output open.
	pipeGrace = 200 * time.Millisecond

	// filePoll is how often the size of an answer's file is looked at.
	filePoll = 20 * time.Millisecond
)

// Why a program is stopped. The text completes "the program ...".
var (
	errTooSlow       = errors.New("ran out of time")
	errTooMuchOutput = errors.New("wrote far too much")
)

// A program is the one under test.
type program struct {
	name, path string
	args       []string
	timeLimit  time.Duration
	stems      []string // the names, less .in and .out, that its files may have
	scratch    string   // the folder of those files; empty if it uses the standard streams
}

// An outcome is what came of one run.
type outcome struct {
	answer  string
	log     string // its standard error, and with files its standard output too
	problem string // completes "the program ..."; empty if it ended well
}

func newProgram(t Test) (*program, error) {
	p := &program{name: t.Command[0], args: slices.Clone(t.Command[1:]), timeLimit: t.TimeLimit}
	path, err := exec.LookPath(p.name)
	if err == nil {
		p.path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, p.cannotRun(err)
	}
	if t.Files {
		p.stems = t.Problem.stems()
		for i, arg := range p.args {
			p.args[i] = p.absoluteArg(arg)
		}
	}
	return p, nil
}

// cannotRun words a failure to start the program, with the likely slip where there is one.
func (p *program) cannotRun(err error) error {
	_, statErr := os.Stat(p.name)
	isFile := statErr == nil
	if source := SourceCodeError(p.name); isFile && source != nil {
		return source
	}
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot) {
		if isFile && filepath.Base(p.name) == p.name {
			return fmt.Errorf("cannot run %s: for the program in this folder, write .%c%[1]s", p.name, filepath.Separator)
		}
		return fmt.Errorf("cannot run %s: there is no such program", p.name)
	}
	if execErr, ok := errors.AsType[*exec.Error](err); ok {
		err = execErr.Err
	}
	return msg.Error("cannot run %s: %s", p.name, safefile.Reason(err))
}

// absoluteArg makes an argument that names a file, as in `python3 robots.py`, mean
// the same in the scratch folder. The contest's own names stay as they are.
func (p *program) absoluteArg(arg string) string {
	info, err := os.Stat(arg)
	isWord := filepath.Base(arg) == arg && arg != "." && arg != ".."
	stem := strings.TrimSuffix(strings.TrimSuffix(filepath.Clean(arg), ".in"), ".out")
	if err != nil || info.IsDir() && isWord || slices.Contains(p.stems, stem) {
		return arg
	}
	if path, err := filepath.Abs(arg); err == nil {
		return path
	}
	return arg
}

// run gives the program an input, and stops it once its answer passes maxBytes.
// Nothing that the program has started outlives the call.
func (p *program) run(ctx context.Context, input []byte, maxBytes int) (outcome, error) {
	if err := p.writeInputFiles(input); err != nil {
		return outcome{}, safefile.CannotWrite("in the scratch folder", err)
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	answer := &cappedWriter{room: maxBytes, overflow: func() { stop(errTooMuchOutput) }}
	log := &cappedWriter{room: maxLogBytes, overflow: func() {}}
	cmd := exec.CommandContext(running, p.path, p.args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = bytes.NewReader(input), answer, log, pipeGrace
	if p.scratch != "" {
		cmd.Dir, cmd.Stdin, cmd.Stdout = p.scratch, nil, log
		go p.watchFiles(running, int64(maxBytes), answer.overflow)
	}
	kill, err := startProcessGroup(cmd)
	if err != nil {
		return outcome{}, cmp.Or(ctx.Err(), p.cannotRun(err))
	}
	timer := time.AfterFunc(p.timeLimit, func() { stop(errTooSlow) })
	_ = cmd.Wait() // how it ended is in ProcessState
	timer.Stop()
	kill()

	wrote := p.scratch == "" || p.readAnswer(answer)
	got := outcome{answer: answer.kept.String(), log: log.kept.String()}
	switch cause := context.Cause(running); {
	case errors.Is(cause, errTooMuchOutput):
		got.problem = cause.Error()
	case errors.Is(cause, errTooSlow) && !cmd.ProcessState.Success():
		got.problem = fmt.Sprintf("%v (%v)", cause, p.timeLimit)
	case !cmd.ProcessState.Success():
		got.problem = fmt.Sprintf("crashed (%v)", cmd.ProcessState)
	case !wrote:
		got.problem = "did not write " + p.stems[0] + ".out"
	}
	return got, ctx.Err()
}

// writeInputFiles writes the input under each name, and takes the last answer away.
func (p *program) writeInputFiles(input []byte) error {
	for _, stem := range p.stems {
		name := filepath.Join(p.scratch, stem)
		if err := cmp.Or(os.RemoveAll(name+".out"), os.WriteFile(name+".in", input, 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// answerFile returns the file that the program has written, and its size, or "".
func (p *program) answerFile() (name string, size int64) {
	for _, stem := range p.stems {
		name := filepath.Join(p.scratch, stem+".out")
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
			return name, info.Size()
		}
	}
	return "", 0
}

// watchFiles keeps a program that writes without end from filling the disk.
func (p *program) watchFiles(running context.Context, maxBytes int64, overflow func()) {
	for tick := time.Tick(filePoll); running.Err() == nil; <-tick {
		if _, size := p.answerFile(); size > maxBytes {
			overflow()
		}
	}
}

func (p *program) readAnswer(answer *cappedWriter) bool {
	name, _ := p.answerFile()
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	_, err = io.Copy(answer, io.LimitReader(file, int64(answer.room)+1))
	return errors.Join(err, file.Close()) == nil
}

// A cappedWriter keeps the first bytes that it is given, and drops the rest.
type cappedWriter struct {
	kept     strings.Builder
	room     int
	overflow func()
}

func (c *cappedWriter) Write(data []byte) (int, error) {
	n := min(len(data), c.room)
	c.kept.Write(data[:n])
	if c.room -= n; n < len(data) {
		c.overflow()
	}
	return len(data), nil
}
