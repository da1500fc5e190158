package toolchain

import (
	"archive/tar"
	"compress/gzip"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"missile-command/compare/internal/cache"
)

// The folder holds only a README until make has got the package.
//
//go:embed package
var embedded embed.FS

const (
	packageFile    = "package/clang.tgz"
	packageVersion = "22.0.0-git20695-13"
	compilerFile   = "package/gen/llvm.core.wasm"
	resourcesFile  = "package/gen/llvm-resources.tar"
)

// ErrNoPackage is the error of a program that was built with a bare go build.
var ErrNoPackage = errors.New("this copy of missile-compare was built without its compiler: " +
	"build it with make comparer")

// These parts of the package's resources are for other processors, or for C++ from before 2011.
var unneeded = regexp.MustCompile(`^(\./)?(share/|include/(c\+\+/v1/__cxx03/|\w+_wrappers/|` +
	`[^/]*(intrin|arm_|riscv|cuda|hip|hexagon|opencl|altivec)[^/]*$))`)

// readPackage calls use with one file of the package.
func readPackage(name string, use func(io.Reader) error) error {
	file, err := embedded.Open(packageFile)
	if err != nil {
		return ErrNoPackage
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if err != nil {
			return fmt.Errorf("the compiler's package has no %s: %w", name, err)
		} else if header.Name == name {
			return use(archive)
		}
	}
}

// resources is the headers and libraries of C and C++, which both compilers use.
func resources() cache.Entry {
	return cache.Entry{
		Name: "library-" + packageVersion,
		Task: "Unpacking the C++ library",
		Fill: func(folder string) error {
			return readPackage(resourcesFile, func(archive io.Reader) error { return unpack(archive, folder) })
		},
	}
}

func unpack(archive io.Reader, folder string) error {
	for files := tar.NewReader(archive); ; {
		header, err := files.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case header.Typeflag != tar.TypeReg || unneeded.MatchString(header.Name):
			continue
		}
		if err := copyTo(filepath.Join(folder, header.Name), files); err != nil {
			return err
		}
	}
}

func copyTo(name string, contents io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, contents)
	return errors.Join(err, file.Close())
}
