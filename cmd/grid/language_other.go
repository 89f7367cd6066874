//go:build !windows

package main

// displayLanguages is empty: only Windows has a setting apart from the environment.
func displayLanguages() []string { return nil }
