package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/cmd/internal/learn"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/grade"
	"github.com/gridlang/gridlang/teach/handin"
)

// handIns is the machine's files under the names that a user types, which an fs.FS of package os would refuse.
// Its guard learns of each file that is opened.
type handIns struct{ guard *safefile.Guard }

func (h handIns) Open(name string) (fs.File, error) {
	h.guard.Reads(name)
	return os.Open(name)
}

func (handIns) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }
func (handIns) Stat(name string) (fs.FileInfo, error)      { return os.Stat(safefile.Absolute(name)) } // "." is nobody's name
func (handIns) Lstat(name string) (fs.FileInfo, error)     { return os.Lstat(name) }
func (handIns) ReadLink(name string) (string, error)       { return os.Readlink(name) }

// readExercise reads an exercise and checks it.
func readExercise(name string, options exercise.Options) (*exercise.Exercise, error) {
	source, err := readSource(name)
	if err != nil {
		return nil, err
	}
	e, err := exercise.Parse(source)
	if err != nil {
		return nil, err
	}
	return e, e.Check(options)
}

// readCourse reads the exercises in a folder, and checks them. It also returns the files that they lie in.
func readCourse(folder string, options exercise.Options) (c *course.Course, files []string, err error) {
	if c, err = learn.ReadCourse(folder); err != nil {
		return nil, nil, err
	}
	for _, l := range c.Lessons {
		files, err = append(files, l.Source().Name), errors.Join(err, l.Check(options))
	}
	return c, append(files, folder, filepath.Join(folder, course.SetFile)), err
}

// readExercises reads what is to be marked against, and returns the files that it lies in.
func (g *grading) readExercises() (c *course.Course, files []string, err error) {
	if g.exercises == "" {
		c, err = course.BuiltIn(g.course)
		return c, nil, err
	} else if isFolder(g.exercises) {
		return readCourse(g.exercises, g.options())
	}
	e, err := readExercise(g.exercises, g.options())
	name := strings.TrimSuffix(filepath.Base(g.exercises), filepath.Ext(g.exercises))
	return &course.Course{Lessons: []course.Lesson{{Exercise: e, Name: name}}}, []string{g.exercises}, err
}

// findClass finds whose work lies in the paths. The teacher's own files are passed over, and so is what an earlier run wrote.
func (g *grading) findClass(ctx context.Context, c *course.Course, own []string) (*handin.Class, error) {
	if !hasEnding(g.output, course.Extension) && g.sort.MayReplace(g.guard.Disk, g.output) == nil {
		own = append(own, g.output)
	}
	var excluded []fs.FileInfo
	for _, name := range own {
		if info, err := os.Stat(name); err == nil {
			excluded = append(excluded, info)
		}
	}
	holdsHandIns := false
	feedback, _ := os.Stat(g.feedback) // one that is not there holds nothing
	options := handin.Options{
		Files: handIns{&g.guard}, Course: c, Students: g.students, OneStudent: g.format == grade.Gradescope, ByFile: g.isByFile(),
		Exclude: func(info fs.FileInfo) bool {
			if os.SameFile(info, feedback) {
				_, err := os.Stat(filepath.Join(g.feedback, safefile.LedgerFile))
				entries, _ := os.ReadDir(g.feedback)
				holdsHandIns = err != nil && len(entries) > 0
				return true
			}
			return slices.ContainsFunc(excluded, func(other fs.FileInfo) bool { return os.SameFile(info, other) })
		},
	}
	if isFolder(g.exercises) {
		options.Folder = filepath.Base(safefile.Absolute(g.exercises))
	} else if g.exercises != "" {
		options.Folder = filepath.Base(filepath.Dir(safefile.Absolute(g.exercises)))
	}
	var paths []string
	for _, name := range g.paths {
		paths = append(paths, filepath.ToSlash(name))
	}
	class, err := handin.Find(ctx, paths, options)
	if doubt, ok := errors.AsType[*handin.Doubt](err); ok {
		return nil, explainDoubt(doubt)
	} else if err != nil {
		return nil, err
	}
	if holdsHandIns || slices.ContainsFunc(g.paths, func(name string) bool { return safefile.Same(g.feedback, name) }) {
		class.Close()
		return nil, usagef("--feedback needs a folder of its own, and %s may hold hand-ins", g.feedback)
	}
	return class, nil
}

