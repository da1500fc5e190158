// Package play builds a student's game, and lets the pilot play it in the sandbox.
//
//	project ─> build ─> machine ─> pilot ─> recording
package play

import (
	"context"
	"fmt"
	"time"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/cache"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/pilot"
	"missile-command/compare/internal/project"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/roles"
)

// The limits on a game's work stop it long before this, also on a slow and busy machine.
const longestPlay = 30 * time.Minute

// Player is safe for concurrent use.
type Player struct {
	builder     *build.Builder
	unavailable error // why nothing can be played on this machine
}

// NewPlayer prepares for playing. If this machine cannot, [Player.Record] will say so.
func NewPlayer(ctx context.Context, progress cache.Progress) *Player {
	builder, err := build.New(ctx, progress)
	return &Player{builder, err}
}

// With returns a player that uses a builder which the caller closes.
func With(builder *build.Builder) *Player { return &Player{builder: builder} }

// Close leaves nothing running, and no files.
func (p *Player) Close() {
	if p.builder != nil {
		p.builder.Close()
	}
}

// Subject is a hand-in that has been read.
type Subject struct {
	Archive *handin.Archive
	HandIn  *handin.HandIn
	Code    reading.Code
	Start   pilot.Way // or nil, to search for it
}

// Record builds and plays a game. If the code is refused, the error is a [*build.Error] or a [*project.GapError].
func (p *Player) Record(ctx context.Context, subject Subject) (*recording.Trials, error) {
	if p.unavailable != nil {
		return nil, p.unavailable
	}
	setup, err := project.Setup(subject.Archive, subject.HandIn)
	if err != nil {
		return nil, err
	}
	game, err := project.Build(ctx, p.builder, subject.Archive, subject.HandIn)
	if err != nil {
		return nil, err
	}
	tooLong := fmt.Errorf("playing took more than %.0f minutes", longestPlay.Minutes())
	ctx, cancel := context.WithTimeoutCause(ctx, longestPlay, tooLong)
	defer cancel()
	plan := pilot.Plan{
		Setup: setup, Kinds: kinds(subject.Code.Roles), Inputs: inputs(subject.Code), Start: subject.Start,
	}
	if plan.Program, err = machine.Load(ctx, game, traced(subject.Code, plan.Kinds)); err != nil {
		return nil, err
	}
	defer plan.Program.Close()
	return pilot.Play(ctx, plan)
}

// kinds says what the objects of each class are. Unless both kinds of projectile have a class, their motion must tell.
func kinds(classes roles.Classes) map[string]recording.Kind {
	byName := map[string]recording.Kind{}
	mark := func(role roles.Role, kind recording.Kind) {
		if base := classes.Of(role); base != nil {
			for _, class := range base.Descendants() {
				if class == base || !classes.Has(class) {
					byName[class.Name] = kind
				}
			}
		}
	}
	if classes.Of(roles.Missile) == nil || classes.Of(roles.Meteorite) == nil {
		for _, role := range []roles.Role{roles.Projectile, roles.Missile, roles.Meteorite} {
			mark(role, recording.Projectile)
		}
	} else {
		if base := classes.Of(roles.Projectile); base != nil {
			byName[base.Name] = recording.Projectile // it draws them if nothing is virtual
		}
		mark(roles.Missile, recording.Missile)
		mark(roles.Meteorite, recording.Meteorite)
	}
	mark(roles.Tower, recording.Tower)
	if explosion := classes.Of(roles.Explosion); explosion != nil {
		byName[explosion.Name] = recording.Other // so that one which a missile owns is not taken for the missile
	}
	return byName
}

// traced returns the classes that have a kind, with their bases.
func traced(code reading.Code, kinds map[string]recording.Kind) machine.Classes {
	classes := machine.Classes{}
	for _, class := range code.Classes {
		if _, hasKind := kinds[class.Name]; hasKind {
			classes[class.Name] = nil
			for _, base := range class.Ancestors()[1:] {
				classes[class.Name] = append(classes[class.Name], base.Name)
			}
		}
	}
	return classes
}

func inputs(code reading.Code) pilot.Inputs {
	found := pilot.Inputs{Letters: code.Letters(), ReadsText: code.ReadsText()}
	for _, name := range code.Keys() {
		if key, isKnown := pilot.KeyNamed(name); isKnown {
			found.Keys = append(found.Keys, key)
		}
	}
	return found
}
