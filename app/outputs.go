package app

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"missile-command/app/internal/replay"
	"missile-command/internal/storage"
)

// output is a file that a flag writes. It may replace only an empty file, or
// one of its own kind.
type output struct {
	flag, path, kind string
	isOfKind         func(data []byte) bool
}

func (a *App) recordFile() output {
	return output{"-record", a.options.record, "a replay", replay.Recognize}
}

func (a *App) screenshotFile() output {
	isPNG := func(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")) }
	return output{"-screenshot", a.options.screenshot, "a PNG picture", isPNG}
}

// checkOutputs finds out what would go wrong before anyone plays.
func (a *App) checkOutputs() error {
	record, screenshot := a.recordFile(), a.screenshotFile()
	if record.path != "" && storage.Same(record.path, screenshot.path) {
		return usageError{errors.New("-record and -screenshot cannot write the same file")}
	}
	return cmp.Or(record.check(), screenshot.check())
}

func (o output) check() error {
	if o.path == "" {
		return nil
	}
	if err := storage.CheckWritable(o.path); err != nil {
		return err
	}
	start, err := storage.ReadStart(o.path)
	if err != nil && !storage.Missing(err) {
		return err
	}
	if len(start) > 0 && !o.isOfKind(start) {
		return fmt.Errorf("%s will not replace %s, which is not %s; choose another name", o.flag, o.path, o.kind)
	}
	return nil
}

func (o output) write(data []byte) error {
	if err := o.check(); err != nil { // again, as the file may have appeared meanwhile
		return err
	}
	return storage.Replace(o.path, data)
}

// backUpReplay keeps the replay being played, if -record is about to replace it.
func (a *App) backUpReplay() error {
	if a.options.replay == "" || !storage.Same(a.options.replay, a.options.record) {
		return nil
	}
	original, err := storage.Read(a.options.replay, replay.SizeLimit)
	if err != nil {
		return err
	}
	backup, err := storage.Backup(a.options.record, original)
	if err == nil {
		a.warn(fmt.Sprintf("%s is being replaced; the original is kept as %s", a.options.record, backup))
	}
	return err
}
