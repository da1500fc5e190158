package cli

import (
	"cmp"
	"fmt"

	"missile-command/app/internal/replay"
	"missile-command/internal/scores"
	"missile-command/internal/storage"
)

// OnlyPrints reports whether a flag asks for something to be printed, and for no game.
func (o *Options) OnlyPrints() bool { return o.help || o.version || o.listScores || o.toolFile != "" }

// Printout returns what such a flag asks for. List is the top five of o.Game.
func (o *Options) Printout(list scores.File) (string, error) {
	switch {
	case o.help:
		return o.usage(), nil
	case o.version:
		return o.Program.Name + " " + o.Program.Version + "\n", nil
	case o.listScores && o.Game.ScoreFile == "":
		return "", UsageErrorf("-list-scores cannot go with -play %s, which keeps no scores", o.Game.Name)
	case o.listScores:
		entries, err := list.Load()
		return scores.Format(entries), err
	default:
		return o.runTool()
	}
}

func (o *Options) runTool() (string, error) {
	data, err := storage.Read(o.toolFile, storage.MiB)
	if err != nil {
		return "", err
	}
	output, err := o.tool.Run(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", o.toolFile, err)
	}
	return output, nil
}

// OpenFiles reads -replay's file into Script, and finds out before anyone plays whether the outputs can be written.
func (o *Options) OpenFiles() (err error) {
	record, screenshot := o.recordFile(), o.screenshotFile()
	if record.path != "" && storage.Same(record.path, screenshot.path) {
		return UsageErrorf("-record and -screenshot cannot write the same file")
	}
	if err := cmp.Or(record.check(), screenshot.check()); err != nil || o.Replay == "" {
		return err
	}
	o.Script, err = replay.Load(o.Replay, o.setFromReplay)
	if err != nil {
		return err
	}
	if o.Script.Difficulty != nil {
		o.Difficulty = *o.Script.Difficulty
	}
	if err := o.applyMode(); err != nil {
		return fmt.Errorf("%s: %w", o.Replay, err)
	}
	return nil
}
