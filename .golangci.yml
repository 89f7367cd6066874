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
    nolintlint:
      require-explanation: true
      require-specific: true
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
