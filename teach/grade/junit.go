package grade

import (
	"cmp"
	"fmt"
	"html"
	"strconv"
	"strings"
	"time"

	"github.com/gridlang/gridlang/teach/exercise"
)

// junitSuite is a submission as a test suite.
type junitSuite struct {
	Submission
	class    string // its Java class name
	maxScore int64
}

// junit returns suites as JUnit XML that keeps to Jenkins's junit-10.xsd. That
// schema has a file for a suite but none for a test case, which is where GitLab
// looks for it; withFiles adds it there. It does without encoding/xml, which
// builds its tables as the program starts.
func junit(title string, suites []junitSuite, withFiles bool) string {
	var out strings.Builder
	var tests, failures int
	var total time.Duration
	for _, suite := range suites {
		failed, took := suite.write(&out, withFiles)
		tests, failures, total = tests+len(suite.Tests), failures+failed, total+took
	}
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="%s" tests="%d" failures="%d" errors="0" time="%.3f">
%s</testsuites>
`, escapeXML(title), tests, failures, total.Seconds(), &out)
}

func (s junitSuite) write(out *strings.Builder, withFiles bool) (failures int, took time.Duration) {
	var body strings.Builder
	property := func(name, value string) {
		fmt.Fprintf(&body, "      <property name=\"%s\" value=\"%s\"/>\n", escapeXML(name), value)
	}
	body.WriteString("    <properties>\n")
	property("score", s.Score.String())
	property("max_score", strconv.FormatInt(s.maxScore, 10))
	for _, measure := range s.ownMeasures {
		property("measure: "+measure.Name, exercise.FormatFigure(measure.Value))
	}
	body.WriteString("    </properties>\n")

	name, file := escapeXML(s.Name), ""
	if withFiles {
		file = ` file="` + name + `"`
	}
	for i, test := range s.Tests {
		// The number keeps namesakes apart; GitLab would show only one of them.
		fmt.Fprintf(&body, `    <testcase classname="%s" name="%d. %s"%s time="%.3f"`,
			escapeXML(s.class), i+1, escapeXML(test.Name), file, test.duration.Seconds())
		if took += test.duration; test.Passed {
			body.WriteString("/>\n")
			continue
		}
		failures++
		fmt.Fprintf(&body, ">\n      <failure message=\"%s\">%s</failure>\n    </testcase>\n",
			escapeXML(test.Message), escapeXML(cmp.Or(test.Output, s.Error, test.Message)))
	}
	fmt.Fprintf(out, "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"0\" time=\"%.3f\" file=\"%[1]s\">\n%[5]s  </testsuite>\n",
		name, len(s.Tests), failures, took.Seconds(), &body)
	return failures, took
}

// classPart makes a name a part of a class's. Jenkins takes what follows the last dot for the class, so it may hold none.
func classPart(name string) string { return strings.ReplaceAll(name, ".", "_") }

// escapeXML also spells out the characters that XML cannot hold in any form.
func escapeXML(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = html.EscapeString(exercise.Clean(line))
	}
	return strings.Join(lines, "\n")
}
