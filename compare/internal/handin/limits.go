package handin

import (
	"fmt"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/slice"
	"missile-command/internal/storage"
)

// Limits on the student's own code. A large hand-in has 90 files, 0.3 MiB and 50 classes.
const (
	mostSources   = 2000
	largestSource = 1 * storage.MiB
	mostCode      = 16 * storage.MiB
	mostScanned   = 64 * storage.MiB // with the folders that may be libraries
	mostClasses   = 2000
	mostFunctions = 20_000
	mostBases     = 50   // of one class, direct or not
	mostMembers   = 500  // of one class
	mostActions   = 3000 // calls, assignments and tests in one function
	longestName   = 300
)

var (
	errTooLarge    = fmt.Errorf("it is larger than %d MiB", largestSource/storage.MiB)
	errTooMuchCode = fmt.Errorf("libraries apart, it has more than %d C++ files, %d MiB of C++, "+
		"%d classes or %d functions: name only the game's folder",
		mostSources, mostCode/storage.MiB, mostClasses, mostFunctions)
)

// checkSize refuses a hand-in before any of it is parsed.
func checkSize(sources []Entry) error {
	var total int64
	for _, source := range sources {
		if source.Size <= largestSource {
			total += source.Size
		}
	}
	if len(sources) > mostSources || total > mostCode {
		return errTooMuchCode
	}
	return nil
}

// checkFile refuses a file that no person has written.
func checkFile(part *cpp.Program) error {
	for _, class := range part.Classes {
		if len(class.Fields)+len(class.Methods) > mostMembers || len(class.Name) > longestName {
			return fmt.Errorf("the class on line %d has more than %d members, or a name of more than %d letters",
				class.Line, mostMembers, longestName)
		}
	}
	for _, function := range part.Functions {
		operations := len(slice.Filter(function.Actions, func(action cpp.Action) bool {
			return action.Kind == cpp.Operation
		}))
		if len(function.Actions)-operations+len(function.Locals) > mostActions || operations > mostActions {
			return fmt.Errorf("the function on line %d has more than %d statements", function.Line, mostActions)
		}
	}
	return nil
}

func checkCount(parts []*cpp.Program) error {
	classes, functions := 0, 0
	for _, part := range parts {
		classes, functions = classes+len(part.Classes), functions+len(part.Functions)
	}
	if classes > mostClasses || functions > mostFunctions {
		return errTooMuchCode
	}
	return nil
}

func checkBases(program *cpp.Program) error {
	for _, class := range program.Classes {
		if len(class.Ancestors())-1+len(class.OutsideBases()) > mostBases {
			return fmt.Errorf("%s has more than %d bases", class.Name, mostBases)
		}
	}
	return nil
}
