#!/bin/sh
# Usage: tidy.sh BUILD-FOLDER JOBS
# Runs clang-tidy on all of the C++. Most of its time goes to SFML's headers, so every source without
# a main is included in one file. The analyser looks into those only if the file has this name.
set -eu

sources=$PWD/report/sfml
unified=$1/UnifiedSource.cpp
find "$sources" -name '*.cpp' ! -name main.cpp | sort | sed 's/.*/#include "&"/' >"$unified"

# shellcheck disable=SC2046 # the flags are several words
{
	echo "$unified"
	find report/sfml -name main.cpp
} | xargs -P "$2" -I FILE clang-tidy --quiet --config-file="$sources/.clang-tidy" FILE -- \
	-Xclang -analyzer-config -Xclang max-nodes=20000 \
	-std=c++17 -I"$sources/include" $(pkg-config --cflags sfml-graphics)
