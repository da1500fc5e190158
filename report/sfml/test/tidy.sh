#!/bin/sh
# Usage: tidy.sh BUILD-FOLDER JOBS
# Runs clang-tidy on all of the C++. Most of its time goes to SFML's headers, so each program's sources
# are included in one file. The analyser looks into those only if the file has this name.
set -eu

command -v clang-tidy >/dev/null || PATH=$PATH:$(brew --prefix llvm)/bin # Homebrew keeps llvm off the PATH

game=$PWD/report/sfml
play=$PWD/compare/internal/play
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
# shellcheck disable=SC2046 # the flags are several words
{
	unify game "$game" ! -name main.cpp
	find "$game" -name main.cpp
	unify probe "$play/build/probe"
	for folder in "$play"/testdata/*; do
		unify "$(basename "$folder")" "$folder"
	done
} | xargs -P "$2" -I FILE clang-tidy --quiet --config-file="$game/.clang-tidy" FILE -- \
	-Xclang -analyzer-config -Xclang max-nodes=20000 \
	-std=c++17 -I"$game/include" -idirafter "$(g++ -print-file-name=include)" $(pkg-config --cflags sfml-graphics)
