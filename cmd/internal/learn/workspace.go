package learn

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
)

// savedFolder is where reset keeps its copies, within the learner's folder.
const savedFolder = "saved"

// Workspace is a learner's folder, with the course that it is for.
type Workspace struct {
	folder   string
	lessons  []lesson
	options  exercise.Options
	progress progress
	isNew    bool // the course was begun just now
}

func (w *Workspace) path(index int) string {
	return filepath.Join(w.folder, w.lessons[index].name+extension)
}

func (w *Workspace) record(index int) record { return w.progress.Exercises[w.lessons[index].name] }

// current returns the index of the exercise that the learner is on.
func (w *Workspace) current() int {
	if i := slices.IndexFunc(w.lessons, func(l lesson) bool { return l.name == w.progress.Current }); i >= 0 {
		return i
	}
	first, _ := w.nextToDo(len(w.lessons) - 1)
	return first
}

// nextToDo returns the first exercise after index that is not done, going round
// from the last to the first. If there is none it returns index and false.
func (w *Workspace) nextToDo(index int) (int, bool) {
	for step := 1; step < len(w.lessons); step++ {
		if i := (index + step) % len(w.lessons); !w.record(i).Done {
			return i, true
		}
	}
	return index, false
}

func (w *Workspace) countDone() (done int) {
	for i := range w.lessons {
		if w.record(i).Done {
			done++
		}
	}
	return done
}

// refresh takes in what another grid learn has stored. If the file is gone or
// damaged, the progress in hand stands, and the next update restores it.
func (w *Workspace) refresh() error {
	stored, err := readProgress(w.folder)
	if err == nil {
		w.progress = stored
	} else if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errDamaged) {
		return nil
	}
	return err
}

// update changes one exercise's record, makes an exercise the current one, and stores both.
func (w *Workspace) update(index, current int, change func(*record)) error {
	if err := w.refresh(); err != nil {
		return err
	}
	r := w.record(index)
	change(&r)
	if name := w.lessons[index].name; r == (record{}) {
		delete(w.progress.Exercises, name)
	} else {
		w.progress.Exercises[name] = r
	}
	w.progress.Current = w.lessons[current].name
	return w.progress.write(w.folder)
}

func (w *Workspace) moveTo(index int) error { return w.update(index, index, func(*record) {}) }

func (w *Workspace) markDone(index, current int) error {
	return w.update(index, current, func(r *record) { r.Done, r.Skipped = true, false })
}

// revealHint shows one more of the current exercise's hints, if it has more.
func (w *Workspace) revealHint() error {
	index := w.current()
	return w.update(index, index, func(r *record) { r.Hints = min(max(r.Hints, 0)+1, len(w.lessons[index].Hints)) })
}

// skip moves on to the next exercise that is not done.
func (w *Workspace) skip() error {
	index := w.current()
	next, ok := w.nextToDo(index)
	if !ok {
		return errors.New("every other exercise is done")
	}
	return w.update(index, next, func(r *record) { r.Skipped = !r.Done })
}

func (w *Workspace) back() error {
	if w.current() == 0 {
		return errors.New("this is the first exercise")
	}
	return w.moveTo(w.current() - 1)
}

// reset puts the starter back in the current exercise's file, and says where the old text went.
func (w *Workspace) reset() (report string, err error) {
	index := w.current()
	name, starter := w.path(index), w.lessons[index].starterFile()
	report = "The starter is back."
	if _, err := os.Stat(name); !errors.Is(err, fs.ErrNotExist) && w.snapshot(index).text != starter {
		copyName, err := w.keepCopy(name)
		if err != nil {
			return "", err
		}
		report += " Your work is kept in " + copyName
	}
	if err := safefile.WriteBytes(name, 0o666, []byte(starter)); err != nil {
		return "", safefile.Cannot("write", name, err)
	}
	return report, w.update(index, index, func(r *record) { *r = record{} })
}

// keepCopy copies a file to the saved folder, under a name that is not yet taken.
func (w *Workspace) keepCopy(name string) (copyName string, err error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return "", safefile.Cannot("read", name, err)
	}
	folder, ext := filepath.Join(w.folder, savedFolder), filepath.Ext(name)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", safefile.Cannot("make the folder", folder, err)
	}
	for n := 1; ; n++ {
		copyName = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(filepath.Base(name), ext), n, ext))
		if err := createFile(copyName, data); err == nil {
			return copyName, nil
		} else if !errors.Is(err, fs.ErrExist) {
			return "", safefile.Cannot("write", copyName, err)
		}
	}
}

// snapshot is a learner's file at one moment. Saves are found by comparing
// snapshots, which works with every editor and on every file system.
type snapshot struct {
	text     string
	modified int64 // so that a save without a change is answered too
	err      string
}

func (w *Workspace) snapshot(index int) snapshot {
	source, err := exercise.ReadSubmission(w.path(index))
	if err != nil {
		return snapshot{err: err.Error()}
	}
	file := snapshot{text: source.Text}
	if info, err := os.Stat(w.path(index)); err == nil {
		file.modified = info.ModTime().UnixNano()
	}
	return file
}

// mark checks a file. It reads nothing that changes, so it may run beside other methods.
func (w *Workspace) mark(ctx context.Context, index int, file snapshot) (exercise.Result, error) {
	l := w.lessons[index]
	if err := l.Check(w.options); err != nil {
		return exercise.Result{}, err
	}
	if file.err != "" {
		return l.Refuse(errors.New(file.err)), nil
	}
	return l.Mark(ctx, &diag.Source{Name: w.path(index), Text: file.text}, w.options)
}
