package handin

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/teach/course"
)

// search finds the students in a folder or a zip that holds a class, or one student's work.
// Where is its path, as the teacher knows it.
func (c *Class) search(root *node, where string) error {
	folder := root
	if root.isZip() {
		var release func()
		var err error
		if folder, release, err = root.unzip(maxDownloadFiles); err != nil {
			return err
		}
		c.releases = append(c.releases, release)
	}
	for c.isWrapper(folder) {
		folder = folder.entries()[0]
	}
	if c.isOneStudent(folder) {
		c.add(folder, label{platform: selfContained, student: cmp.Or(manifestName(folder), folder.name), id: where}, &node{isFolder: true, children: folder.children})
	} else {
		c.addEntries(folder)
	}
	return folder.err
}

// isWrapper reports whether a folder holds nothing but the folder of a class, as the zip of one does.
func (c *Class) isWrapper(folder *node) bool {
	entries := folder.entries()
	if len(entries) != 1 || !entries[0].isFolder || hasRecords(folder) || readLabel(entries[0].name).platform == moodle {
		return false
	}
	inner := entries[0]
	if c.countLabelled(inner) > 0 || c.isWrapper(inner) {
		return true
	}
	students := 0
	for _, entry := range inner.entries() {
		if _, named := c.matcher.byName(entry.name); named {
			return false
		} else if entry.isFolder || entry.isZip() || len(c.matcher.lessons) == 1 && isScript(entry.name) {
			students++
		}
	}
	return students > 1
}

// hasRecords reports whether grid learn or the playground made a folder.
func hasRecords(folder *node) bool {
	return folder.child(course.ProgressFile) != nil || folder.child(course.ManifestFile) != nil
}

// isOneStudent reports whether a folder holds answers, rather than students.
func (c *Class) isOneStudent(folder *node) bool {
	if hasRecords(folder) {
		return true
	}
	answers := 0
	for _, entry := range folder.entries() {
		_, named := c.matcher.byName(entry.name)
		switch {
		case named && !entry.isZip():
			answers++
		case entry.isFolder, entry.isZip(), readLabel(entry.name).platform != noPlatform,
			isScript(entry.name) && (len(c.matcher.lessons) == 1 || len(c.matcher.within(entry.name)) > 0):
			return false
		}
	}
	return answers > 0
}

// labels returns what a platform wrote in the name of each entry. Anybody might
// name a file in the way that Canvas does, so that is believed only if at least half are named so.
func (c *Class) labels(entries []*node) []label {
	labels, fromCanvas := make([]label, len(entries)), 0
	for i, entry := range entries {
		if _, named := c.matcher.byName(entry.name); !named {
			labels[i] = readLabel(entry.name)
		}
		if labels[i].platform == canvas {
			fromCanvas++
		}
	}
	for i := range labels {
		if labels[i].platform == canvas && 2*fromCanvas < len(entries) {
			labels[i] = label{}
		}
	}
	return labels
}

// countLabelled returns how many students a platform names in a folder, or in the one folder that it holds.
func (c *Class) countLabelled(folder *node) int {
	entries, students := folder.entries(), map[[2]string]bool{}
	for _, l := range c.labels(entries) {
		if l.platform != noPlatform {
			students[[2]string{l.student, l.id}] = true
		}
	}
	if len(students) == 0 && len(entries) == 1 && entries[0].isFolder {
		return c.countLabelled(entries[0])
	}
	return len(students)
}

// addEntries gives each entry of a class's folder to its student.
func (c *Class) addEntries(folder *node) {
	entries := folder.entries()
	for i, l := range c.labels(entries) {
		entry := entries[i]
		switch {
		case l.platform != noPlatform:
			own := *entry
			own.name = l.file
			if isClutter(l.file) {
				c.add(folder, l)
			} else {
				c.add(folder, l, &own)
			}
		case entry.isFolder || entry.isZip():
			c.addContainer(folder, entry, len(entries) == 1)
		case isPaperwork(entry.name):
			c.Ignored = append(c.Ignored, entry.name)
		default:
			name := c.matcher.studentIn(entry.name)
			if s := c.add(folder, label{student: cmp.Or(name, folder.name)}, entry); name == "" {
				s.notes = append(s.notes, "nothing says whose "+quote(entry.name)+" is")
			}
		}
	}
}

// addContainer adds a folder or a zip that is one student's, unless it proves to be a platform's download.
func (c *Class) addContainer(parent, entry *node, alone bool) {
	folder, name := entry, entry.name
	if entry.isZip() {
		name = strings.TrimSuffix(name, path.Ext(name))
		listed, release, err := entry.unzip(maxDownloadFiles)
		if err != nil { // reading the student's files will say what is wrong
			c.add(parent, label{student: name}, entry)
			return
		}
		defer release()
		folder = listed
	}
	if labelled := c.countLabelled(folder); labelled == 0 || labelled == 1 && !alone && !c.onlyMoodle(folder) {
		own := *entry
		if entry.isFolder {
			own.name = ""
		}
		l := label{student: name}
		if chosen := manifestName(folder); chosen != "" {
			l = label{platform: selfContained, student: chosen, id: entry.name}
		}
		c.add(parent, l, &own)
		return
	}
	err := errors.New("the downloads inside downloads are too large together; unpack the outer one")
	if entry.member != nil {
		c.held += entry.size
	}
	if c.held <= maxHeldBytes {
		err = c.search(entry, entry.name)
	}
	if err != nil {
		c.Problems = append(c.Problems, fmt.Errorf("cannot read %s: %s", quote(entry.name), reason(err)))
	}
}

// onlyMoodle reports whether Moodle named all that a folder holds, which no student does by chance.
func (c *Class) onlyMoodle(folder *node) bool {
	return !slices.ContainsFunc(c.labels(folder.entries()), func(l label) bool { return l.platform != moodle })
}

// isPaperwork reports whether a file that lies among a class's hand-ins is more likely the teacher's.
func isPaperwork(name string) bool {
	return slices.Contains([]string{".csv", ".xlsx", ".xls", ".ods", ".json", ".xml", ".html", ".md", ".yml"}, strings.ToLower(path.Ext(name)))
}

// manifestName returns the name that the learner gave an archive of the playground's, or "".
func manifestName(folder *node) string {
	manifest := folder.child(course.ManifestFile)
	if manifest == nil || manifest.isFolder {
		return ""
	}
	file, err := manifest.open()
	if err != nil {
		return ""
	}
	defer file.Close()
	record, _ := course.ReadManifest(file) // without it, the zip's own name serves
	return strings.TrimSpace(record.Student)
}
