package diagram

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	cppFolder = "report/sfml"
	// What Ctags found in the headers is stored, so that the tests need no Ctags.
	tagsFile = "report/diagrams/headers.tags"
)

// tag is a class or a member, as Universal Ctags writes it in JSON.
type tag struct {
	Name, Scope, Access, Inherits  string
	Typeref, Signature, Properties string
}

// fullName returns "Menu", "Menu::Item" or "Menu::draw".
func (t tag) fullName() string {
	return strings.TrimPrefix(t.Scope+"::"+t.Name, "::")
}

// headers returns the paths of the C++ headers, and a stamp that changes with them.
func headers(root string) (paths []string, stamp string, err error) {
	paths, err = filepath.Glob(filepath.Join(root, cppFolder, "include", "*.hpp"))
	var all []byte
	for _, path := range paths {
		text, errRead := os.ReadFile(path)
		all, err = append(all, text...), errors.Join(err, errRead)
	}
	return paths, Stamp(string(all)), err
}

// WriteTags runs Universal Ctags on the C++ headers, and stores what [Sources] needs.
func WriteTags(root string) error {
	paths, stamp, err := headers(root)
	if err != nil {
		return err
	}
	flags := []string{"--output-format=json", "--sort=no", "--kinds-c++=cspfm", "--fields=NsaiSt", "--fields-c++=+{properties}"}
	command := exec.Command("ctags", append(flags, paths...)...)
	command.Stderr = os.Stderr
	tags, err := command.Output()
	if err != nil {
		return fmt.Errorf("ctags: %w", err)
	}
	return os.WriteFile(filepath.Join(root, tagsFile), append(tags, stamp...), 0o644)
}

// loadTags returns the stored tags by their full names.
func loadTags(root string) (map[string]tag, error) {
	_, stamp, errHeaders := headers(root)
	stored, errStored := os.ReadFile(filepath.Join(root, tagsFile))
	if err := errors.Join(errHeaders, errStored); err != nil {
		return nil, err
	}
	lines, fresh := strings.CutSuffix(string(stored), stamp)
	if !fresh {
		return nil, errors.New("the C++ headers have changed: run make report")
	}
	tags := map[string]tag{}
	for line := range strings.Lines(lines) {
		var found tag
		if err := json.Unmarshal([]byte(line), &found); err != nil {
			return nil, fmt.Errorf("%s: %w", tagsFile, err)
		}
		tags[found.fullName()] = found
	}
	return tags, nil
}
