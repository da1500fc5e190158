// What a game's surroundings are. Package machine has the other side.
#pragma once

#include "Import.hpp"

namespace host {

// A number that differs between experiments, so that no verdict rests on one sequence of rand.
HOST_IMPORT(system, seed) unsigned seed();

HOST_IMPORT(system, workingDirectory) void workingDirectory(char* path, unsigned size);

// Says whether the files that are opened from now on have their line ends translated.
HOST_IMPORT(system, useTextMode) void useTextMode(bool isText);

} // namespace host
