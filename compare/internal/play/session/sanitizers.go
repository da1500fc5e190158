package session

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/internal/play/frames"
)

// SourceRoot stands for the top of the hand-in in the paths that the compiler and the sanitizers print.
const SourceRoot = "/hand-in/"

var (
	reportStart = regexp.MustCompile(`(?m)^(?:==\d+==ERROR: AddressSanitizer: (?:attempting )?([\w-]+)|(?:Direct|Indirect) leak of (\d+) byte\(s\) in (\d+) object)`)
	stackFrame  = regexp.MustCompile(`(?m)^ +#\d+ 0x\w+ .*$`)
	sourceLine  = regexp.MustCompile(regexp.QuoteMeta(SourceRoot) + `(.+?):(\d+)`)
	undefined   = regexp.MustCompile(`(?m)^(.*): runtime error: (.*)$`)
	// The frames between a new in the game and the allocator.
	allocator = regexp.MustCompile(`libsanitizer|libasan|/include/c\+\+/`)
	lastWords = regexp.MustCompile(`terminate called after throwing an instance of '(.*)'|Assertion '(.*)' failed`)
	addresses = regexp.MustCompile(` ?0x[0-9a-f]+`)
)

// explain puts the sanitizer's name for a fault in a student's words.
func explain(fault string) string {
	switch {
	case strings.Contains(fault, "use-after"):
		return "used an object after it was deleted or gone"
	case strings.Contains(fault, "buffer"):
		return "went outside an array or a vector"
	case fault == "double-free" || fault == "free":
		return "deleted something twice, or something that was not made with new"
	case fault == "stack-overflow":
		return "ran out of stack"
	case fault == "FPE":
		return "divided an integer by zero"
	case fault == "SEGV":
		return "used a null or broken pointer"
	default:
		return "was aborted"
	}
}

// readLogs finds the faults in the address sanitizer's log, and in what the game printed.
// A leak counts only if the student's own code made the object: the graphics driver has some too.
func readLogs(log, printed string, isOwn func(string) bool) frames.Ending {
	log += printed // after UBSan's first report, the other sanitizers print theirs too
	// The leak checker gives up under a debugger, and in some containers.
	ending := frames.Ending{Returned: true, Clean: !strings.Contains(log, "LeakSanitizer has encountered a fatal error"), SaidOver: frames.OverWords.MatchString(printed)}
	if strings.Contains(log, "rss limit exhausted") {
		ending.Stopped = fmt.Sprintf("it used more than %d MB of memory", mostMemoryMB)
	}
	var indirect []frames.Fault
	starts := append(reportStart.FindAllStringSubmatchIndex(log, -1), []int{len(log)})
	for index, start := range starts[:len(starts)-1] {
		report := log[start[0]:starts[index+1][0]]
		heading, stack := reportStart.FindStringSubmatch(report), stackFrame.FindAllString(report, -1)
		switch {
		case heading[1] != "":
			crash := ownLine(stack, isOwn)
			crash.What = explain(heading[1])
			if words := lastWords.FindStringSubmatch(printed); words != nil && heading[1] == "ABRT" {
				crash.What = "was aborted by an exception or a failed check (" + words[1] + words[2] + ")"
			}
			ending.Crashes, ending.Returned = append(ending.Crashes, crash), ending.Returned && !strings.Contains(report, "ABORTING")
		case heading[2] != "":
			stack = slices.DeleteFunc(stack, allocator.MatchString)
			if leak := ownLine(stack[:min(len(stack), 1)], isOwn); leak.File != "" {
				leak.What = fmt.Sprintf("%s bytes in %s object(s)", heading[2], heading[3])
				if strings.HasPrefix(report, "Indirect") {
					indirect = append(indirect, leak)
				} else {
					ending.Leaks = append(ending.Leaks, leak)
				}
			}
		}
	}
	if ending.Leaks == nil { // objects that hold each other in a ring have no direct leak
		ending.Leaks = indirect
	}
	for _, found := range undefined.FindAllStringSubmatch(log, -1) {
		if fault := ownLine(found[1:2], isOwn); fault.File != "" {
			fault.What = addresses.ReplaceAllString(found[2], "")
			ending.Undefined = append(ending.Undefined, fault)
		}
	}
	return ending
}

// ownLine returns the first place in a stack that is in the student's own code.
func ownLine(stack []string, isOwn func(string) bool) frames.Fault {
	for _, frame := range stack {
		if place := sourceLine.FindStringSubmatch(frame); place != nil && isOwn(path.Clean(place[1])) {
			line, _ := strconv.Atoi(place[2])
			return frames.Fault{File: path.Clean(place[1]), Line: line}
		}
	}
	return frames.Fault{}
}
