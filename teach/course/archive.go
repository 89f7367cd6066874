package course

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
)

const (
	// ManifestFile, at the top of a zip, says that the zip is one learner's work, and whose.
	ManifestFile = "grid-work.json"

	// ScriptsFolder is the folder of an archive for scripts that answer no exercise.
	ScriptsFolder = "scripts"

	manifestVersion = 1
	maxArchiveFiles = 2000
)

var (
	archiveLimit  = safefile.Limit{Bytes: 64 << 20, For: "an archive of work"}
	manifestLimit = safefile.Limit{Bytes: 4 << 10, For: "a manifest"}
)

// Archive is all of one learner's work, to be handed in or taken to another computer.
type Archive struct {
	Student string
	// Folders holds a store for each course, and perhaps ScriptsFolder. A built-in
	// course's folder has its name; once unpacked, grid learn goes on in it.
	Folders map[string]Memory
}

type manifest struct {
	Version int    `json:"version"`
	Student string `json:"student"`
}

// Pack returns the archive as a zip.
func (a Archive) Pack() ([]byte, error) {
	header, err := json.Marshal(manifest{manifestVersion, a.Student})
	if err != nil {
		return nil, err
	}
	files := map[string]string{ManifestFile: string(header) + "\n"}
	for folder, store := range a.Folders {
		for name, text := range store {
			path := folder + "/" + name
			if !fs.ValidPath(path) || strings.Contains(folder, "/") || strings.Contains(path, `\`) {
				return nil, fmt.Errorf("%q cannot be the name of a file", path)
			}
			files[path] = text
		}
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		const firstDay = 1<<5 | 1 // 1 January 1980; some programs refuse the date 0
		//nolint:staticcheck // Modified would add a second stamp, and there is no clock to read
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, ModifiedDate: firstDay})
		if err == nil {
			_, err = io.WriteString(w, files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return packed.Bytes(), err
}

// Unpack reads what Pack wrote.
func Unpack(data []byte) (Archive, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Archive{}, errors.New("this is not a zip file, or it is damaged")
	}
	if len(archive.File) > maxArchiveFiles {
		return Archive{}, fmt.Errorf("the zip holds more than %d files", maxArchiveFiles)
	}
	a := Archive{Folders: map[string]Memory{}}
	manifest, err := archive.Open(ManifestFile)
	if err != nil {
		return Archive{}, errors.New("this zip is no archive of a learner's work: it has no " + ManifestFile)
	}
	defer func() { _ = manifest.Close() }() // it was only read
	if a.Student, err = ReadManifest(manifest); err != nil {
		return Archive{}, err
	}
	room := uint64(archiveLimit.Bytes)
	for _, member := range archive.File {
		folder, name, inFolder := strings.Cut(member.Name, "/")
		if !inFolder || !fs.ValidPath(member.Name) {
			continue
		}
		if member.UncompressedSize64 > room { // package zip holds a member to its stated size
			return Archive{}, safefile.Cannot("read", "the zip", archiveLimit)
		}
		room -= member.UncompressedSize64
		text, err := readText(archive, member.Name, member.Name, archiveLimit)
		if err != nil {
			return Archive{}, err
		}
		if a.Folders[folder] == nil {
			a.Folders[folder] = Memory{}
		}
		a.Folders[folder][name] = text
	}
	return a, nil
}

// ReadManifest returns the learner's name from an archive's ManifestFile.
func ReadManifest(file io.Reader) (student string, err error) {
	text, err := safefile.ReadTextFrom(file, ManifestFile, manifestLimit)
	if err != nil {
		return "", err
	}
	var m manifest
	switch err := json.Unmarshal([]byte(text), &m); {
	case m.Version > manifestVersion:
		return "", errors.New("this archive was made by a newer grid; update grid to open it")
	case err != nil:
		return "", errors.New(ManifestFile + " is damaged")
	}
	return m.Student, nil
}
