module missile-command

go 1.26.0

require (
	github.com/gofrs/flock v0.13.2 // indirect
	github.com/natefinch/atomic v1.0.1 // indirect
	github.com/veandco/go-sdl2 v0.4.40 // indirect
	github.com/yuin/goldmark v1.8.7 // indirect
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
	golang.org/x/tools v0.53.0 // indirect
	pgregory.net/rapid v1.3.0 // indirect
)
