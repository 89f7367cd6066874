package course

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
)

const (
	// ManifestFile, at the top of a zip, says that the zip is one learner's work, and whose.
	ManifestFile = "grid-work.json"

	// ScriptsFolder is the folder of an archive for scripts that answer no exercise.
	ScriptsFolder = "scripts"

	manifestVersion = 1
	maxArchiveFiles = 10_000
)

var archiveLimit = safefile.Limit{Bytes: 64 << 20, For: "a zip of work or of exercises"}

// Memory is the text of some files, by their paths, with slashes.
type Memory map[string]string

// Archive is all of one learner's work, to be handed in or taken to another computer.
type Archive struct {
	Manifest
	// Folders holds the files for each course, and perhaps ScriptsFolder. A built-in
	// course's folder has its name; once unpacked, grid learn goes on in it.
	Folders map[string]Memory
	// IsBare says that it was read without a ManifestFile. It is then nobody's, and
	// Folders has each folder that holds files, by its path.
	IsBare bool
}

// Manifest says whose work an archive is, and for which sets. All but Student may be
// missing. The times are those of the learner's own clock.
type Manifest struct {
	Student string               `json:"student"`
	Saved   time.Time            `json:"saved,omitzero"`
	Sets    map[string]SetRecord `json:"sets,omitempty"`   // by the folder that holds the answers
	Edited  map[string]time.Time `json:"edited,omitempty"` // by a file's path in the archive
}

// SetRecord names the set of exercises that a folder answers. A built-in course's ID is its name.
type SetRecord struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// storedManifest is what ManifestFile holds. The version rises only if an older grid would misread it.
type storedManifest struct {
	Version int `json:"version"`
	Manifest
}

// Pack returns the archive as a zip.
func (a Archive) Pack() ([]byte, error) {
	header, err := json.Marshal(storedManifest{manifestVersion, a.Manifest})
	if err != nil {
		return nil, err
	}
	files := map[string]string{ManifestFile: string(header) + "\n"}
	for folder, store := range a.Folders {
		for name, content := range store {
			member := folder + "/" + name
			if !fs.ValidPath(member) || strings.Contains(folder, "/") || strings.Contains(member, `\`) {
				return nil, msg.Error("%q cannot be the name of a file", member)
			}
			files[member] = content
		}
	}
	return Zip(files, "")
}

// Zip returns a zip of files, by their paths, with a comment that may be empty. The same files always give the same bytes.
func Zip(files map[string]string, comment string) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		const firstDay = 1<<5 | 1 // 1 January 1980; some programs refuse the date 0
		// Modified would add a second stamp, and there is no clock to read.
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, ModifiedDate: firstDay})
		if err == nil {
			_, err = io.WriteString(w, files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.SetComment(comment), archive.Close())
	return packed.Bytes(), err
}

// Unpack reads what Pack wrote, also after it was unzipped and zipped again.
func Unpack(data []byte) (Archive, error) {
	files, err := Unzip(data)
	if err != nil {
		return Archive{}, err
	}
	return ArchiveOf(files)
}

// Unzip returns the text of each file in a zip, by its path.
func Unzip(data []byte) (Memory, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, msg.Error("this is not a zip file, or it is damaged")
	}
	if len(zipped.File) > maxArchiveFiles {
		return nil, msg.Error("the zip holds more than %d files", maxArchiveFiles)
	}
	files := Memory{}
	room := uint64(archiveLimit.Bytes)
	for _, member := range zipped.File {
		// Windows may write backslashes, and names in a code page of its own.
		name := strings.ToValidUTF8(strings.ReplaceAll(member.Name, `\`, "/"), "_")
		if !fs.ValidPath(name) {
			continue
		}
		if member.UncompressedSize64 > room { // package zip holds a member to its stated size
			return nil, safefile.CannotRead(msg.New("the zip"), archiveLimit)
		}
		room -= member.UncompressedSize64
		file, err := member.Open() // it lies in memory, so there is nothing to close
		if err != nil {
			return nil, safefile.CannotRead(name, err)
		} else if files[name], err = safefile.ReadTextFrom(file, name, archiveLimit); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// ArchiveOf returns the archive among some unzipped files, in whichever folder it lies.
func ArchiveOf(files Memory) (a Archive, err error) {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		base := path.Base(name)
		return strings.HasPrefix(base, "._") || base == ".DS_Store" || strings.ContainsRune(files[name], 0)
	})
	top, manifests := "", 0
	for _, name := range names {
		if folder, base := path.Split(name); base == ManifestFile && path.Base(folder) != ScriptsFolder {
			top, manifests = folder, manifests+1
		}
	}
	if manifests > 1 {
		return Archive{}, msg.Error("it holds the work of %d learners, and not of one", manifests)
	} else if manifests == 1 {
		if a.Manifest, err = ParseManifest(files[top+ManifestFile]); err != nil {
			return Archive{}, err
		}
	}
	a.Folders, a.IsBare = map[string]Memory{}, manifests == 0
	for _, name := range names {
		rest, isInside := strings.CutPrefix(name, top)
		folder, file, inFolder := strings.Cut(rest, "/")
		if a.IsBare {
			folder, file = path.Dir(name), path.Base(name)
		} else if !isInside || !inFolder {
			continue
		}
		if a.Folders[folder] == nil {
			a.Folders[folder] = Memory{}
		}
		a.Folders[folder][file] = files[name]
	}
	return a, nil
}

// ManifestLimit bounds a ManifestFile.
var ManifestLimit = safefile.Limit{Bytes: 1 << 20, For: "a manifest"}

// ParseManifest reads what a ManifestFile holds.
func ParseManifest(content string) (Manifest, error) {
	var m storedManifest
	switch err := json.Unmarshal([]byte(content), &m); {
	case m.Version > manifestVersion:
		return Manifest{}, msg.Error("this archive was made by a newer grid; update grid to open it")
	case err != nil:
		return Manifest{}, msg.Error("%s is damaged", ManifestFile)
	}
	return m.Manifest, nil
}
