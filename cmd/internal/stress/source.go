package stress

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
)

// compilers has the usual command that builds the program sol from a source file, by the file's extension.
var compilers = map[string]string{
	".cpp": "g++ -O2 -o sol %s", ".cc": "g++ -O2 -o sol %s", ".cxx": "g++ -O2 -o sol %s", ".c": "gcc -O2 -o sol %s",
	".pas": "fpc -O2 -osol %s", ".rs": "rustc -O -o sol %s", ".go": "go build -o sol %s",
}

// interpreters has the usual program that runs a source file, by the file's extension.
var interpreters = map[string]string{".py": "python3", ".js": "node", ".java": "java", ".rb": "ruby", ".lua": "lua", ".grid": "grid run"}

// SourceCodeError returns the error for a program whose name shows it to be source code, and otherwise nil.
func SourceCodeError(name string) *diag.Diagnostic {
	extension := strings.ToLower(filepath.Ext(name))
	if compiler, ok := compilers[extension]; ok {
		return &diag.Diagnostic{
			Message: fmt.Sprintf("cannot run %s: it is source code, and needs compiling first", name),
			Hint:    fmt.Sprintf("compile it, as with "+compiler+", and then name the result: -- .%csol", name, filepath.Separator),
		}
	}
	if interpreter, ok := interpreters[extension]; ok {
		if runtime.GOOS == "windows" && interpreter == "python3" {
			interpreter = "py"
		}
		return &diag.Diagnostic{
			Message: fmt.Sprintf("cannot run %s: it is source code, and needs a program to run it", name),
			Hint:    fmt.Sprintf("write -- %s %s", interpreter, name),
		}
	}
	return nil
}
