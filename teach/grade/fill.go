package grade

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/handin"
)

// Filled is a roster with the totals in it, and whoever is left out. Its names are clean.
type Filled struct {
	Data       []byte   `json:"data"`
	Count      int      `json:"count"`      // of the totals written
	Replaced   int      `json:"replaced"`   // how many of those take the place of something else
	NotInSheet []string `json:"notInSheet"` // the students for whom no row is surely theirs
	NoWork     []string `json:"noWork"`     // the rows that no student's work is surely for
	Undecided  []string `json:"undecided"`  // the students whose totals are not written, since they lack an answer that could not be chosen
}

// Fill writes each student's total into a column of a roster. A row is matched by the id that the platform
// gave, or else by name. A name or an id that two rows or two students share matches nobody.
func (b *Gradebook) Fill(r *Roster, column int) (Filled, error) {
	m := &matching{Roster: r, students: b.class.Students, rowOf: map[int]int{}}
	m.findIDs()
	m.matchIDs()
	names := m.matchNames()
	if m.platform != handin.NoPlatform && column == m.idColumn || column == names.first || column == names.last {
		return Filled{}, msg.Error("the column %q says who each student is, so the marks cannot go there", exercise.Clean(r.Headings[column]))
	} else if len(m.rowOf) == 0 {
		return Filled{}, msg.Error("no row of %s has the id or the name of a student who was marked", r.name)
	}
	var filled Filled
	scores, matched := map[int]exercise.Score{}, map[int]bool{}
	for i, student := range b.Students {
		if row, ok := m.rowOf[i]; !ok {
			filled.NotInSheet = append(filled.NotInSheet, student.Name())
		} else if matched[row] = true; student.undecided {
			filled.Undecided = append(filled.Undecided, student.Name())
		} else {
			scores[row] = student.Total
			old := strings.Replace(r.cell(row, column), ",", ".", 1)
			if mark, err := strconv.ParseFloat(old, 64); old != "" && old != "-" && (err != nil || mark != student.Total.Float()) {
				filled.Replaced++
			}
		}
	}
	for row := range r.rows {
		if name := names.of(r, row); !matched[row] && m.isStudent(row) && name != "" {
			filled.NoWork = append(filled.NoWork, label(name))
		}
	}
	filled.Data, filled.Count = r.with(column, scores), len(scores)
	return filled, nil
}

// matching pairs the students with a roster's rows.
type matching struct {
	*Roster
	students []*handin.Student
	platform handin.Platform // whose ids the roster has
	idColumn int
	rowOf    map[int]int // by the student's index
}

// findIDs finds Canvas's column of ids, by the headings that it has in every language, or that of
// Moodle's worksheet, whose every cell is that language's word for a participant with a number.
func (m *matching) findIDs() {
	if id := slices.Index(m.Headings, "ID"); id >= 0 && slices.Contains(m.Headings, "Section") {
		m.platform, m.idColumn = handin.Canvas, id
		return
	}
	word := func(row int) string { return strings.TrimRightFunc(m.cell(row, 0), unicode.IsDigit) }
	for row := range m.rows {
		if m.cell(row, 0) != "" && (word(row) == "" || word(row) != word(0) || word(row) == m.cell(row, 0)) {
			return
		}
	}
	m.platform = handin.Moodle
}

func (m *matching) id(row int) string {
	cell := m.cell(row, m.idColumn)
	return cell[len(strings.TrimRightFunc(cell, unicode.IsDigit)):]
}

// isStudent tells a student's row from those that Canvas puts under its headings, such as Points Possible.
func (m *matching) isStudent(row int) bool { return m.platform != handin.Canvas || m.id(row) != "" }

func (m *matching) matchIDs() {
	m.rowOf = m.pair(func(row int) []string { return []string{m.id(row)} }, func(s *handin.Student) []string {
		if s.Platform != m.platform || s.Platform == handin.NoPlatform {
			return nil
		}
		return append([]string{s.ID}, s.OtherIDs...)
	})
}

