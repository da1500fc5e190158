#pragma once

// Declares a function that is written in Go, and that WebAssembly imports from there.
#define HOST_IMPORT(group, name) [[clang::import_module(#group), clang::import_name(#name)]]
