package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"missile-command/app/internal/replay"
	"missile-command/internal/storage"
)

// output is a file that a flag writes. It may replace only an empty file, or
// one of its own kind.
type output struct {
	flag, path, kind string
	isOfKind         func(data []byte) bool
}

func (o *Options) recordFile() output {
	return output{"-record", o.Record, "a replay", replay.Recognize}
}

func (o *Options) screenshotFile() output {
	isPNG := func(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")) }
	return output{"-screenshot", o.Screenshot, "a PNG picture", isPNG}
}

// WriteRecording writes -record's file. Warn is told of a backup.
func (o *Options) WriteRecording(recording *replay.Replay, warn func(string)) error {
	if err := o.backUpReplay(warn); err != nil {
		return err
	}
	return o.recordFile().write(recording.Format())
}

// WriteScreenshot writes -screenshot's file.
func (o *Options) WriteScreenshot(picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return o.screenshotFile().write(file.Bytes())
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
func (o *Options) backUpReplay(warn func(string)) error {
	if o.Replay == "" || !storage.Same(o.Replay, o.Record) {
		return nil
	}
	original, err := storage.Read(o.Replay, replay.SizeLimit)
	if err != nil {
		return err
	}
	backup, err := storage.Backup(o.Record, original)
	if err == nil {
		warn(fmt.Sprintf("%s is being replaced; the original is kept as %s", o.Record, backup))
	}
	return err
}
