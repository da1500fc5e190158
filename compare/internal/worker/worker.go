// Package worker runs jobs in a copy of this program, which can be killed, and whose memory goes with it.
// Jobs and answers travel as JSON, on its standard input and output.
package worker

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// Process is our end of a worker. It takes one job at a time.
type Process[Job, Answer any] struct {
	command *exec.Cmd
	jobs    *json.Encoder
	answers *json.Decoder
}

// Start runs this program again, with arguments that make it call [Jobs]. Stderr may be nil.
func Start[Job, Answer any](stderr io.Writer, arguments ...string) (*Process[Job, Answer], error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := exec.Command(program, arguments...)
	command.Stderr = stderr
	jobs, errJobs := command.StdinPipe()
	answers, errAnswers := command.StdoutPipe()
	if err := errors.Join(errJobs, errAnswers); err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	return &Process[Job, Answer]{command, json.NewEncoder(jobs), json.NewDecoder(answers)}, nil
}

// Ask sends a job, and waits for its answer.
func (p *Process[Job, Answer]) Ask(job Job) (answer Answer, err error) {
	if err = p.jobs.Encode(job); err == nil {
		err = p.answers.Decode(&answer)
	}
	return answer, err
}

// Kill makes an Ask on another goroutine fail.
func (p *Process[Job, Answer]) Kill() {
	_ = p.command.Process.Kill() // it may have ended already
}

// Stop kills the worker, and waits until it is gone.
func (p *Process[Job, Answer]) Stop() {
	p.Kill()
	_ = p.command.Wait() // which reports the kill
}

// Jobs is the worker's end. It ends the process when its input does, also in the
// middle of a job, so that no worker outlives the program that started it.
func Jobs[Job any]() <-chan Job {
	signal.Ignore(os.Interrupt, syscall.SIGHUP) // that program decides
	jobs := make(chan Job, 1)
	go func() {
		for input := json.NewDecoder(os.Stdin); ; {
			var job Job
			if input.Decode(&job) != nil {
				os.Exit(0)
			}
			jobs <- job
		}
	}()
	return jobs
}