// explainDoubt lists the readings of a doubtful layout, each with the flag that chooses it.
func explainDoubt(doubt *handin.Doubt) error {
	d := diag.Saying(diag.Span{}, doubt.Say()).WithDetail(doubt.Why)
	for _, r := range doubt.Layouts {
		d.WithDetail(msg.New("--students %s gives %s", quoteArgument(exercise.Clean(r.Pattern)), r.Say()))
	}
	return d.WithHint("run it again with the --students that names your class; {} stands for a student's name in a path")
}

// quoteArgument quotes text for a command line. Double quotes serve in every shell, unless
// the text holds something that a Unix shell would carry out between them.
func quoteArgument(text string) string {
	if strings.ContainsAny(text, "\"$`\\!") {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return `"` + text + `"`
}

// tellOf says how the class was read, and what was passed over.
func (g *grading) tellOf(class *handin.Class) {
	for _, layout := range class.Layouts {
		g.tell(layout)
	}
	n, listed := len(class.Ignored), exercise.CleanLines(msg.Verbatim(strings.Join(class.Ignored, "\n")))
	switch {
	case n > 0 && class.ByFile:
		g.report(diag.Warn(diag.Span{}, "%s", msg.Plural(n, "passed over %d file not ending in .grid", "passed over %d files not ending in .grid", n)).
			WithDetail(listed).WithHint("to mark such a file, name it as an argument of its own"))
	case n > 0:
		g.report(diag.Warn(diag.Span{}, "%s", msg.Plural(n, "passed over %d file that no student's name goes with", "passed over %d files that no student's name goes with", n)).
			WithDetail(listed))
	}
	fromPlatform := func(s *handin.Student) bool { return handin.FromPlatform(s.Name) }
	if class.ByFile && (len(class.Students) > 1 && slices.ContainsFunc(class.Students, fromPlatform) || slices.ContainsFunc(class.Ignored, isZip)) {
		g.report(diag.Warn(diag.Span{}, "this looks like a download from a learning platform, and this report has a row for each file").
			WithHint("for a row for each student, name the download's .zip, or a folder of exercises in place of the one"))
	}
}

// readRoster reads the sheet that --into names, and finds its column.
func (g *grading) readRoster() (roster *grade.Roster, column int, err error) {
	data, err := safefile.ReadBytes(&g.guard, g.into, grade.RosterLimit)
	if err != nil {
		return nil, 0, safefile.CannotRead(g.into, err)
	}
	if roster, err = grade.ReadRoster(g.into, data); err == nil {
		column, err = roster.Column(g.column)
	}
	return roster, column, err
}

// fill returns a roster with the totals in it, and lists whoever is left out.
func (g *grading) fill(book *grade.Gradebook, roster *grade.Roster, column int) ([]byte, error) {
	filled, err := book.Fill(roster, column)
	if err != nil {
		return nil, err
	}
	g.tell(msg.Plural(filled.Count, "%d total, out of %d, goes into the sheet", "%d totals, out of %d, go into the sheet", filled.Count, book.MaxTotal))
	if n := filled.Replaced; n > 0 {
		g.tell(msg.Plural(n, "%d of them takes the place of what the column held", "%d of them take the place of what the column held", n))
	}
	list := func(heading msg.Text, names []string) {
		if len(names) > 0 {
			g.report(diag.Warn(diag.Span{}, heading).WithDetail(msg.Verbatim(strings.Join(names, "\n"))))
		}
	}
	list("these were marked, but no row of the sheet is surely theirs", filled.NotInSheet)
	list("these rows stay as they were, since no work is surely theirs", filled.NoWork)
	list("these rows stay as they were, since nothing says which of the student's answers to mark", filled.Undecided)
	return filled.Data, nil
}
