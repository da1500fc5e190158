#!/bin/sh
# Usage: tidy.sh BUILD-FOLDER JOBS
# Runs clang-tidy on all of the C++. Most of its time goes to SFML's headers, so each program's sources
# are included in one file. The analyser looks into those only if the file has this name.
set -eu

command -v clang-tidy >/dev/null || PATH=$PATH:$(brew --prefix llvm)/bin # Homebrew keeps llvm off the PATH

game=$PWD/report/sfml
checker=$PWD/compare/internal
stand_in=$checker/standin
rm -rf "$1/tidy"

# Usage: unify NAME FOLDER FIND-TEST...
unify() {
	unified=$build/tidy/$1/UnifiedSource.cpp folder=$2
	shift 2
	mkdir -p "$(dirname "$unified")"
	find "$folder" -name '*.cpp' "$@" | sort | sed 's/.*/#include "&"/' >"$unified"
	echo "$unified"
}

build=$1
tidy() {
	xargs -P "$jobs" -I FILE clang-tidy --quiet --config-file="$config" --checks="$left_out" FILE -- -std=c++17 \
		-Xclang -analyzer-config -Xclang max-nodes=20000 "$@"
}
jobs=$2 config=$game/.clang-tidy left_out=
# shellcheck disable=SC2046 # the flags are several words
{
	unify game "$game" ! -name main.cpp
	find "$game" -name main.cpp
	for style in bare buttons guide keys starter; do
		unify $style "$checker/examine/testdata/$style"
	done
} | tidy -I"$game/include" -idirafter "$(g++ -print-file-name=include)" $(pkg-config --cflags sfml-graphics)

# The stand-in for SFML, in both of its forms.
config=$stand_in/sfml/.clang-tidy
for version in 2 3; do
	unify v$version "$stand_in/sfml" \( -path '*/common/source/*' -o -path "*/v$version/source/*" \) |
		tidy -DSFML_VERSION_MAJOR=$version -Wno-unknown-attributes \
			-I"$stand_in/sfml/v$version/include" -I"$stand_in/sfml/common/include" -I"$stand_in/runtime/include"
done

# The programs that prove the sandbox, but for faults.cpp, whose faults are its purpose. SFML takes plain arrays,
# and clang-tidy takes the base of an exception for one that is never thrown.
left_out=-modernize-avoid-c-arrays,-bugprone-throw-keyword-missing,-bugprone-exception-escape
find "$stand_in/testdata/conformance" "$checker/machine/testdata" -name '*.cpp' ! -name faults.cpp | tidy

# The runtime is what malloc and throw are made of, so it owns raw memory. Here it is read for this processor.
left_out=$left_out,-cppcoreguidelines-owning-memory
unify runtime "$stand_in/runtime" |
	tidy -std=c++20 -Wno-unknown-attributes -I"$stand_in/runtime/include" '-D__builtin_wasm_throw(...)=__builtin_trap()'

# Visual Studio's headers are C, with handles, strcpy and unused parameters. The lines that replace functions of
# WebAssembly's C library do not fit this system's.
left_out=$left_out,-modernize-deprecated-headers,-performance-no-int-to-ptr
left_out=$left_out,-readability-duplicate-include,-readability-named-parameter,-clang-analyzer-security.insecureAPI.strcpy
windows=$build/tidy/Windows.cpp
{
	grep -Ev ' asm\("| clock\(\);|Environment|pragma once' "$stand_in/windows/include/Prelude.hpp"
	find "$stand_in/windows/include" -name '*.h' -o -name Environment.hpp | sort | sed 's/.*/#include "&"/'
} >"$windows"
echo "$windows" | tidy -fms-extensions -Wno-unknown-attributes -DSFML_VERSION_MAJOR=2 -I"$stand_in/windows/include" \
	-I"$stand_in/sfml/v2/include" -I"$stand_in/sfml/common/include" -I"$stand_in/runtime/include"
