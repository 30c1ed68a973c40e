// Example runs each line of its input through a Backend, with types of the shape that Gormes has, and prints what
// RunAction returned. Its arguments are the program and its options.
package main

import (
	"context"
	"encoding/json"
	"os"

	"gormesbrowser"
)

type request struct {
	SchemaVersion string `json:"schema_version"`
	Kind          string `json:"kind"`
	TaskID        string `json:"task_id,omitempty"`
	URL           string `json:"url,omitempty"`
	NewTab        bool   `json:"new_tab,omitempty"`
	Ref           string `json:"ref,omitempty"`
	Text          string `json:"text,omitempty"`
}

type element struct {
	Ref  string `json:"ref"`
	Role string `json:"role,omitempty"`
	Text string `json:"text,omitempty"`
	X    int    `json:"x,omitempty"`
	Y    int    `json:"y,omitempty"`
}

type result struct {
	SchemaVersion string         `json:"schema_version"`
	Evidence      string         `json:"evidence"`
	Kind          string         `json:"kind,omitempty"`
	Text          string         `json:"text,omitempty"`
	Message       string         `json:"message,omitempty"`
	Data          map[string]any `json:"data,omitempty"`
	Interactive   []element      `json:"interactive,omitempty"`
}

// What Gormes asks of a backend.
type actionBackend interface {
	RunAction(context.Context, request, map[string]string) (result, error)
}

func main() {
	backend := &gormesbrowser.Backend[request, result]{Program: os.Args[1], Args: os.Args[2:]}
	defer backend.Close()
	serve(backend)
}

func serve(backend actionBackend) {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var next request
		if input.Decode(&next) != nil {
			return
		}
		page, err := backend.RunAction(context.Background(), next, map[string]string{"BU_NAME": next.TaskID})
		answer := map[string]any{"result": page}
		if err != nil {
			answer["error"] = err.Error()
		}
		if output.Encode(answer) != nil {
			return
		}
	}
}
