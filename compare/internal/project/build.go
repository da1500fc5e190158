package project

import (
	"context"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/instrument"
)

// Builder compiles a project, as a [build.Builder] does.
type Builder interface {
	Build(ctx context.Context, project build.Project) (*instrument.Game, error)
}

// Build compiles a hand-in. If it is refused, and the errors suggest that a guess of ours was wrong, it tries
// another. The error is a [*build.Error] if the code is wrong in Visual Studio too, and a [*GapError] if it is not.
func Build(
	ctx context.Context, builder Builder, archive *handin.Archive, own *handin.HandIn,
) (*instrument.Game, error) {
	var (
		verdict error
		last    build.Project
		refused *build.Error
	)
	for way, isGuess := (attempt{}), false; ; {
		described := describe(archive, own, way)
		if refused == nil || !reflect.DeepEqual(described.Project, last) {
			game, err := builder.Build(ctx, described.Project)
			if last = described.Project; !errors.As(err, &refused) {
				return game, err
			}
		}
		if !isGuess {
			verdict = explain(described.Project, refused)
		}
		next, isNextGuess := alternative(way, described, refused)
		if next == way || isGuess && isNextGuess {
			return nil, verdict
		}
		way, isGuess = next, isGuess || isNextGuess
	}
}

// These are the errors that each wrong guess gives.
var (
	missingSource = regexp.MustCompile(`^undefined symbol`)
	temporary     = regexp.MustCompile(`cannot bind to a temporary|^no matching (member )?function|` +
		`^no matching (constructor|conversion)|^no viable (constructor|overloaded)|^invalid operands`)
	otherSFML   = regexp.MustCompile(`sf::|'sf'`)
	olderCpp    = regexp.MustCompile(`is ambiguous|char8_t|'(concept|requires)'|in namespace 'std'`)
	newerCpp    = regexp.MustCompile(`in namespace 'std'|in 'std::|'(concept|requires|consteval|std::\w+)'`)
	otherSystem = regexp.MustCompile(`undeclared identifier|unknown type name|file not found`)
)

// alternative returns the attempt to make after one that was refused, or the same if none can help.
// A guess is an attempt whose own errors say less about the code than those before it.
func alternative(way attempt, described description, refused *build.Error) (next attempt, isGuess bool) {
	says := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(refused.Messages, func(message build.Message) bool {
			return pattern.MatchString(message.Text)
		})
	}
	switch next = way; {
	case says(missingSource) && described.hasUnlisted && !way.addsUnlisted:
		next.addsUnlisted, isGuess = true, true
	case says(temporary) && described.Permissive && !way.bindsTemporaries:
		next.bindsTemporaries = true
	case !described.isSFMLSure && way.sfml == 0 && says(otherSFML):
		next.sfml, isGuess = 2+3-described.SFML, true
	case way.standard == 0 && !described.isStandardSure && described.Standard > 14 && says(olderCpp):
		next.standard, isGuess = 14, true
	case way.standard == 0 && described.Standard < described.newerStandard && says(newerCpp):
		next.standard, isGuess = described.newerStandard, true
	case says(otherSystem) && described.asksForSystem && !way.isForLinux &&
		(!described.isStandardSure || Gaps(described.Project, refused) != nil):
		next.isForLinux, isGuess = true, true
	}
	return next, isGuess
}

// explain returns our gaps, or else the student's errors in their own words.
func explain(described build.Project, refused *build.Error) error {
	if names := Gaps(described, refused); names != nil {
		return &GapError{Names: names}
	}
	asWritten := strings.NewReplacer(ownSuffix, "", "[abi:own]", "", "exception_with_text", "exception")
	messages := slices.Clone(refused.Messages)
	for index, message := range messages {
		messages[index].Text = asWritten.Replace(message.Text)
	}
	return &build.Error{Messages: messages}
}
