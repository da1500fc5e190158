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
tidy() { xargs -P "$jobs" -I FILE clang-tidy --quiet --config-file="$config" FILE -- -std=c++17 "$@"; }
jobs=$2 config=$game/.clang-tidy
# shellcheck disable=SC2046 # the flags are several words
{
	unify game "$game" ! -name main.cpp
	find "$game" -name main.cpp
	for style in bare buttons guide keys starter; do
		unify $style "$checker/examine/testdata/$style"
	done
} | tidy -Xclang -analyzer-config -Xclang max-nodes=20000 \
	-I"$game/include" -idirafter "$(g++ -print-file-name=include)" $(pkg-config --cflags sfml-graphics)

# The stand-in for SFML, in both of its forms, and the programs that prove it.
config=$stand_in/sfml/.clang-tidy
for version in 2 3; do
	unify v$version "$stand_in/sfml" \( -path '*/common/source/*' -o -path "*/v$version/source/*" \) |
		tidy -Xclang -analyzer-config -Xclang max-nodes=20000 -DSFML_VERSION_MAJOR=$version -Wno-unknown-attributes \
			-I"$stand_in/sfml/v$version/include" -I"$stand_in/sfml/common/include" -I"$stand_in/runtime/include"
done
