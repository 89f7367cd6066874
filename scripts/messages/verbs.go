package main

import (
	"regexp"
	"strconv"
)

// verb matches one of package fmt's, with the number of its argument if it has one.
var verb = regexp.MustCompile(`%[-+#0]*\d*(?:\.\d+)?(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs returns the letter of each argument's verb, by the argument's number from 1, and whether any verb gives that number.
func verbs(text string) (letters map[int]string, numbered bool) {
	letters, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(text, -1) {
		if match[2] == "%" {
			continue
		}
		if number, err := strconv.Atoi(match[1]); err == nil {
			next, numbered = number, true
		}
		letters[next] = match[2]
		next++
	}
	return letters, numbered
}

// takes reports whether a text can be given so many arguments. One that is a plural's form may leave some out.
func takes(text string, count int, isForm bool) bool {
	letters, numbered := verbs(text)
	for number := range letters {
		if number < 1 || number > count {
			return false
		}
	}
	return len(letters) == count || numbered || isForm && len(letters) == 0
}
