// Command playground is the interpreter inside gridlang.html, where it runs as
// WebAssembly in a Worker. The page round it is in the folder web, and
// go run ./scripts/page builds the two into one file.
//
// Built for any other system, it prints what a page for a class carries, in JSON:
//
//	playground FOLDER TITLE
//
// The builder uses that, so it leaves out of a teacher's exercises just what the page does.
package main