// naming is where a roster has its names: in one column, or in two side by side.
type naming struct{ first, last int }

func (n naming) of(r *Roster, row int) string {
	if n.first == n.last {
		return r.cell(row, n.first)
	}
	return strings.TrimSpace(r.cell(row, n.first) + " " + r.cell(row, n.last))
}

// keys returns a row's name in both orders, as "Lovelace, Ada" and "Ada Lovelace" are one.
func (n naming) keys(r *Roster, row int) []string {
	a, b, _ := strings.Cut(r.cell(row, n.first), ",")
	if n.first != n.last {
		a, b = r.cell(row, n.first), r.cell(row, n.last)
	}
	return []string{nameKey(a + b), nameKey(b + a)}
}

// commasBelow respells the letters that older Romanian keyboards and records give with a cedilla.
var commasBelow = strings.NewReplacer("ş", "ș", "ţ", "ț")

func nameKey(name string) string { return commasBelow.Replace(handin.Letters(name)) }

// matchNames matches the rest by name. The headings may be in any language, so
// the names are taken to stand where most of the class's do; it returns that place.
func (m *matching) matchNames() (best naming) {
	const mostColumns = 12 // the marks of a whole year come after those that name a student
	var bestPairs map[int]int
	if m.platform == handin.Moodle && len(m.rowOf) > 0 {
		best = naming{1, 1}
	}
	for _, width := range []int{1, 0} {
		for first := range min(len(m.Headings)-width, mostColumns) {
			n := naming{first, first + width}
			pairs := m.pair(func(row int) []string {
				if n.first != n.last && (m.cell(row, n.first) == "" || m.cell(row, n.last) == "") {
					return nil
				}
				return n.keys(m.Roster, row)
			}, func(s *handin.Student) []string { return []string{nameKey(s.Name)} })
			if len(pairs) > len(bestPairs) {
				best, bestPairs = n, pairs
			}
		}
	}
	if m.platform == handin.Moodle && contradicts(bestPairs, m.rowOf) {
		clear(m.rowOf) // the first column only looks like Moodle's, as a school's own S101 does
	}
	// A student whose id the sheet lacks is not the namesake in it. But Moodle's ids are all new in each assignment.
	idsHold := m.platform == handin.Canvas || len(m.rowOf) > 0
	taken := map[int]bool{}
	for _, row := range m.rowOf {
		taken[row] = true
	}
	for i, row := range bestPairs {
		if _, done := m.rowOf[i]; !done && !taken[row] && (!idsHold || m.students[i].Platform != m.platform) {
			m.rowOf[i] = row
		}
	}
	return best
}

// contradicts reports whether the names give another row than the ids more often than the same one.
func contradicts(byName, byID map[int]int) bool {
	balance := 0
	for i, row := range byID {
		if named, ok := byName[i]; ok && named != row {
			balance++
		} else if ok {
			balance--
		}
	}
	return balance > 0
}

// pair returns the row of each student whose keys lead to one row, which no other student's lead to.
func (m *matching) pair(rowKeys func(row int) []string, studentKeys func(*handin.Student) []string) map[int]int {
	rowsBy := map[string][]int{}
	for row := range m.rows {
		for _, key := range slices.Compact(rowKeys(row)) {
			if key != "" && m.isStudent(row) {
				rowsBy[key] = append(rowsBy[key], row)
			}
		}
	}
	found, claims := make([][]int, len(m.students)), map[int]int{}
	for i, s := range m.students {
		for _, key := range studentKeys(s) {
			found[i] = append(found[i], rowsBy[key]...)
		}
		for _, row := range found[i] {
			claims[row]++
		}
	}
	pairs := map[int]int{}
	for i, rows := range found {
		if len(rows) == 1 && claims[rows[0]] == 1 {
			pairs[i] = rows[0]
		}
	}
	return pairs
}
