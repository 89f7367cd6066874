package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/safefile"
)

// innerZipLimit bounds a zip within a zip, which has to be inflated into memory to be read.
var innerZipLimit = safefile.Limit{Bytes: 32 << 20, For: "a zip inside a zip"}

// unzip lists a zip as a folder. Its files can be read until release is called.
// A zip on disk is read in place; one inside another is inflated into memory.
func (n *node) unzip(maxFiles int) (folder *node, release func(), err error) {
	if n.member != nil && n.size > innerZipLimit.Bytes {
		return nil, nil, innerZipLimit
	}
	file, err := n.open()
	if err != nil {
		return nil, nil, err
	}
	release = func() { _ = file.Close() } // it was only read
	data, inPlace := file.(io.ReaderAt)
	if !inPlace {
		inflated := make([]byte, n.size)
		_, err = io.ReadFull(file, inflated)
		data = bytes.NewReader(inflated)
	}
	if err == nil {
		folder, err = readZip(data, n.size, maxFiles)
	}
	if err != nil {
		release()
		return nil, nil, err
	}
	folder.name = strings.TrimSuffix(n.name, path.Ext(n.name))
	return folder, release, nil
}

// cappedReader fails once more than so many bytes have been asked of it. It keeps
// package zip from reading a huge index into memory before its files can be counted.
type cappedReader struct {
	io.ReaderAt
	left int64
	err  error // to fail with; nil lifts the cap
}

func (r *cappedReader) ReadAt(p []byte, offset int64) (int, error) {
	if r.err != nil {
		if r.left -= int64(len(p)); r.left < 0 {
			return 0, r.err
		}
	}
	return r.ReaderAt.ReadAt(p, offset)
}

func readZip(data io.ReaderAt, size int64, maxFiles int) (*node, error) {
	tooMany := fmt.Errorf("it holds more than %d files", maxFiles)
	index := &cappedReader{data, int64(maxFiles) * indexBytesPerFile, tooMany}
	archive, err := zip.NewReader(index, size)
	index.err = nil
	switch {
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no name in it is ever used as a path
		return nil, err
	case len(archive.File) > maxFiles:
		return nil, tooMany
	}
	type place struct {
		parent *node
		name   string
	}
	root, folders := &node{isFolder: true}, map[place]*node{}
	for _, member := range archive.File {
		parts, isFolder := memberPath(member)
		if len(parts) == 0 {
			continue
		}
		parent, last := root, len(parts)-1
		for i, part := range parts {
			if isClutter(part) {
				break
			}
			if i == last && !isFolder {
				parent.children = append(parent.children, memberNode(part, member))
				break
			}
			folder := folders[place{parent, part}]
			if folder == nil {
				folder = &node{name: part, isFolder: true}
				folders[place{parent, part}], parent.children = folder, append(parent.children, folder)
			}
			if parent = folder; i == maxFolderDepth {
				folder.err = fmt.Errorf("it lies more than %d folders deep", maxFolderDepth)
				break
			}
		}
	}
	return root, nil
}

// memberPath splits a member's name, whichever system wrote it, and drops the parts that name no folder.
func memberPath(member *zip.File) (parts []string, isFolder bool) {
	name := member.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own encoding, in which every byte is a character
	}
	name = strings.ReplaceAll(norm.NFC.String(name), `\`, "/")
	parts = slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
	return parts, strings.HasSuffix(name, "/")
}

func memberNode(name string, member *zip.File) *node {
	const encrypted = 1
	n := &node{name: name, size: int64(min(member.UncompressedSize64, 1<<62)), modified: member.Modified, member: member}
	if member.Mode()&fs.ModeSymlink != 0 {
		n.err = errLink
	} else if member.Flags&encrypted != 0 {
		n.err = errors.New("it is locked with a password")
	}
	return n
}
