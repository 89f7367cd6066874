package grade

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/handin"
)

// bookOf returns a gradebook in which the students have 1.5, 2.5 and so on.
func bookOf(students ...handin.Student) *Gradebook {
	b := &Gradebook{class: new(handin.Class)}
	for i, s := range students {
		b.class.Students = append(b.class.Students, &s)
		b.Students = append(b.Students, Row{Student: s.Name, ID: s.ID, Total: exercise.Score(150 + 100*i)})
	}
	return b
}

func TestTotalsGoToTheirOwnRows(t *testing.T) {
	type student = handin.Student
	moodle := func(name, id string) student { return student{Name: name, ID: id, Platform: handin.Moodle} }
	canvas := func(name, id string) student { return student{Name: name, ID: id, Platform: handin.Canvas} }
	for name, c := range map[string]struct {
		students    []student
		sheet, want string
	}{
		"Moodle's worksheet in German, with namesakes": {
			[]student{moodle("Ada L", "8"), moodle("Ada L", "7"), moodle("Ben", "99")},
			"\ufeffID,Name,X,\"Zuletzt geändert\"\r\nTeilnehmer/in7,\"Ada L\",,\"a\r\nb\"\r\nTeilnehmer/in8,\"Ada L\",\"3,00\",-\r\nTeilnehmer/in9,Ben,,-",
			"\ufeffID,Name,X,\"Zuletzt geändert\"\r\nTeilnehmer/in7,\"Ada L\",\"2,5\",\"a\r\nb\"\r\nTeilnehmer/in8,\"Ada L\",\"1,5\",-\r\nTeilnehmer/in9,Ben,,- [Ben (99)] [Ben]",
		},
		"blind marking": {
			[]student{moodle("Participant", "2"), moodle("Participant", "1")},
			"Identifier,Status,X\nParticipant 1,done,\nParticipant 2,done,\n", "Identifier,Status,X\nParticipant 1,done,2.5\nParticipant 2,done,1.5\n [] []",
		},
		"the worksheet of another assignment": {
			[]student{moodle("Ada L", "1")}, "Identifier,Full name,X\nParticipant 7,Ada L,\n", "Identifier,Full name,X\nParticipant 7,Ada L,1.5\n [] []",
		},
		"Moodle's gradebook, whose ID number is not the download's": {
			[]student{moodle("Ada Lovelace", "2"), moodle("Bit Ben", "1")},
			"Prenume;Nume;ID;X\nAda;Lovelace;1;-\nBen;Bit;2;-\nCy;Wu;3;-\n", "Prenume;Nume;ID;X\nAda;Lovelace;1;1.5\nBen;Bit;2;2.5\nCy;Wu;3;-\n [] [Cy Wu]",
		},
		"a school's own numbers, which happen to be Moodle's too": {
			[]student{moodle("Ada L", "2"), moodle("Ben", "1"), moodle("Dan", "3")},
			"Code,Name,X\nS1,Ada L,\nS2,Ben,\nS3,Cy,\n", "Code,Name,X\nS1,Ada L,1.5\nS2,Ben,2.5\nS3,Cy,\n [Dan (3)] [Cy]",
		},
		"a cedilla for a comma below": {
			[]student{{Name: "Ștefan Ioniţă"}}, "Name,X\nŞtefan Ioniță,\n", "Name,X\nŞtefan Ioniță,1.5\n [] []",
		},
		"Canvas's ids last, so a namesake is somebody else": {
			[]student{canvas("lovelaceada", "5"), canvas("", "2"), {Name: "Cy Wu"}, moodle("Dan", "1")},
			"Student,ID,Section,X\n\"Lovelace, Ada\",1,a,\n李明,2,a,\n\"Wu, Cy\",3,a,\n",
			"Student,ID,Section,X\n\"Lovelace, Ada\",1,a,\n李明,2,a,2.5\n\"Wu, Cy\",3,a,3.5\n [lovelaceada (5) Dan (1)] [Lovelace, Ada]",
		},
		"a name that two have, and a row that stops short": {
			[]student{{Name: "ada"}, {Name: "ben"}, {Name: "Ben", ID: "b.zip"}, {Name: "cy"}},
			"Name\tY\tX\nAda\nAda\nBen\nCy\n", "Name\tY\tX\nAda\nAda\nBen\nCy\t\t4.5\n [ada ben Ben (b.zip)] [Ada Ada Ben]",
		},
		"a surname is not a name where the others are whole": {
			[]student{{Name: "James"}, {Name: "Ada King"}},
			"First,Last,X\nBen,James,\nAda,King,\n", "First,Last,X\nBen,James,\nAda,King,2.5\n [James] [Ben James]",
		},
		"another class":     {[]student{{Name: "ada"}}, "Name,X\nBen,\n", "no row of s.csv has the id or the name of a student who was marked"},
		"another encoding":  {nil, "Name,X\nZo\xeb,\n", "cannot read s.csv: it is not UTF-8; take the platform's own export, or save it as CSV UTF-8"},
		"an unquoted comma": {nil, "Name,X\nKing, Ada,\n", "cannot read s.csv: line 2 has more cells than there are headings"},
		"an open quotation": {nil, "Name,X\n\"Ada,\nBen,\n", "cannot read s.csv: line 2 has a quotation mark out of place"},
		"two such columns":  {nil, "Name,X (1),X (2)\nAda,,\n", `s.csv has several columns called "X"`},
	} {
		var column int
		var filled Filled
		r, err := ReadRoster("s.csv", []byte(c.sheet))
		if err == nil {
			column, err = r.Column("X")
		}
		if err == nil {
			filled, err = bookOf(c.students...).Fill(r, column)
		}
		got := fmt.Sprintf("%s %v %v", filled.Data, filled.NotInSheet, filled.NoWork)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s gives\n%q, not\n%q", name, got, c.want)
		}
	}
}

