version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - unconvert
    - unparam
  settings:
    errcheck:
      # Nothing can be done about a failed write of a message to the user.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # Files are written through internal/safefile, which checks its own Close.
        - (*os.File).Close
        - (io.Closer).Close
        - (io.ReadCloser).Close
        # These cannot fail. Each returns the diagnostic that it has changed or recorded, for the next call in a chain.
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).Hinting
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).Reword
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).Suggesting
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).WithChange
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).WithDetail
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).WithFix
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).WithHint
        - (*github.com/gridlang/gridlang/lang/diag.Diagnostic).WithReplacement
        - (github.com/gridlang/gridlang/lang/internal/advice.Mistake).offer
        - (*github.com/gridlang/gridlang/lang/internal/parse.parser).abort
        - (*github.com/gridlang/gridlang/lang/internal/parse.parser).fail
        - (*github.com/gridlang/gridlang/lang/resolve.resolver).fail
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # Two more of those, which errcheck cannot be told of by name, since they are called without their package's.
      - linters: [errcheck]
        source: '^\s*(rewrite|reword)\('
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
