package uml

import (
	"bytes"
	"testing"
)

func TestMain(m *testing.M) {
	ServeIfWorker()
	m.Run()
}

func TestAWorkerDrawsAsThisProcessDoesAndIsReplaced(t *testing.T) {
	var layouts Worker
	defer layouts.Close()
	if _, err := layouts.Render("digraph {", "svg"); err == nil {
		t.Error("half a graph is drawn")
	}
	dot := Diagram{Boxes: []Box{{ID: "A", Name: "Åsa"}}}.Dot()
	want, _ := Render(dot, "svg")
	for graph := 1; graph <= graphsPerWorker+1; graph++ {
		got, err := layouts.Render(dot, "svg")
		if err != nil || len(got) == 0 || !bytes.Equal(got, want) {
			t.Fatalf("graph %d is\n%s\n%v", graph, got, err)
		}
		if isGone := layouts.process == nil; isGone != (graph == graphsPerWorker) {
			t.Fatalf("after graph %d, the process is gone: %t", graph, isGone)
		}
	}
}