func TestAnUndecidedTotalIsNotWritten(t *testing.T) {
	book := bookOf(handin.Student{Name: "ada"})
	book.Students[0].undecided = true
	r, err := ReadRoster("s.csv", []byte("Name,X\nAda,7\n"))
	if err != nil {
		t.Fatal(err)
	}
	if filled, err := book.Fill(r, 1); err != nil || !bytes.Equal(filled.Data, r.data) || len(filled.Undecided) != 1 {
		t.Errorf("got %+v, %v", filled, err)
	}
}

// FuzzRoster checks that a sheet which is filled in reads back with every other cell as it was.
func FuzzRoster(f *testing.F) {
	f.Add([]byte("\ufeffStudent,ID,Section,X\r\n\"L, \"\"Ada\"\"\",1,\"a\r\nb\",\"1,5\"\r\n\r\nBen,2\r"), uint8(3))
	f.Add([]byte("Identifier;Name;X\nParticipant 1;Ada;\nParticipant 2;Ben;"), uint8(2))
	book := bookOf(handin.Student{Name: "Ada", ID: "1", Platform: handin.Canvas}, handin.Student{Name: "ben"})
	f.Fuzz(func(t *testing.T, data []byte, n uint8) {
		before, err := ReadRoster("s.csv", data)
		if err != nil {
			return
		}
		column := int(n) % len(before.Headings)
		filled, err := book.Fill(before, column)
		if err != nil {
			return
		}
		after, err := ReadRoster("s.csv", filled.Data)
		if err != nil || !slices.Equal(after.Headings, before.Headings) || len(after.rows) != len(before.rows) {
			t.Fatalf("%q reads as %+v, %v", filled.Data, after, err)
		}
		for row := range before.rows {
			for i := range before.Headings {
				cell := after.cell(row, i)
				if cell != before.cell(row, i) && (i != column || !slices.Contains([]string{"1.5", "2.5", "1,5", "2,5"}, cell)) {
					t.Fatalf("row %d of %q has %q", row, filled.Data, cell)
				}
			}
		}
	})
}

func TestAWorkbookKeepsTextApartFromNumbers(t *testing.T) {
	data, err := sheet{texts("student", "total", "id"), slices.Concat(texts("=1+1 <Ș>"), numbers("3.36"), texts("007")), slices.Concat(texts("_x0041_"), numbers(""))}.workbook()
	if err != nil || !Reports.Holds(data) {
		t.Fatal("it is not known for a report: ", err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var found struct {
		Cells []struct {
			At     string `xml:"r,attr"`
			Text   string `xml:"is>t"`
			Number string `xml:"v"`
		} `xml:"sheetData>row>c"`
	}
	for _, part := range archive.File {
		if content, err := fs.ReadFile(archive, part.Name); err != nil || xml.Unmarshal(content, &found) != nil {
			t.Errorf("%s is not XML", part.Name)
		}
	}
	const want = "[{A1 student } {B1 total } {C1 id } {A2 =1+1 <Ș> } {B2  3.36} {C2 007 } {A3 _x005F_x0041_ }] Z AA ZZ AAA"
	if got := fmt.Sprintf("%v %s %s %s %s", found.Cells, columnName(25), columnName(26), columnName(701), columnName(702)); got != want {
		t.Errorf("got %s", got)
	}
}
