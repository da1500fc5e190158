package build

import (
	"fmt"
	"slices"
	"strings"
)

// The folders that the compiler sees, beside /usr.
const (
	handInRoot  = "/hand-in"
	standInRoot = "/stand-in"
)

// Dialect is the kind of C++ that a game is written in. Each version of SFML
// has a precompiled header for each standard.
type Dialect struct {
	SFML     int // 2 or 3
	Standard int // 14, 17, 20 or 23
	// Permissive is Visual Studio without /permissive-, which reads a template only when it is used.
	Permissive bool
}

func (d Dialect) String() string { return fmt.Sprintf("SFML %d and C++%d", d.SFML, d.Standard) }

func targetFlags() []string {
	return strings.Fields(`-triple wasm32-unknown-wasip1 -mrelocation-model static -mconstructor-aliases
		-fgnuc-version=4.2.1 -fno-threadsafe-statics -discard-value-names -disable-free -disable-llvm-verifier
		-resource-dir /usr -internal-isystem /usr/include/c++/v1 -internal-isystem /usr/include
		-internal-isystem /usr/include/wasm32-wasip1 -I ` + standInRoot + `/runtime/include
		-fno-caret-diagnostics -ferror-limit 5`)
}

func exceptionFlags() []string {
	return strings.Fields(`-fcxx-exceptions -fexceptions -exception-model=wasm -target-feature +exception-handling
		-target-feature +multivalue -target-feature +reference-types
		-mllvm -wasm-enable-eh -mllvm -wasm-use-legacy-eh=false`)
}

// memoryCheckFlags make each use of the heap call the runtime's AccessChecks.cpp.
func memoryCheckFlags() []string {
	return strings.Fields(`-fsanitize=kernel-address -fsanitize-recover=kernel-address
		-mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-stack=0 -mllvm -asan-globals=0
		-mllvm -asan-kernel-mem-intrinsic-prefix`)
}

func sfmlFlags(version int) []string {
	return []string{
		fmt.Sprint("-DSFML_VERSION_MAJOR=", version),
		"-isystem", fmt.Sprintf("%s/sfml/v%d/include", standInRoot, version),
		"-isystem", standInRoot + "/sfml/common/include",
	}
}

// gameFlags are for the student's code and its precompiled header. Variables start as zero, so that
// both compilers give the same game. Inline assembly is off, since it can read files.
func gameFlags(dialect Dialect) []string {
	const undefined = "array-bounds,shift-exponent,signed-integer-overflow"
	own := strings.Fields(fmt.Sprintf(`-std=c++%d -O0 -w -debug-info-kind=line-tables-only -dwarf-version=4
		-fsanitize=%[2]s -fsanitize-recover=%[2]s -fsanitize-minimal-runtime -ftrivial-auto-var-init=zero
		-fno-gnu-inline-asm -fno-strict-return -Wno-c++11-narrowing
		-fms-extensions -fms-compatibility -fms-compatibility-version=19.40 -Wno-address-of-temporary
		-Wno-register -Wno-dynamic-exception-spec -Wno-non-pod-varargs -Wno-reserved-user-defined-literal
		-Wno-invalid-token-paste -Wno-invalid-constexpr -Wno-missing-template-arg-list-after-template-kw
		-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
		-isystem %[3]s/windows/include`, dialect.Standard, undefined, standInRoot))
	return slices.Concat(targetFlags(), exceptionFlags(), memoryCheckFlags(), sfmlFlags(dialect.SFML), own)
}

// StackSize is Visual Studio's, and a part below it that catches null pointers.
const StackSize = 1<<20 + 64<<10

func linkFlags(objects []string) []string {
	const libraries = "/usr/lib/wasm32-wasip1/"
	flags := strings.Fields(fmt.Sprintf(`-m wasm32 --stack-first -z stack-size=%d --threads=1 --error-limit=5
		--export=callStack --export=shadow --export=__heap_base`, StackSize))
	// The runtime replaces these functions of the C and C++ libraries.
	for name := range strings.FieldsSeq(`rand srand clock system fopen stat pthread_create abort __assert_fail
		__cxa_pure_virtual __cxa_bad_cast __cxa_bad_typeid`) {
		flags = append(flags, "--wrap="+name)
	}
	return slices.Concat(flags, []string{libraries + "crt1-command.o"}, objects, []string{
		libraries + "libc++.a", libraries + "libc++abi.a",
		libraries + "libc-printscan-long-double.a", libraries + "libc.a",
		"/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
	})
}
