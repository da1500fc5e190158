// Package test has no code. Its tests run the C++ version, built with the
// sanitizers, beside the Go one. They are skipped unless make test-sfml has
// built both and says where they are.
package test
