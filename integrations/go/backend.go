// Package gormesbrowser runs Gormes' browser actions on one long-lived gormes-browser process.
//
// Gormes' request and result types are internal to it, so they are type parameters here:
//
//	backend := &gormesbrowser.Backend[tools.BrowserHarnessActionRequest, tools.BrowserHarnessActionResult]{
//		Args: []string{"--launch"},
//	}
//	defer backend.Close()
//	config := tools.BrowserHarnessToolsConfig{Backend: backend}
package gormesbrowser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"
)

const (
	schemaVersion = "gormes.browser.action.v1"
	// An action gives up this long before its caller does, so that the caller learns why.
	answerMargin = time.Second
	// A later deadline leaves the action to the program's own, which is shorter by default.
	usualTimeout        = 30 * time.Second
	usualHandoffTimeout = 5 * time.Minute
)

// Backend fits Gormes' BrowserHarnessActionBackend. Request and Result are any types with the contract's JSON.
// It may be used from many goroutines: tasks run side by side, and each task's actions in order.
type Backend[Request, Result any] struct {
	// Program is a path, or a name on PATH. The default is gormes-browser.
	Program string
	// Args are its options, such as --launch.
	Args []string

	mutex    sync.Mutex
	process  *process
	env      map[string]string
	isClosed bool
}

// Failure is an action that was refused, or that did not finish.
type Failure struct {
	// Code is one of the contract's, such as ref_stale.
	Code    string
	Message string
	// MayHaveActed says that input may have reached the page, so the action must not simply be repeated.
	MayHaveActed bool
}

func (failure *Failure) Error() string {
	if failure.MayHaveActed {
		return fmt.Sprintf("%s: %s (may_have_acted: look at the page before repeating it)", failure.Code, failure.Message)
	}
	return failure.Code + ": " + failure.Message
}

// RunAction runs one action. If it fails, the error is a *Failure, beside whatever result there is.
//
// The process starts at the first call, with env added to this one's environment, and again if it has died.
func (backend *Backend[Request, Result]) RunAction(ctx context.Context, request Request, env map[string]string) (Result, error) {
	var result Result
	fields, err := encode(ctx, request)
	if err != nil {
		return result, &Failure{Code: "invalid_request", Message: err.Error()}
	}
	if err := ctx.Err(); err != nil {
		return result, &Failure{Code: "timeout", Message: err.Error()}
	}
	running, err := backend.running(env)
	if err != nil {
		return result, &Failure{Code: "backend_unavailable", Message: err.Error()}
	}
	line, err := running.ask(ctx, fields)
	if err != nil {
		return result, err
	}
	var outcome struct {
		Code, Message string
		Data          struct {
			MayHaveActed bool `json:"may_have_acted"`
		}
	}
	if err := errors.Join(json.Unmarshal(line, &result), json.Unmarshal(line, &outcome)); err != nil {
		return result, &Failure{Code: "backend_unavailable", Message: "cannot read the result: " + err.Error(), MayHaveActed: true}
	}
	if outcome.Code != "" {
		return result, &Failure{outcome.Code, outcome.Message, outcome.Data.MayHaveActed}
	}
	return result, nil
}

// Close ends the process, which closes its tabs and any browser that it started.
func (backend *Backend[Request, Result]) Close() error {
	backend.mutex.Lock()
	defer backend.mutex.Unlock()
	backend.isClosed = true
	if backend.process != nil {
		backend.process.stop()
	}
	return nil
}

func (backend *Backend[Request, Result]) running(given map[string]string) (*process, error) {
	// Gormes names each call's task in it, which the request does too.
	env := maps.Clone(given)
	delete(env, "BU_NAME")

	backend.mutex.Lock()
	defer backend.mutex.Unlock()
	switch {
	case backend.isClosed:
		return nil, errors.New("the backend is closed")
	case backend.process == nil || backend.process.hasEnded():
		started, err := start(backend.Program, backend.Args, env)
		if err != nil {
			return nil, fmt.Errorf("cannot start gormes-browser: %w", err)
		}
		backend.process, backend.env = started, env
	case !maps.Equal(env, backend.env):
		// It may hold a guard, which must not be dropped without a word.
		return nil, errors.New("env differs from the one that the process was started with; use another Backend")
	}
	return backend.process, nil
}

func encode(ctx context.Context, request any) (map[string]json.RawMessage, error) {
	encoded, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal(encoded, &fields) != nil || fields == nil {
		return nil, errors.New("a request is a JSON object")
	}
	if version := string(fields["schema_version"]); version == "" || version == `""` {
		fields["schema_version"] = json.RawMessage(`"` + schemaVersion + `"`)
	}
	deadline, hasDeadline := ctx.Deadline()
	usual := usualTimeout
	if string(fields["kind"]) == `"handoff"` {
		usual = usualHandoffTimeout
	}
	if left := time.Until(deadline); hasDeadline && left < usual+answerMargin && fields["timeout_ms"] == nil {
		fields["timeout_ms"] = fmt.Append(nil, max((left-min(answerMargin, left/2)).Milliseconds(), 1))
	}
	return fields, nil
}
