package main

import "golang.org/x/sys/windows"

// displayLanguages lists the languages in which the user has asked to see Windows.
func displayLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // without them, it is English
	return languages
}
