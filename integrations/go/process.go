package gormesbrowser

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// The contract's limits on a request.
const (
	maxRequestBytes = 1 << 20
	maxNesting      = 64
)

// How long each way of ending the process gets before a harsher one is tried.
const stopPatience = 10 * time.Second

// process is `gormes-browser run`: JSON lines in and out, matched by id.
type process struct {
	command *exec.Cmd
	stdin   io.WriteCloser
	// Unbuffered, so a request that is not taken from it was never sent.
	requests chan []byte
	ended    chan struct{}

	mutex   sync.Mutex
	lastID  uint64
	waiting map[uint64]chan []byte
}

func start(program string, args []string, env map[string]string) (*process, error) {
	if program == "" {
		program = "gormes-browser"
	}
	command := exec.Command(program, append([]string{"run", "--jobs", "64"}, args...)...)
	command.Env, command.Stderr = os.Environ(), os.Stderr
	for name, value := range env {
		command.Env = append(command.Env, name+"="+value)
	}
	stdin, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	started := &process{
		command:  command,
		stdin:    stdin,
		requests: make(chan []byte),
		ended:    make(chan struct{}),
		waiting:  map[uint64]chan []byte{},
	}
	go started.write()
	go started.read(stdout)
	return started, nil
}

func (process *process) ask(ctx context.Context, fields map[string]json.RawMessage) ([]byte, error) {
	answer := make(chan []byte, 1)
	process.mutex.Lock()
	process.lastID++
	id := process.lastID
	process.waiting[id] = answer
	process.mutex.Unlock()
	defer func() {
		process.mutex.Lock()
		delete(process.waiting, id)
		process.mutex.Unlock()
	}()

	fields["id"], _ = json.Marshal(id)
	line, err := json.Marshal(fields)
	if err != nil {
		return nil, &Failure{Code: "invalid_request", Message: err.Error()}
	}
	// The program's own refusal of it could not name the id.
	if len(line) > maxRequestBytes || nestsTooDeeply(line) {
		return nil, &Failure{Code: "too_large", Message: "the request is over 1 MiB or 64 levels; send less at a time"}
	}
	for requests := process.requests; ; {
		isSent := requests == nil
		select {
		case requests <- append(line, '\n'):
			requests = nil
		case result := <-answer:
			return result, nil
		case <-ctx.Done():
			return nil, &Failure{"timeout", ctx.Err().Error(), isSent}
		case <-process.ended:
			if len(answer) == 0 {
				return nil, &Failure{"backend_unavailable", "gormes-browser has ended, and its pages and refs with it; navigate again", isSent}
			}
		}
	}
}

func nestsTooDeeply(line []byte) bool {
	tokens := json.NewDecoder(bytes.NewReader(line))
	tokens.UseNumber()
	for depth := 0; depth <= maxNesting; {
		switch token, err := tokens.Token(); {
		case err != nil:
			return false
		case token == json.Delim('{') || token == json.Delim('['):
			depth++
		case token == json.Delim('}') || token == json.Delim(']'):
			depth--
		}
	}
	return true
}

func (process *process) write() {
	for {
		select {
		case line := <-process.requests:
			// If this fails the process is ending, which each caller then hears of.
			_, _ = process.stdin.Write(line)
		case <-process.ended:
			return
		}
	}
}

func (process *process) read(stdout io.Reader) {
	defer close(process.ended)
	for lines := bufio.NewReader(stdout); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			_ = process.command.Wait()
			return
		}
		var result struct{ ID uint64 }
		_ = json.Unmarshal(line, &result)
		process.mutex.Lock()
		if answer, isAwaited := process.waiting[result.ID]; isAwaited {
			delete(process.waiting, result.ID)
			answer <- line
		}
		process.mutex.Unlock()
	}
}

func (process *process) hasEnded() bool {
	select {
	case <-process.ended:
		return true
	default:
		return false
	}
}

func (process *process) stop() {
	terminate := func() error { return process.command.Process.Signal(syscall.SIGTERM) }
	for _, step := range []func() error{process.stdin.Close, terminate, process.command.Process.Kill} {
		_ = step()
		select {
		case <-process.ended:
			return
		case <-time.After(stopPatience):
		}
	}
}
