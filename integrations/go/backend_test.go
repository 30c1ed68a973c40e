package gormesbrowser

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"sync"
	"testing"
	"time"
)

type fields = map[string]any

// TEST_BINARY names the program. No browser is configured.
func newBackend(t *testing.T, args ...string) *Backend[fields, fields] {
	t.Setenv("GORMES_BROWSER_HOME", t.TempDir())
	backend := &Backend[fields, fields]{Program: os.Getenv("TEST_BINARY"), Args: args}
	t.Cleanup(func() { _ = backend.Close() })
	return backend
}

// A browser that never answers, and a channel that tells when it is dialed.
func silentBrowser(t *testing.T) (*Backend[fields, fields], chan net.Conn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	dialed := make(chan net.Conn, 1)
	go func() {
		connection, _ := listener.Accept()
		dialed <- connection
	}()
	return newBackend(t, "--cdp-url", "ws://"+listener.Addr().String()), dialed
}

func expect(t *testing.T, err error, code string, mayHaveActed bool) *Failure {
	t.Helper()
	var failure *Failure
	if !errors.As(err, &failure) || failure.Code != code || failure.MayHaveActed != mayHaveActed {
		t.Errorf("want %s with may_have_acted %v, got %v", code, mayHaveActed, err)
		return &Failure{}
	}
	return failure
}

var navigate = fields{"kind": "navigate", "url": "about:blank"}

func TestEachCallerGetsItsOwnResult(t *testing.T) {
	backend := newBackend(t)
	var callers sync.WaitGroup
	for number := range 100 {
		callers.Add(1)
		go func() {
			defer callers.Done()
			task := fmt.Sprint("task ", number)
			result, err := backend.RunAction(context.Background(), fields{"kind": "snapshot", "task_id": task}, map[string]string{"BU_NAME": task})
			expect(t, err, "backend_unavailable", false)
			if result["task_id"] != task {
				t.Errorf("%s got %v", task, result)
			}
		}()
	}
	callers.Wait()
}

func TestABadRequestCostsOnlyItself(t *testing.T) {
	backend := newBackend(t)
	var nested any = fields{}
	for range 100 {
		nested = []any{nested}
	}
	for _, bad := range []fields{{"text": strings.Repeat("x", 2<<20)}, {"params": nested}} {
		_, err := backend.RunAction(context.Background(), bad, nil)
		expect(t, err, "too_large", false)
	}
	_, err := backend.RunAction(context.Background(), fields{"kind": "click"}, nil)
	if message := expect(t, err, "invalid_request", false).Message; message != "click requires ref" {
		t.Error(message)
	}
}

func TestAnotherEnvironmentIsRefused(t *testing.T) {
	backend := newBackend(t)
	_, _ = backend.RunAction(context.Background(), navigate, nil)
	_, err := backend.RunAction(context.Background(), navigate, map[string]string{"GORMES_BROWSER_PROFILE": "restricted"})
	if message := expect(t, err, "backend_unavailable", false).Message; !strings.Contains(message, "env differs") {
		t.Error(message)
	}
}

func TestTheActionGivesUpBeforeItsCaller(t *testing.T) {
	backend, _ := silentBrowser(t)
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	result, err := backend.RunAction(ctx, navigate, nil)
	if err == nil || result["kind"] != "navigate" {
		t.Errorf("got %v and %v", result, err)
	}
}

func TestADeathIsOwnedUpToAndTheNextCallStartsAnew(t *testing.T) {
	backend, dialed := silentBrowser(t)
	go func() {
		connection := <-dialed
		defer connection.Close()
		backend.mutex.Lock()
		defer backend.mutex.Unlock()
		_ = backend.process.command.Process.Kill()
	}()
	_, err := backend.RunAction(context.Background(), navigate, nil)
	expect(t, err, "backend_unavailable", true)
	_, err = backend.RunAction(context.Background(), fields{"kind": "click"}, nil)
	expect(t, err, "invalid_request", false)
}
