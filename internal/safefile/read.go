package safefile

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
)

// Files is somewhere that files are kept: the machine's disk, or a browser's memory.
type Files interface {
	Open(name string) (io.ReadCloser, error)
	// Write stores what fill writes, whole or not at all.
	Write(name string, fill func(io.Writer) error) error
}

// Limit is the most bytes that some sort of file may have.
type Limit struct {
	Bytes int64
	For   msg.Text // the sort of file, as in "a script"
}

func (l Limit) Error() string { return l.Say().String() }

// Say words the limit as the reason why a file is refused.
func (l Limit) Say() msg.Message {
	size := fmt.Sprintf("%d KiB", l.Bytes>>10)
	if l.Bytes%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", l.Bytes>>20)
	}
	return msg.New("it is past the limit of %s for %s", size, l.For)
}

// ReadBytes returns a file as it is. Its error is the bare cause, which may be the limit.
func ReadBytes(files Files, name string, limit Limit) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit.Bytes+1))
	if int64(len(data)) > limit.Bytes {
		return nil, limit
	}
	return data, err
}

// ReadText returns the text of a file, decoded as by text.NewReader. Its error
// is worded for the user; errors.Is finds the cause in it, which may be the limit.
func ReadText(files Files, name string, limit Limit) (string, error) {
	file, err := files.Open(name)
	if err != nil {
		return "", CannotRead(name, err)
	}
	defer file.Close()
	return ReadTextFrom(file, name, limit)
}

// ReadTextFrom is ReadText for what is open already, such as standard input or a member of an archive.
func ReadTextFrom(r io.Reader, name string, limit Limit) (string, error) {
	var decoded strings.Builder
	if file, ok := r.(fs.File); ok { // so that a large file is not copied as the text grows
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			decoded.Grow(int(min(info.Size(), limit.Bytes)))
		}
	}
	bounded := &io.LimitedReader{R: r, N: limit.Bytes + 1}
	_, err := io.Copy(&decoded, text.NewReader(bounded))
	if bounded.N == 0 {
		err = limit
	}
	if err != nil {
		return "", CannotRead(name, err)
	}
	return decoded.String(), nil
}
