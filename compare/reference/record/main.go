// Record plays our C++ version, and stores its films for missile-compare's page, if they are stale or -again is given.
// make report runs it from the top of the project.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/film"
	"missile-command/compare/internal/play"
	"missile-command/compare/internal/toolchain"
	"missile-command/compare/reference"
)

const game = "report/sfml"

func main() {
	toolchain.ServeIfWorker()
	again := flag.Bool("again", false, "record though the game is the same, as after a change to the experiments")
	flag.Parse()
	if err := record(context.Background(), *again); err != nil {
		log.Fatal(err)
	}
}

func record(ctx context.Context, again bool) error {
	stamp, err := reference.Stamp(os.DirFS(game), film.Version)
	if stored, _ := reference.LoadFilms(); err != nil || stored.Stamp == stamp && !again {
		return err
	}
	player := play.NewPlayer(ctx, func(string) func() { return func() {} })
	defer player.Close()
	found, err := examine.Examiner{Player: player}.Examine(ctx, game)
	if err != nil {
		return err
	} else if !found.Play.Played || found.Grade != "A" {
		return fmt.Errorf("our own game was not played to grade A: %q", found.Play.Notes)
	}
	reel, err := film.Pack(found.Films())
	if err != nil {
		return err
	}
	data, err := reference.Films{Reel: reel, Stamp: stamp}.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(reference.FilmsFile, data, 0o644)
}
