package build

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/internal/cache"
	"missile-command/compare/internal/standin"
	"missile-command/compare/internal/toolchain"
)

// This file prepares our own C++, once for all games.

const preludeFile = "/prepared/Prelude.pch"

// part is one piece of our C++ that is compiled by itself.
type part struct {
	output  string
	sources []string // files, or folders of them, in the stand-in
	flags   []string
}

func libraryParts(version int) []part {
	object := []string{"-O2", "-emit-obj"}
	runtimeFlags := slices.Concat(targetFlags(), exceptionFlags(), object, []string{"-std=c++23"})
	flags := slices.Concat(targetFlags(), sfmlFlags(version), object, []string{"-std=c++17"})
	own := fmt.Sprintf("sfml/v%d/", version)
	parts := []part{
		{"sfml.o", []string{"sfml/common/source", own + "source"}, slices.Concat(flags, memoryCheckFlags())},
		{"runtime.o", []string{"runtime/source"}, runtimeFlags},
	}
	if version == 3 {
		throwingFlags := slices.Concat(flags, exceptionFlags())
		parts = append(parts, part{"throwing.o", []string{own + "throwing.cpp"}, throwingFlags})
	}
	return parts
}

func preludePart(dialect Dialect) part {
	// Instantiating the templates that the headers use now saves each game from doing it.
	flags := append(gameFlags(dialect), "-emit-pch", "-fno-pch-timestamp", "-fpch-instantiate-templates")
	return part{path.Base(preludeFile), []string{"windows/include/Prelude.hpp"}, flags}
}

// unpackStandIn returns our C++ as files of this machine, and a name that changes whenever they do.
func unpackStandIn(store *cache.Cache) (files toolchain.Files, version string, err error) {
	hash := sha256.New()
	err = fs.WalkDir(standin.Files, ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := standin.Files.ReadFile(name) // a folder has none
		fmt.Fprintln(hash, name, len(data), string(data))
		return err
	})
	version = fmt.Sprintf("%.6x", hash.Sum(nil))
	folder, errGet := store.Get(cache.Entry{
		Name: "stand-in-" + version,
		Task: "Unpacking the stand-in for SFML",
		Fill: func(folder string) error { return os.CopyFS(folder, standin.Files) },
	})
	if err := errors.Join(err, errGet); err != nil {
		return nil, "", err
	}
	files = toolchain.Files{}
	return files, version, files.AddFolder(standInRoot, folder)
}

// prepare returns the stand-in's files, with its objects and the precompiled header under /prepared.
func (b *Builder) prepare(ctx context.Context, dialect Dialect) (toolchain.Files, error) {
	files := maps.Clone(b.standIn)
	for _, entry := range []cache.Entry{
		b.compiled(ctx, fmt.Sprint("Compiling the stand-in for SFML ", dialect.SFML), libraryParts(dialect.SFML)),
		b.compiled(ctx, fmt.Sprint("Compiling the headers for ", dialect), []part{preludePart(dialect)}),
	} {
		folder, err := b.store.Get(entry)
		if err == nil {
			err = files.AddFolder(path.Dir(preludeFile), folder)
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (b *Builder) compiled(ctx context.Context, task string, parts []part) cache.Entry {
	return cache.Entry{
		Name: fmt.Sprintf("compiled-%.6x", sha256.Sum256(fmt.Append(nil, b.tools.Name(), b.standInVersion, parts))),
		Task: task,
		Fill: func(folder string) error {
			var group errgroup.Group
			group.SetLimit(runtime.NumCPU())
			for _, next := range parts {
				group.Go(func() error { return b.compilePart(ctx, next, folder) })
			}
			return group.Wait()
		},
	}
}

func (b *Builder) compilePart(ctx context.Context, next part, folder string) error {
	const limit = 5 * time.Minute
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(b.standIn)) {
		isWanted := func(source string) bool {
			source = path.Join(standInRoot, source)
			return name == source || strings.HasPrefix(name, source+"/") && path.Ext(name) == ".cpp"
		}
		if slices.ContainsFunc(next.sources, isWanted) {
			fmt.Fprintf(&text, "#include \"%s\"\n", name)
		}
	}
	// A precompiled header is used only if the file that it was made from is still there.
	source, files := next.output+".cpp", maps.Clone(b.standIn)
	inJob := path.Join(path.Dir(preludeFile), source)
	files[inJob] = filepath.Join(folder, source)
	if err := os.WriteFile(files[inJob], []byte(text.String()), 0o600); err != nil {
		return err
	}
	outcome, err := b.tools.Run(ctx, toolchain.Job{
		Tool: toolchain.Clang, Arguments: append(slices.Clone(next.flags), inJob),
		Files: files, Output: filepath.Join(folder, next.output), Limit: limit,
	})
	if err == nil && !outcome.Succeeded {
		err = fmt.Errorf("our own %s could not be compiled: %.1000s", next.output, outcome.Messages)
	}
	return err
}
